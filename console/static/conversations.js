import { api, get, may, me } from "./api.js";
import { mending } from "./mending.js";
import { outcome, timeline } from "./timeline.js";
import {
  badge,
  bubble,
  button,
  card,
  empty,
  field,
  folded,
  form,
  go,
  h,
  link,
  live,
  newId,
  select,
  soft,
  table,
  top,
  when,
} from "./ui.js";

const POLL_MS = 1500;
const ACTION_SETTLES_MS = 200; // an action is queued as a turn, so it shows a moment after it is accepted

export const FLAGS = {
  declined: "Declined",
  unsure: "Unsure",
  unanswered: "No answer found",
  failed: "Not understood",
  disliked: "Badly rated",
  error: "Error",
  person: "Hand-off",
};

export function handoffState({ handoff, holder }) {
  const isMine = holder?.id === me.id;
  const name = holder?.name ?? "a person";
  const states = {
    waiting: "Waiting for a person",
    owed: isMine ? "Waiting for your reply" : `Waiting for ${name}'s reply`,
    taken: isMine ? "With you" : `With ${name}`,
  };
  return states[handoff] ?? "With the assistant";
}

const knownAnswerers = async () => (may("GET /overview") ? (await get("overview")).answerers : []);
export const linkTo = ({ id, title }) => link(`#conversation?id=${id}`, title || "(no message)");

export async function conversations(query) {
  const [found, answerers] = await Promise.all([get(`conversations?${new URLSearchParams(query)}`), knownAnswerers()]);
  const q = h("input", { type: "search", value: query.q ?? "", maxLength: 200, size: 32 });
  const search = () => go("conversations", { q: q.value, flag: flag.value, answerer: answerer.value });
  const flag = select([["", "Any"], ...Object.entries(FLAGS)], query.flag, search);
  const answerer = select([["", "Any"], ...answerers.map(({ name }) => [name, name])], query.answerer, search);
  const marks = (flags) => flags.map((name) => badge(FLAGS[name], ["error", "disliked"].includes(name) && "bad"));
  const rows = found.conversations.map((each) => [linkTo(each), each.turns, marks(each.flags), when(each.time)]);
  const none = Object.keys(query).length
    ? "No conversation matches."
    : "No conversations yet. They appear once a visitor writes.";
  return [
    top("Conversations"),
    form(
      "Search",
      search,
      field("Words that the visitor typed", q),
      field("With a turn that is", flag),
      answerers.length > 0 && field("Answerer", answerer),
    ),
    found.ignored.length > 0 &&
      soft(`Very common words are not indexed: ${found.ignored.join(", ")}. Search by a rarer word of the message.`),
    card(
      null,
      table("Conversations", ["First message", "Turns", "Marks", "Last active"], rows, none),
      found.next && button("Older", () => go("conversations", { ...query, offset: found.next })),
    ),
  ];
}

function turnCard(id, messages, trace, ratings, answerers, { isOpen, isOver }) {
  const note = ({ id, answerer, person, by }) => {
    const speaker = person ? (by ?? "person") : (answerer ?? "assistant");
    const rating = ratings.replies[id];
    return rating ? `${speaker} · thumbs ${rating}` : speaker;
  };
  const said = messages.map((message) => bubble(message.role, message.text, message.role !== "user" && note(message)));
  if (!trace) return card(null, said, isOver && soft("Its trace is no longer kept."));
  const author = trace.by ? `, by ${trace.by}` : "";
  const details = folded(`Turn ${trace.turn}: ${outcome(trace)}${author}`);
  const drawDetails = () => {
    if (trace.corrected && may("POST /labels")) {
      const previewing = button("Preview a prompt on it", () => go("prompts", { conversation: id, turn: trace.turn }));
      details.lastChild.append(mending(trace, answerers, previewing));
    }
    details.lastChild.append(timeline(trace));
  };
  details.addEventListener("toggle", drawDetails, { once: true });
  details.open = isOpen;
  return card(null, said, details);
}

export async function conversation({ id, turn }) {
  const path = `conversations/${encodeURIComponent(id)}`;
  const [first, answerers] = await Promise.all([get(path), knownAnswerers()]);
  const cards = new Map(); // so that what is open stays so when a message arrives
  let traces = [];
  let tracedTurns = 0;
  const load = async () => {
    const whole = await get(path);
    if (whole.turns !== tracedTurns) traces = (await get(`${path}/turns`)).turns;
    tracedTurns = whole.turns;
    return whole;
  };
  let unconfirmed; // a reply whose response was lost keeps its id, so that it arrives once however often it is sent
  const act = async (action, text) => {
    if (unconfirmed?.action !== action || unconfirmed.text !== text) unconfirmed = { action, text, client_id: newId() };
    await api("POST", `${path}/handoff`, unconfirmed);
    unconfirmed = undefined;
    setTimeout(log.refresh, ACTION_SETTLES_MS);
  };
  const log = await live(POLL_MS, load, ({ messages, ratings, handoff, holder }) => {
    const numbers = new Set(messages.map((message) => parseInt(message.id)));
    const turns = [...numbers].map((number) => {
      const own = messages.filter((message) => parseInt(message.id) === number);
      const trace = traces.find((each) => each.turn === number);
      const isOver = number <= tracedTurns;
      const key = JSON.stringify([number, isOver, Boolean(trace), own.map((message) => ratings.replies[message.id])]);
      if (!cards.has(key))
        cards.set(key, turnCard(id, own, trace, ratings, answerers, { isOpen: String(number) === turn, isOver }));
      return cards.get(key);
    });
    const isTaken = ["taken", "owed"].includes(handoff);
    const isFree = !holder || holder.id === me.id;
    const mayAct = first.reachable && (isFree || me.role === "admin");
    const handOver = isTaken ? button("Hand back", () => act("release")) : button("Take over", () => act("take"));
    const standing = h(
      "div.row.spread",
      {},
      h("p", {}, badge(handoffState({ handoff, holder })), ratings.stars && badge(`Rated ${ratings.stars} of 5`)),
      mayAct && handOver,
    );
    return [turns.length ? turns : empty("Nothing has been said."), standing];
  });
  const text = h("input", { required: true, maxLength: 4000, autocomplete: "off" });
  const reply = async () => {
    await act("reply", text.value);
    text.value = "";
  };
  const composer = form("Send", reply, h("div.grow", {}, field("Reply as a person", text)));
  const erase = (question, everything) => async () => {
    if (!confirm(question)) return;
    await api("POST", `${path}/erase?everything=${everything}`);
    go("conversations", {});
  };
  const erasers = [
    button(
      "Erase",
      erase("Erase this conversation, and any message left in it, for good? Submissions and seats stay.", false),
    ),
    button(
      "Forget this visitor",
      erase("Erase all of this visitor's conversations, profile, messages, submissions and seats for good?", true),
    ),
  ];
  return [top("Conversation", may("POST /conversations/{id}/erase") && erasers), log, first.reachable && composer];
}
