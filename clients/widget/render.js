// Turns messages into elements.

function optionButton(label, className, pick, text = label) {
  return element("button", { type: "button", className: `option ${className}`, onclick: () => pick(label) }, text);
}

function renderCard(card, words, pick) {
  const title = card.option ? optionButton(card.option, "title", pick, card.title) : card.title;
  const site = card.url && link(card.url, words.website);
  if (site?.href) site.setAttribute("aria-label", `${words.website}: ${card.title}`);
  return element(
    "li",
    { className: "card" },
    element("strong", {}, title),
    ...card.details.map((detail) => element("span", {}, detail)),
    site,
  );
}

function renderSource({ name, title, page, url }) {
  const onPage = (text) => (page ? `${text}, p. ${page}` : text);
  if (url) return link(url, onPage(title || name));
  return title ? `${title} (${onPage(name)})` : onPage(name);
}

function renderReply(message, words, pick, connection) {
  const { cards, sources, options, attachments, images = [] } = message;
  const text = message.text
    .split("\n")
    .filter((line) => !images.includes(line))
    .join("\n");
  const picture = (src) => link(src, element("img", { src, alt: words.image, referrerPolicy: "no-referrer" }));
  const cardList =
    cards.length && element("ul", { className: "cards" }, ...cards.map((c) => renderCard(c, words, pick)));
  const chips = options.filter(({ label }) => !cards.some((card) => card.option === label));
  const cited = sources.flatMap((source) => [", ", renderSource(source)]).slice(1);
  const speaker = message.person
    ? element("span", { className: "speaker" }, message.by ?? words.person)
    : element("span", { className: "unseen" }, `${words.assistant}: `);
  return element(
    "div",
    { className: "message assistant", lang: message.language },
    speaker,
    element(
      "div",
      { className: "bubble" },
      ...blocks(text, cardList),
      ...images.map(picture),
      ...attachments.map(({ label, url }) => element("p", {}, link(new URL(url, connection.base).href, label))),
      cited.length && element("p", { className: "sources" }, `${words.source}: `, ...cited),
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
