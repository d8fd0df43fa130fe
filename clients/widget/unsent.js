// What the visitor has typed and the server has not acknowledged. It is sent one at a time, in the order typed.

// After this long the visitor may no longer mean it, so it goes only if they ask again.
const LONGEST_WAIT_MS = 3600000;

// No answer at all, a rate limit, or a server that is away. A 500 may be this message's own doing.
const mayPass = ({ status }) => !status || status === 429 || status > 500;

class Unsent {
  #messages = [];
  #isSending = false;

  // `listener` has queued(message), delayed(message, error), sent(message, textAsStored) and refused(message).
  constructor(connection, listener) {
    Object.assign(this, { connection, listener, key: `${connection.key} unsent` });
  }

  // Takes up what this tab's last page left.
  resume() {
    for (const message of remembered(this.key, undefined, OF_THIS_TAB) ?? []) this.#enqueue(message);
  }

  add(text, clientId = crypto.getRandomValues(new Uint32Array(3)).join("-")) {
    this.#enqueue({ text, clientId, conversation: this.connection.id, time: Date.now() });
  }

  clear() {
    this.#keep([]);
  }

  #enqueue(message) {
    this.#keep([...this.#messages, message]);
    this.listener.queued(message);
    if (!this.#isSending) this.#sendAll();
  }

  // A text is not masked yet, and may hold a sensitive value. So it is never put in localStorage, which outlasts the tab.
  #keep(messages) {
    this.#messages = messages;
    remembered(this.key, messages, OF_THIS_TAB);
  }

  async #sendAll() {
    this.#isSending = true;
    let failures = 0;
    while (this.#messages.length) {
      const [message] = this.#messages;
      try {
        const isFresh = Date.now() - message.time < LONGEST_WAIT_MS;
        // The same client_id makes it safe to try again, even if an earlier try did arrive.
        const stored = isFresh ? await this.connection.send(message) : null;
        this.#settle(message, stored);
        failures = 0;
      } catch (error) {
        if (mayPass(error)) {
          for (const waiting of this.#messages) this.listener.delayed(waiting, error);
          failures += 1;
          await backOff(failures);
        } else {
          this.#settle(message, null);
        }
      }
    }
    this.#isSending = false;
  }

  #settle(message, stored) {
    this.#keep(this.#messages.filter((other) => other !== message));
    if (stored) this.listener.sent(message, stored.text);
    else this.listener.refused(message);
  }
}
