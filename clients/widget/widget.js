// The launcher and its panel.

const GREETING_ID = "1-1";
const COMPOSING_KEY_CODE = 229;
const MARGIN_ABOVE_ANSWER_PX = 8;
const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

// Builds elements from data, because a page that requires Trusted Types refuses every way to parse markup.
function build([tag, attributes, children], namespace = "http://www.w3.org/1999/xhtml") {
  if (tag === "svg") namespace = "http://www.w3.org/2000/svg";
  const made = document.createElementNS(namespace, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.map((child) => build(child, namespace)));
  return made;
}

class Widget {
  #shown = new Set();
  #unanswered = new Map(); // bubbles that the transcript does not have yet, by client_id
  #awaitsReply = true;
  #isNewestTab = false;
  #isWithAPerson = false;
  #listening = null;

  constructor(script) {
    const { language, title, identity, passage, suggestions } = script.dataset;
    const host = document.createElement("tertulia-chat");
    this.root = host.attachShadow({ mode: "open" });
    const styles = new CSSStyleSheet();
    styles.replaceSync(STYLES);
    this.root.adoptedStyleSheets = [styles];
    this.root.append(build(MARKUP));
    for (const part of this.root.querySelectorAll("[id]")) this[part.id] = part;
    this.suggestions = suggestions
      ?.split("|")
      .map((label) => label.trim())
      .filter(Boolean);

    const wanted = language || document.documentElement.lang || navigator.language;
    this.connection = new Connection(new URL(".", script.src).href, wanted, identity, passage, this);
    this.unsent = new Unsent(this.connection, this);
    this.fixedTitle = title ?? "";
    this.heading.textContent = this.fixedTitle;
    const [code] = wanted.toLowerCase().split(/[-_]/);
    this.#translate(code);
    this.#wire();
    document.body.append(host);
    applyLook(this, script.dataset);
    const wasOpen = remembered(`${this.connection.key} open`);
    if (wasOpen ?? "open" in script.dataset) this.#show(true);
    this.unsent.resume();
    this.#regainFocus();
  }

  message(message, isHistory) {
    if (this.#shown.has(message.id)) return;
    this.#shown.add(message.id);
    this.log.ariaLive = isHistory ? "off" : "polite";
    this.#isWithAPerson = message.person ?? this.#isWithAPerson;
    this.#awaitsReply = message.role === "user" && !this.#isWithAPerson;
    if (message.role === "user") {
      this.#unanswered.get(message.client_id)?.remove();
      this.#unanswered.delete(message.client_id);
      this.#disableOptions();
      this.log.append(renderOwn(message.text, this.words));
    } else {
      this.#translate(message.language);
      const pick = (label) => this.#pick(label);
      this.log.append(renderReply(this.#withSuggestions(message), this.words, pick, this.connection));
      if (!isHistory && this.aloud.ariaPressed === "true") readAloud(message);
    }
    this.#refresh();
  }

  #withSuggestions(message) {
    if (message.id !== GREETING_ID || message.reply_to || !this.suggestions) return message;
    return { ...message, options: this.suggestions.map((label) => ({ label })) };
  }

  restarted() {
    this.#shown.clear();
    this.log.replaceChildren();
    this.#awaitsReply = true;
  }

  online(isOnline) {
    this.notice.textContent = isOnline ? "" : this.words.offline;
  }

  queued({ text, clientId }) {
    const bubble = renderOwn(text, this.words);
    this.#unanswered.get(clientId)?.remove();
    this.#unanswered.set(clientId, bubble);
    this.pending.append(bubble);
    this.#disableOptions();
    this.#refresh();
  }

  delayed(message, { status }) {
    this.#noteUnder(message, "status", status === 429 ? this.words.too_fast : this.words.not_sent_yet);
  }

  sent({ clientId }, textAsStored) {
    const bubble = this.#unanswered.get(clientId);
    bubble?.querySelector(".failure")?.remove();
    bubble?.querySelector(".bubble").replaceChildren(textAsStored);
    this.#refresh();
  }

  refused(message) {
    const onclick = () => this.unsent.add(message.text, message.clientId);
    this.#noteUnder(
      message,
      "alert",
      `${this.words.not_sent} `,
      element("button", { type: "button", onclick }, this.words.retry),
    );
  }

  #noteUnder({ clientId }, role, ...parts) {
    const bubble = this.#unanswered.get(clientId);
    const earlier = bubble?.querySelector(".failure");
    const note = element("p", { className: "failure", role }, ...parts);
    if (!bubble || earlier?.isEqualNode(note)) return; // or a screen reader would repeat it at every try
    earlier?.remove();
    bubble.append(note);
    this.#refresh();
  }

