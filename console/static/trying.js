// A chat on the live bot, with a turn's timeline beside it. The conversation is held here, and nowhere else.

import { api, get } from "./api.js";
import { mending } from "./mending.js";
import { outcome, timeline } from "./timeline.js";
import { bubble, button, card, empty, field, fill, form, h, reload, row, soft, top } from "./ui.js";

export async function trying() {
  const { answerers } = await get("overview");
  const log = h("div.stack", { role: "log", ariaLabel: "Chat" });
  const options = row();
  const beside = h("div.stack", {}, empty("The timeline of each turn appears here."));
  const input = h("input", { required: true, maxLength: 4000, autocomplete: "off", autofocus: true });
  let soFar;

  const explain = (trace) => fill(beside, trace.corrected && mending(trace, answerers), timeline(trace));
  const sourcesOf = ({ sources }) =>
    sources.length > 0 && `From ${sources.map(({ title, name }) => title ?? name).join(", ")}`;
  const say = async (text) => {
    const { replies, trace, so_far: next } = await api("POST", "try", { text, so_far: soFar });
    soFar = next;
    const said = replies.map((reply) => bubble("assistant", reply.text, sourcesOf(reply)));
    log.append(
      bubble("user", trace.text),
      ...said,
      button(`Timeline: ${outcome(trace)}`, () => explain(trace), "button.quiet"),
    );
    const offered = replies.flatMap((reply) => reply.options);
    const buttons = offered.map(({ label }) => button(label, () => say(label)));
    fill(options, buttons);
    explain(trace);
    input.focus();
  };
  const send = async () => {
    await say(input.value);
    input.value = "";
  };
  const composer = form("Send", send, h("div.grow", {}, field("Message", input)));
  return [
    top("Try it", button("Start again", reload)),
    soft(
      "Nothing is stored or submitted, and real bookings are not counted. The LLM and outside bots are really called.",
    ),
    h("div.split.even", {}, card("Chat", log, options, composer), card("Timeline", beside)),
  ];
}
