// Thumbs under a reply, and stars at the end.

const THUMB = "M7 11v9H4v-9h3zm0 0l4-7a2 2 0 0 1 2 2v4h5a2 2 0 0 1 2 2.3l-1 6a2 2 0 0 1-2 1.7H7";
const STAR = "M12 3.5l2.6 5.4 5.9.8-4.3 4.1 1.1 5.9L12 16.9l-5.3 2.8 1.1-5.9L3.5 9.7l5.9-.8z";

function icon(outline) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", outline);
  svg.append(path);
  return svg;
}

// Buttons of which one is pressed. `save` gets its value, and if that fails the earlier one is shown again.
function choices(className, label, options, chosen, save, canClear) {
  const choose = (value) => {
    chosen = value;
    options.forEach(([own], index) => {
      buttons[index].ariaPressed = String(own === value);
    });
  };
  const press = (value) => {
    const before = chosen;
    choose(canClear && value === chosen ? null : value);
    save(chosen).catch(() => choose(before));
  };
  const buttons = options.map(([value, ariaLabel, outline]) =>
    element("button", { type: "button", ariaLabel, title: ariaLabel, onclick: () => press(value) }, icon(outline)),
  );
  choose(chosen);
  return element("div", { className, role: "group", ariaLabel: label }, ...buttons);
}

function renderThumbs({ id }, words, connection) {
  const options = [
    ["up", words.helpful, THUMB],
    ["down", words.unhelpful, THUMB],
  ];
  const save = (rating) => connection.rate(`/messages/${id}/rating`, { rating });
  return choices("thumbs", words.rate_reply, options, connection.ratings.replies[id], save, true);
}

function renderStars(words, connection) {
  const options = [1, 2, 3, 4, 5].map((stars) => [stars, `${stars} / 5`, STAR]);
  const save = (stars) => connection.rate("/rating", { stars });
  const stars = choices("stars", words.rate_chat, options, connection.ratings.stars, save);
  return element("div", { className: "ending" }, element("p", { ariaHidden: "true" }, words.rate_chat), stars);
}
