// Turns a reply's markup (language/markup.py) into elements. The widget and the console both use it.
// Text only ever becomes text nodes, so none of it can be HTML.

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

function link(url, ...label) {
  if (/^https?:\/\//.test(url))
    return element("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, ...label);
  return /^(mailto|tel):/.test(url) ? element("a", { href: url }, ...label) : element("span", {}, ...label);
}

// Underscores and single stars are left as they are: they occur in names and addresses.
const INLINE = new RegExp(
  [
    /\\(?<literal>[*`[\]])/,
    /(?<!`)(?<ticks>`{1,3})(?!`)(?<code>.+?)(?<!`)\k<ticks>(?!`)/,
    /\[(?<label>(?:\\.|[^\\[\]]|\[[^[\]]*\])+)\]\((?<url>(?:https?:\/\/|mailto:|tel:)[^\s)]+)\)/,
    // The lookahead takes an escape or a piece of code whole, so that stars within it do not end the bold.
    /\*\*(?=\S)(?<bold>(?:(?=(?<piece>\\.|`[^`]+`|.))\k<piece>)+?)\*\*(?!\*)/,
    /(?<bare>https?:\/\/[^\s<>\\]*[^\s<>\\.,;:!?)”"'])/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);
const FENCED = /^(`{3,})[\w+-]*\n([^]*?)\n\1$/gm;
const ITEM = /^(-|\d{1,3}\.) (.*)/;

function inline(text, withinLink = false) {
  const parts = [];
  let done = 0;
  for (const found of text.matchAll(INLINE)) {
    parts.push(text.slice(done, found.index), inlinePart(found.groups, withinLink));
    done = found.index + found[0].length;
  }
  return [...parts, text.slice(done)];
}

function inlinePart({ literal, code, label, url, bold, bare }, withinLink) {
  if (code) return element("code", {}, code.trim());
  if (url) return link(url, ...inline(label, true));
  if (bold) return element("strong", {}, ...inline(bold, withinLink));
  if (bare) return withinLink ? bare : link(bare, bare);
  return literal;
}

// A reply's text has a list item for each of its cards, and the cards take the place of that list.
function blocks(text, cards) {
  const made = [];
  let done = 0;
  for (const found of text.matchAll(FENCED)) {
    made.push(...prose(text.slice(done, found.index), cards));
    made.push(element("pre", { tabIndex: 0 }, element("code", {}, found[2]))); // the keyboard must be able to scroll it
    done = found.index + found[0].length;
  }
  made.push(...prose(text.slice(done), cards), cards);
  return [...new Set(made.filter(Boolean))];
}

function prose(text, cards) {
  const made = [];
  for (const line of text.split("\n").filter((line) => line.trim())) {
    const [, marker, item] = line.match(ITEM) ?? [];
    if (!marker) {
      made.push(element("p", {}, ...inline(line)));
    } else if (cards) {
      made.push(cards);
    } else {
      const tag = marker === "-" ? "ul" : "ol";
      const numbering = tag === "ol" ? { value: parseInt(marker) } : {};
      if (made.at(-1)?.localName !== tag) made.push(element(tag));
      made.at(-1).append(element("li", numbering, ...inline(item)));
    }
  }
  return made;
}