  // Only after a reload: a page that the visitor goes to keeps its own focus. On a phone it would raise the keyboard.
  #regainFocus() {
    const isReloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
    if (isReloaded && document.activeElement === document.body && !isTouchScreen())
      this.input.focus({ preventScroll: true });
  }

  #wire() {
    this.skip.onclick = () => this.input.focus();
    this.launcher.onclick = () => this.#toggle(true);
    this.close.onclick = () => this.#toggle(false);
    this.restart.onclick = () => this.#askToErase(true);
    this.microphone.onclick = () => this.#listen();
    this.aloud.hidden = !window.speechSynthesis;
    this.aloud.onclick = () => {
      this.aloud.ariaPressed = String(this.aloud.ariaPressed !== "true");
      speechSynthesis.cancel();
    };
    this.keep.onclick = () => this.#askToErase(false);
    this.erase.onclick = () => this.#erase();
    this.release.onclick = () => this.#erase(true);
    this.composer.onsubmit = (event) => {
      event.preventDefault();
      if (this.input.value.trim()) this.unsent.add(this.input.value.trim());
      this.input.value = "";
      this.input.focus();
    };
    this.input.onkeydown = (event) => {
      // Safari ends a composition before its Enter, and then only this key code tells.
      const isComposing = event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
      if (event.key !== "Enter" || event.shiftKey || isComposing) return;
      event.preventDefault();
      this.composer.requestSubmit();
    };
    this.panel.onkeydown = (event) => {
      event.stopPropagation(); // or the page's shortcuts would fire as the visitor types
      if (event.key === "Escape" && !event.isComposing) this.#toggle(false);
      if (event.key === "Tab" && this.panel.ariaModal === "true") this.#keepFocusInside(event);
    };

    // A browser allows six connections to a server, so only the tab used last keeps an idle stream.
    this.tabs = new BroadcastChannel(this.connection.key);
    this.tabs.onmessage = () => {
      this.#isNewestTab = false;
      this.#refresh(false);
    };
    window.addEventListener("focus", () => this.#becomeNewestTab());
    this.panel.addEventListener("focusin", () => {
      if (!this.#isNewestTab) this.#becomeNewestTab();
    });
    for (const change of ["resize", "scroll"]) visualViewport.addEventListener(change, () => this.#fit());
  }

  #toggle(open) {
    this.#show(open);
    remembered(`${this.connection.key} open`, open);
    (open ? this.input : this.launcher).focus();
  }

  #show(open) {
    this.panel.hidden = !open;
    this.launcher.hidden = open;
    if (open && !this.about) this.#learnAboutTheBot();
    if (!open)
      this.#listening?.then(
        ({ stop }) => stop(),
        () => {},
      );
    this.#fit();
    this.#becomeNewestTab();
  }

  async #learnAboutTheBot() {
    const response = await this.connection.request("GET", "v1/bot").catch(() => null);
    this.about = response && (await response.json());
    this.fixedTitle ||= this.about?.name;
    this.heading.textContent = this.fixedTitle ?? this.words.assistant;
    this.microphone.hidden = !canListen(this.about?.speech);
  }

  async #listen() {
    if (this.#listening) return (await this.#listening).stop();
    window.speechSynthesis?.cancel();
    this.microphone.ariaPressed = "true";
    this.notice.textContent = this.words.listening;
    this.#listening = this.about?.speech ? record(this.connection) : recognise(this.frame.lang);
    const text = await this.#listening.then(({ heard }) => heard).catch(() => "");
    this.#listening = null;
    this.microphone.ariaPressed = "false";
    this.notice.textContent = text ? "" : this.words.not_heard;
    if (text) this.unsent.add(text);
  }

  #becomeNewestTab() {
    this.#isNewestTab = !this.panel.hidden;
    if (this.#isNewestTab) this.tabs.postMessage("newest");
    this.#refresh(false);
  }

  #pick(label) {
    // The button is about to be disabled. On a phone, focus in the input would raise the keyboard.
    (isTouchScreen() ? this.scroller : this.input).focus();
    this.unsent.add(label);
  }

  async #askToErase(asking) {
    // Before the question shows, so that nobody erases the only way to their seats unwarned.
    if (asking) {
      const bookings = await this.connection.bookings().catch((error) => (error.status === 404 ? [] : null));
      this.#warnOf(bookings);
    }
    this.confirmation.hidden = !asking;
    (asking ? this.keep : this.input).focus();
  }

  // `bookings` is null if the server did not say.
  #warnOf(bookings) {
    const line = ({ title, seats }) => {
      const phrase = seats === 1 ? this.words.one_seat : this.words.seats;
      return element("li", {}, `${title}: ${phrase.replace("{seats}", seats)}`);
    };
    const holdsSeats = bookings?.length > 0;
    this.booked.replaceChildren(bookings ? "" : this.words.seats_unknown);
    if (holdsSeats) this.booked.append(this.words.seats_held, element("ul", {}, ...bookings.map(line)));
    this.release.hidden = !holdsSeats;
    this.erase.dataset.text = holdsSeats ? "erase_only" : "erase";
    this.keep.dataset.text = holdsSeats ? "go_back" : "keep";
    for (const button of [this.erase, this.keep]) button.textContent = this.words[button.dataset.text];
  }

  async #erase(releasing) {
    this.#askToErase(false);
    try {
      if (releasing) await this.connection.release();
      await this.connection.erase();
      this.unsent.clear();
      this.#unanswered.clear();
      this.pending.replaceChildren();
    } catch {
      this.online(false);
    }
    this.#refresh();
  }

  #disableOptions() {
    for (const option of this.log.querySelectorAll(".option:enabled")) option.disabled = true;
  }

  #refresh(scroll = true) {
    const isSending = [...this.#unanswered.values()].some((bubble) => !bubble.querySelector(".failure"));
    const waiting = this.#awaitsReply || isSending;
    this.typing.hidden = !waiting;
    this.connection.listen(!this.panel.hidden && (waiting || this.#isNewestTab));
    // Once for each frame, or a long history would be laid out once for each message.
    if (scroll) this.frameRequest ||= requestAnimationFrame(() => this.#scrollToNewest());
  }

  // To the end, but not so far that the start of a long answer is out of sight.
  #scrollToNewest() {
    this.frameRequest = 0;
    const answer = [...this.log.querySelectorAll(".user + .assistant")].pop();
    const endsWithAnswer = answer && this.typing.hidden && !this.pending.children.length;
    const start = endsWithAnswer ? answer.offsetTop - MARGIN_ABOVE_ANSWER_PX : Infinity;
    this.scroller.scrollTop = Math.min(start, this.scroller.scrollHeight);
  }

  // A phone's keyboard covers the page without resizing it.
  #fit() {
    this.panel.ariaModal = String(matchMedia("(max-width: 480px)").matches);
    this.panel.style.setProperty("--visible-height", `${visualViewport.height}px`);
    this.panel.style.setProperty("--visible-top", `${visualViewport.offsetTop}px`);
    this.#scrollToNewest();
  }

  #keepFocusInside(event) {
    const [edge, other] = event.shiftKey ? [this.skip, this.submit] : [this.submit, this.skip];
    if (this.root.activeElement !== edge) return;
    event.preventDefault();
    other.focus();
  }

  #translate(language) {
    this.frame.lang = language in WORDS ? language : "en";
    const words = WORDS[this.frame.lang];
    if (words === this.words) return;
    this.words = words;
    for (const part of this.root.querySelectorAll("[data-label]")) part.ariaLabel = this.words[part.dataset.label];
    for (const part of this.root.querySelectorAll("[data-text]")) part.textContent = this.words[part.dataset.text];
    for (const button of [this.aloud, this.restart, this.close, this.microphone]) button.title = button.ariaLabel;
    this.input.placeholder = this.words.placeholder;
    this.heading.textContent = this.fixedTitle || this.words.assistant;
  }
}

const script = document.currentScript;
const mount = () => document.querySelector("tertulia-chat") || new Widget(script);
if (document.body) mount();
else document.addEventListener("DOMContentLoaded", mount);
