// Turns messages into elements. Text only ever becomes text nodes, so none of it can be markup.

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

const link = (url, label) =>
  /^https?:\/\//.test(url) ? element("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, label) : label;

// Bold and links alone. Underscores and single stars are left as they are: they occur in names and addresses.
const INLINE = /\*\*(\S.*?)\*\*|\[([^\]\n]+)\]\((https?:\/\/[^\s)]+)\)|(https?:\/\/[^\s<>]*[^\s<>.,;:!?)”"'])/g;

function inline(text) {
  const parts = [];
  let done = 0;
  for (const found of text.matchAll(INLINE)) {
    const [whole, bold, label, target, bare] = found;
    parts.push(text.slice(done, found.index));
    parts.push(bold ? element("strong", {}, ...inline(bold)) : link(target ?? bare, label ?? bare));
    done = found.index + whole.length;
  }
  return [...parts, text.slice(done)];
}

// A reply's text has a list item for each of its cards, and the cards take the place of that list.
function blocks(text, cards) {
  const made = [];
  let list = null;
  for (const line of text.split("\n")) {
    const [, marker, item] = line.match(/^(-|\d{1,3}\.) (.*)/) ?? [];
    if (!marker) {
      list = null;
      if (line.trim()) made.push(element("p", {}, ...inline(line)));
    } else if (cards) {
      if (!made.includes(cards)) made.push(cards);
    } else {
      if (!list) made.push((list = marker === "-" ? element("ul") : element("ol", { start: parseInt(marker) })));
      list.append(element("li", {}, ...inline(item)));
    }
  }
  return cards && !made.includes(cards) ? [...made, cards] : made;
}

function optionButton(label, className, pick, text = label) {
  return element("button", { type: "button", className: `option ${className}`, onclick: () => pick(label) }, text);
}

function renderCard(card, words, pick) {
  const title = card.option ? optionButton(card.option, "title", pick, card.title) : card.title;
  const site = card.url && link(card.url, words.website);
  if (site?.setAttribute) site.setAttribute("aria-label", `${words.website}: ${card.title}`);
  return element(
    "li",
    { className: "card" },
    element("strong", {}, title),
    ...card.details.map((detail) => element("span", {}, detail)),
    site,
  );
}

function renderReply(message, words, pick, connection) {
  const { cards, sources, options, attachments, images = [] } = message;
  const text = message.text.split("\n").filter((line) => !images.includes(line)).join("\n");
  const picture = (src) => link(src, element("img", { src, alt: words.image, referrerPolicy: "no-referrer" }));
  const cardList = cards.length && element("ul", { className: "cards" }, ...cards.map((c) => renderCard(c, words, pick)));
  const chips = options.filter(({ label }) => !cards.some((card) => card.option === label));
  const named = sources.map(({ name, title, page }) => {
    const file = page ? `${name}, p. ${page}` : name;
    return title ? `${title} (${file})` : file;
  });
  return element(
    "div",
    { className: "message assistant", lang: message.language },
    element("span", { className: message.person ? "speaker" : "unseen" }, message.person ? words.person : `${words.assistant}: `),
    element(
      "div",
      { className: "bubble" },
      ...blocks(text, cardList),
      ...images.map(picture),
      ...attachments.map(({ label, url }) => element("p", {}, element("a", { href: new URL(url, connection.base) }, label))),
      named.length && element("p", { className: "sources" }, `${words.source}: ${named.join(", ")}`),
    ),
    element(
      "div",
      { className: "aside" },
      message.reply_to && renderThumbs(message, words, connection),
      element("details", { className: "why" }, element("summary", {}, words.why), element("p", {}, message.why)),
    ),
    message.closing && renderStars(words, connection),
    chips.length && element("div", { className: "chips" }, ...chips.map((o) => optionButton(o.label, "chip", pick))),
  );
}

function renderOwn(text, words) {
  return element(
    "div",
    { className: "message user" },
    element("span", { className: "unseen" }, `${words.you}: `),
    element("div", { className: "bubble" }, text),
  );
}
