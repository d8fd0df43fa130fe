import { get, undoable } from "./api.js";
import {
  badge,
  banner,
  button,
  card,
  count,
  empty,
  field,
  folded,
  form,
  go,
  h,
  link,
  notify,
  reload,
  row,
  select,
  soft,
  top,
} from "./ui.js";

const REASONS = {
  declined: "Declined",
  unsure: "Unsure",
  unanswered: "No answer found",
  failed: "Not understood",
  disliked: "Badly rated",
};
const NOBODY = "(nobody)"; // no answerer can have this name
const DIGIT_KEYS = 9; // the keys 1 to 9 each stand for an answerer

export const answererChoice = (answerers) => {
  const choice = select([
    ["", "Choose…"],
    ...answerers.map(({ name }) => [name, name]),
    [NOBODY, "Nobody: decline it"],
  ]);
  return Object.assign(choice, { required: true });
};

export async function labelAs(text, answerer) {
  const undo = await undoable("POST", "labels", { text, answerer: answerer === NOBODY ? null : answerer });
  const effect = answerer === NOBODY ? "decline" : `send to ${answerer}`;
  notify(`Routing will ${effect} messages like “${text}”.`, undo);
}

function groupCard({ size, turns, ids, is_labelled }, answerers, isFirst) {
  const [lead, ...others] = turns;
  const open = ({ conversation, turn }, text) => link(`#conversation?id=${conversation}&turn=${turn}`, text);
  // The card goes at once, so that the next key is for the next turn. It returns if the server refuses.
  const settle = (work) => async () => {
    neighbour("nextElementSibling")?.focus();
    made.hidden = true;
    try {
      await work();
    } catch (error) {
      made.hidden = false;
      throw error;
    }
    if (!made.parentNode?.querySelector(".doubt:not([hidden])")) reload();
  };
  const neighbour = (way) => {
    let found = made[way];
    while (found?.hidden) found = found[way];
    return found;
  };
  const names = answerers.length <= DIGIT_KEYS ? answerers.map(({ name }) => name) : lead.candidates;
  const dismiss = async () =>
    notify(`Dismissed ${count(size, "turn")}.`, await undoable("POST", "review/dismiss", { ids }));
  const actions = [
    ...names.map((name, index) => [String(index + 1), name, () => labelAs(lead.text, name)]),
    ["0", "Decline it", () => labelAs(lead.text, NOBODY)],
    ["x", "Dismiss", dismiss],
  ];
  const buttons = new Map(actions.map(([key, label, work]) => [key, button([h("kbd", {}, key), label], settle(work))]));
  buttons.set(
    "a",
    button([h("kbd", {}, "a"), "Write the answer"], () => go("answer", { question: lead.text })),
  );
  const other = answererChoice(answerers);
  const labelAsChosen = settle(() => labelAs(lead.text, other.value));
  const byChoice = button("Label", () => other.reportValidity() && labelAsChosen());
  const onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target === other) return;
    const way = { j: "nextElementSibling", k: "previousElementSibling" }[event.key];
    if (way) neighbour(way)?.focus();
    else if (!event.repeat) buttons.get(event.key)?.click();
  };
  const went = lead.is_written ? "Got a written answer" : `Went to ${lead.answerer ?? "nobody"}`;
  const made = h(
    "article.card.doubt",
    { tabIndex: 0, autofocus: isFirst, onkeydown },
    h("h2", {}, lead.text),
    soft(
      badge(REASONS[lead.reason], lead.reason === "disliked" && "bad"),
      ` ${went}, ${Math.round(100 * lead.confidence)}% sure. `,
      open(lead, "See the turn"),
    ),
    is_labelled && banner("This message has a label, and the label did not help."),
    others.length > 0 &&
      folded(
        `${size - 1} more like it`,
        h(
          "ul",
          {},
          others.map((turn) => h("li", {}, open(turn, turn.text))),
        ),
      ),
    row([...buttons.values()], names.length < answerers.length && [field("Another", other), byChoice]),
  );
  return made;
}

function strandedCard([old, number], answerers) {
  const choice = select(answerers.map(({ name }) => [name, name]));
  const move = async () => {
    notify(
      `Moved ${count(number, "label")} to ${choice.value}.`,
      await undoable("POST", "labels/move", { old, new: choice.value }),
    );
    reload();
  };
  const problem = banner(
    `The bot has no answerer “${old}”, so routing does not use its ${count(number, "label")}.`,
    "bad",
  );
  return card(null, problem, form("Move the labels", move, field(`“${old}” is now called`, choice)));
}

export async function review(query) {
  const [{ groups, stranded }, { answerers }] = await Promise.all([
    get(`review?${new URLSearchParams(query)}`),
    get("overview"),
  ]);
  const filter = () => go("review", { reason: reason.value, by_size: order.value });
  const reason = select([["", "All"], ...Object.entries(REASONS)], query.reason, filter);
  const order = select(
    [
      ["", "What teaches most"],
      ["true", "What is asked most"],
    ],
    query.by_size,
    filter,
  );
  return [
    top(
      "Review",
      field("Turns", reason),
      field("Order", order),
      button("Labels", () => go("labels", {})),
    ),
    Object.entries(stranded).map((entry) => strandedCard(entry, answerers)),
    groups.length > 0 && soft(`Grouped by meaning. Press the key of who should have answered. J and K move.`),
    groups.length
      ? h(
          "div.stack",
          {},
          groups.map((group, index) => groupCard(group, answerers, index === 0)),
        )
      : card(null, empty("Nothing to review. Declined, unsure, failed and badly rated turns appear here.")),
  ];
}
