// The conversation with the server. It knows nothing of the page.

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;
const REQUEST_DEADLINE_MS = 20000;
const TRANSCRIPTION_DEADLINE_MS = 60000;
const LONGEST_SILENCE_MS = 40000; // the server speaks every 15 seconds, so this much silence is a dead connection
const HISTORY_PAGE = 500;
const LONGEST_PASSAGE = 20000;
const DATA_FIELD = "data:";

function backOff(failures) {
  const pause = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);
  return new Promise((resolve) => setTimeout(resolve, pause));
}

const OF_THIS_TAB = ["sessionStorage"];

// Stores the value if one is given, and else reads it.
// Either store may throw, as it does where it is full or third-party storage is blocked.
function remembered(key, value, stores = ["localStorage", ...OF_THIS_TAB]) {
  for (const store of stores) {
    try {
      if (value !== undefined) return window[store].setItem(key, JSON.stringify(value));
      const stored = window[store].getItem(key);
      if (stored !== null) return JSON.parse(stored);
    } catch {}
  }
  return null;
}

function subjectOf(jwt) {
  try {
    const payload = jwt.split(".")[1];
    const base64 = payload.replaceAll("-", "+").replaceAll("_", "/");
    return JSON.parse(atob(base64)).sub;
  } catch {
    return "";
  }
}

class Connection {
  #session = null;
  #starting = null;
  #cursor = null;
  #stream = null;
  ratings = { replies: {} };

  // `listener` has message(message, isHistory), restarted() and online(isOnline).
  constructor(base, language, identity, passage, listener) {
    // Each identity has a conversation of its own, so the next person at this browser does not see it.
    // So has each page that hands over its text.
    let key = `tertulia ${base}`;
    if (identity) key += ` ${subjectOf(identity)}`;
    if (passage) key += ` ${location.pathname}${location.search}`;
    Object.assign(this, { base, language, identity: identity || undefined, passage, listener, key });
  }

  get id() {
    return this.#session?.id;
  }

  async request(method, path, { body, headers, signal = AbortSignal.timeout(REQUEST_DEADLINE_MS) } = {}) {
    const isJson = Boolean(body) && !(body instanceof FormData);
    const response = await fetch(new URL(path, this.base), {
      method,
      signal,
      body: isJson ? JSON.stringify(body) : body,
      credentials: "omit",
      cache: "no-store", // or the browser would queue one tab's stream behind another's
      headers: {
        ...(isJson && { "Content-Type": "application/json" }),
        ...(this.#session && { Authorization: `Bearer ${this.#session.token}` }),
        ...headers,
      },
    });
    if (response.ok) return response;
    // Some proxies answer 404 while the server is away, which must not pass for a conversation that is gone.
    const isFromAProxy = response.status === 404 && response.headers.get("Content-Type") !== "application/problem+json";
    throw Object.assign(new Error(response.statusText), { status: isFromAProxy ? 502 : response.status });
  }

  // Gives the message as it was stored. If the conversation that it was typed in is gone, it sends nothing:
  // another one would not know what it answers, nor that it is sensitive.
  async send({ text, clientId, conversation }) {
    await this.#start();
    if (conversation && conversation !== this.id) return null;
    const response = await this.#inConversation("POST", "/messages", { body: { text, client_id: clientId } });
    return (await response.json()).message;
  }

  async transcribe(audio) {
    const body = new FormData();
    body.append("file", audio);
    const signal = AbortSignal.timeout(TRANSCRIPTION_DEADLINE_MS);
    const response = await this.#inConversation("POST", "/transcriptions", { body, signal });
    return (await response.json()).text;
  }

  rate(path, body) {
    return this.#inConversation("PUT", path, { body });
  }

  async bookings() {
    if (!this.#session) return [];
    const response = await this.#inConversation("GET", "/bookings");
    return (await response.json()).bookings;
  }

  release() {
    return this.#inConversation("DELETE", "/bookings");
  }

  async erase() {
    this.listen(false);
    try {
      if (this.#session) await this.#inConversation("DELETE", "");
    } catch (error) {
      if (error.status !== 404) throw error;
    }
    this.#forget();
  }

  listen(wanted) {
    if (wanted === Boolean(this.#stream)) return;
    this.#stream?.abort();
    this.#stream = wanted ? new AbortController() : null;
    if (wanted) this.#keepStreaming(this.#stream.signal);
  }

  async #keepStreaming(stopped) {
    for (let failures = 0; !stopped.aborted; failures++) {
      const attempt = new AbortController();
      const hangUp = () => attempt.abort();
      let watchdog = setTimeout(hangUp, LONGEST_SILENCE_MS);
      stopped.addEventListener("abort", hangUp);
      try {
        await this.#start();
        const headers = this.#cursor ? { "Last-Event-ID": this.#cursor } : {};
        const response = await this.#inConversation("GET", "/events", { headers, signal: attempt.signal });
        const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
        let unfinishedLine = "";
        while (true) {
          const chunk = await reader.read();
          if (chunk.done) break;
          clearTimeout(watchdog);
          watchdog = setTimeout(hangUp, LONGEST_SILENCE_MS);
          failures = 0;
          this.listener.online(true);
          const lines = (unfinishedLine + chunk.value).split("\n");
          unfinishedLine = lines.pop();
          for (const line of lines) {
            if (line.startsWith(DATA_FIELD)) this.#receive(JSON.parse(line.slice(DATA_FIELD.length)), false);
          }
        }
      } catch {
        if (failures > 0 && !stopped.aborted) this.listener.online(false);
      }
      clearTimeout(watchdog);
      stopped.removeEventListener("abort", hangUp);
      await backOff(failures);
    }
  }

  #receive(message, isHistory) {
    this.#cursor = message.id;
    this.listener.message(message, isHistory);
  }

  #start() {
    this.#starting ??= this.#resumeOrOpen().catch((error) => {
      this.#starting = null;
      throw error;
    });
    return this.#starting;
  }

