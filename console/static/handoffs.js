import { api, poll } from "./api.js";
import { handoffState, linkTo } from "./conversations.js";
import { badge, button, card, h, link, live, soft, table, top, when } from "./ui.js";

const VISITORS_POLL_MS = 2000;
const MESSAGES_POLL_MS = 5000;

function waitingTable({ conversations }) {
  const cells = (each) => [linkTo(each), badge(handoffState(each), each.handoff !== "taken" && "bad"), when(each.time)];
  return table("Hand-offs", ["First message", "State", "Last active"], conversations.map(cells), "Nobody is waiting.");
}

function messagesTable({ total, messages }, done) {
  const cells = ({ id, time, conversation, values: { message, name, email } }) => [
    [h("div", {}, message), soft([name, email].filter(Boolean).join(", "))],
    [h("div", {}, when(time)), conversation && link(`#conversation?id=${conversation}`, "Conversation")],
    button("Done", () => done(id)),
  ];
  return [
    table("Messages left", ["Message", "Left", "~Actions"], messages.map(cells), "No message is waiting."),
    total > messages.length && soft(`These are the newest of ${total}.`),
  ];
}

export async function handoffs() {
  const done = (id) => api("POST", `handoffs/messages/${id}/done`).then(left.refresh);
  const [waiting, left] = await Promise.all([
    live(VISITORS_POLL_MS, () => poll("handoffs"), waitingTable, "Visitors may be waiting. This page keeps trying."),
    live(
      MESSAGES_POLL_MS,
      () => poll("handoffs/messages"),
      (found) => messagesTable(found, done),
    ),
  ]);
  return [
    top("Hand-offs"),
    soft("While nobody has ticked “Available for hand-offs”, visitors can leave a message."),
    card("Visitors", waiting),
    card("Messages left", left),
  ];
}