  async #resumeOrOpen() {
    this.#session ??= remembered(this.key);
    try {
      if (this.#session) return await this.#resume();
    } catch (error) {
      if (error.status !== 404) throw error;
    }
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const passage = this.passage && document.querySelector(this.passage)?.innerText.replace(/\n+/g, "\n\n");
    const handed = passage ? [...passage].slice(0, LONGEST_PASSAGE).join("") : undefined;
    await this.#open({
      language: this.language,
      timezone: timeZone,
      identity: this.identity,
      passage: handed,
      greet: true,
    });
  }

  async #resume() {
    const path = `v1/conversations/${this.#session.id}`;
    this.ratings = await this.#json("GET", `${path}/ratings`);
    while (true) {
      const after = this.#cursor ?? "0-0";
      const { messages } = await this.#json("GET", `${path}/messages?limit=${HISTORY_PAGE}&after=${after}`);
      for (const message of messages) this.#receive(message, true);
      if (messages.length < HISTORY_PAGE) return;
    }
  }

  async #json(method, path, options) {
    const response = await this.request(method, path, options);
    return response.json();
  }

  async #open(body) {
    try {
      this.#session = await this.#json("POST", "v1/conversations", { body });
      if (body.identity === this.identity) remembered(this.key, this.#session);
    } catch (error) {
      // The server may not know the browser's name for its zone, and the page's JWT may have expired.
      const refused = { 422: "timezone", 401: "identity" }[error.status];
      if (!body[refused]) throw error;
      console.warn(`Tertulia refused the ${refused}, and goes on without it.`);
      await this.#open({ ...body, [refused]: undefined });
    }
  }

  async #inConversation(method, path, options) {
    await this.#start();
    const session = this.#session;
    try {
      return await this.request(method, `v1/conversations/${session.id}${path}`, options);
    } catch (error) {
      if (error.status === 404 && session === this.#session) this.#forget();
      throw error;
    }
  }

  #forget() {
    // Another tab may already have put a new conversation there.
    if (remembered(this.key)?.id === this.#session?.id) remembered(this.key, null);
    this.#session = null;
    this.#starting = null;
    this.#cursor = null;
    this.ratings = { replies: {} };
    this.listener.restarted();
  }
}
