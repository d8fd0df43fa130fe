import { api, get } from "./api.js";
import { badge, banner, button, card, count, field, fill, go, h, link, select, soft, table, top, when } from "./ui.js";

const SPANS = [
  ["1", "Last 24 hours"],
  ["7", "Last 7 days"],
  ["30", "Last 30 days"],
  ["90", "Last 90 days"],
];
const ANSWERS_PER_FAILURE = 10; // an answerer that fails more often than this is shown as failing
const share = (part, whole) => (whole ? `${Math.round((100 * part) / whole)}%` : "–");

function within(ms) {
  if (!ms) return "–";
  return ms < 1000 ? `≤ ${ms} ms` : `≤ ${ms / 1000} s`;
}

function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function chart(label, periods, measure) {
  const values = periods.map((period) => measure(period) ?? 0);
  const most = Math.max(...values, 1);
  const bars = values.map((value, x) => {
    const height = (100 * value) / most;
    const title = svg("title", {}, `${when(periods[x].start).textContent}: ${value}`);
    return svg("rect", { x: x + 0.1, y: 100 - height, width: 0.8, height }, title);
  });
  const frame = { class: "chart", viewBox: `0 0 ${values.length} 100`, preserveAspectRatio: "none", role: "img" };
  const caption = h(
    "figcaption",
    {},
    when(periods[0].start),
    h("span", {}, `${label}, up to ${Math.max(...values).toLocaleString("en")}`),
  );
  return h("figure", {}, svg("svg", { ...frame, "aria-label": `${label}: ${values.join(", ")}` }, ...bars), caption);
}

function state({ fault, has_data, resting, asked, failed }, probed) {
  if (fault) return [badge(has_data ? "Old data in use" : "Unavailable", "bad"), soft(fault)];
  if (probed) return [badge("Down", "bad"), soft(probed)];
  if (resting) return badge("Resting after failures", "bad");
  if (failed > asked / ANSWERS_PER_FAILURE) return badge("Failing", "bad");
  return badge(probed === null ? "Answered its probe" : "No known fault", "good");
}

const TRIAL_BADGES = {
  earned: ["Earned", "good"],
  not_earned: ["Not earned"],
  too_slow: ["Too slow", "bad"],
  trying: ["Being tried"],
  unreachable: ["Unreachable", "bad"],
};

function trialsCard(trials) {
  const cells = ({ step, state, summary }) => [step, badge(...TRIAL_BADGES[state]), summary];
  const steps = table(
    "Trials",
    ["Step", "State", "Result"],
    trials.map(cells),
    "In mode always there is no trial, and every step calls the model.",
  );
  return card("What the model has earned", steps);
}

const ENDINGS = {
  well: "Answered at the end",
  unanswered: "Ended with no answer",
  unfinished: "Left in a form, or at a choice",
  person: "Asked for a person",
  disliked: "Badly rated at the end",
};

function endings({ endings }, periods) {
  const all = Object.values(endings).reduce((sum, number) => sum + number);
  const rows = Object.entries(ENDINGS).map(([name, label]) => [
    label,
    endings[name].toLocaleString("en"),
    share(endings[name], all),
  ]);
  const counted = `${endings.well.toLocaleString("en")} of ${count(all, "conversation")}.`;
  return card(
    "Conversations that ended well",
    h("p.big", {}, share(endings.well, all)),
    soft(all ? `${counted} Answered does not always mean answered rightly.` : "Nobody has asked anything yet."),
    all > 0 && [
      chart("Ended well", periods, (period) => period.endings.well),
      table("Endings", ["Ending", "Conversations", "Share"], rows),
    ],
  );
}

function mostAsked(questions) {
  const cells = ({ text, conversations, conversation, turn }) => [
    link(`#conversation?id=${conversation}&turn=${turn}`, text),
    conversations,
  ];
  return card(
    "Asked most, and not answered",
    table(
      "Not answered",
      ["Question, or one like it", "Conversations"],
      questions.map(cells),
      "No unanswered question waits from this period.",
    ),
    questions.length > 0 && h("p", {}, link("#review?by_size=true", "Deal with them in Review")),
  );
}

export async function overview({ days = "1" }) {
  const span = `days=${encodeURIComponent(days)}`;
  const [figures, { questions }] = await Promise.all([get(`overview?${span}`), get(`overview/unanswered?${span}`)]);
  const { bot, mode, has_llm, trials, fault, total, periods, answerers } = figures;
  const tile = (title, figure, note, label, measure) =>
    card(title, h("p.big", {}, figure), soft(note), chart(label, periods, measure));
  const stars = total.stars ? `${total.stars} of 5 for conversations` : "No conversation rated";
  const health = h("div");
  const showSpan = (event) => go("overview", { days: event.target.value });
  const draw = (probes = {}) => {
    const cells = (answerer) => {
      const { name, type, asked, failed, sources, loaded } = answerer;
      const sourcesLink = sources.length > 0 && link("#sources", sources.join(", "));
      return [name, type, state(answerer, probes[name]), asked, failed, sourcesLink, when(loaded)];
    };
    fill(
      health,
      table("Answerers", ["Answerer", "Type", "State", "Asked", "Failed", "Sources", "Loaded"], answerers.map(cells)),
    );
  };
  draw();
  return [
    top(bot, field("Period", select(SPANS, days, showSpan))),
    fault && banner(`The bot's files have a fault, so their last good version is in use.\n${fault}`, "bad"),
    h("div.tiles", {}, endings(total, periods), mostAsked(questions)),
    h(
      "div.tiles",
      {},
      tile(
        "Turns",
        total.turns.toLocaleString("en"),
        total.turns ? "Messages from visitors" : "Nobody has written yet",
        "Turns",
        (p) => p.turns,
      ),
      tile(
        "Declined",
        share(total.declined, total.turns),
        count(total.declined, "turn"),
        "Declines",
        (p) => p.declined,
      ),
      tile(
        "Replies liked",
        share(total.up, total.up + total.down),
        `${total.up} up, ${total.down} down. ${stars}`,
        "Thumbs down",
        (p) => p.down,
      ),
      tile(
        "Latency",
        within(total.p95_ms),
        `For 95% of turns. Half: ${within(total.p50_ms)}`,
        "95% within ms",
        (p) => p.p95_ms,
      ),
      tile(
        "LLM calls",
        total.llm_calls.toLocaleString("en"),
        has_llm ? `${count(total.tokens, "token")}, in mode ${mode}` : "No LLM is in use",
        "Calls",
        (p) => p.llm_calls,
      ),
      tile(
        "Errors",
        total.errors.toLocaleString("en"),
        "Turns in which a step or an LLM call failed",
        "Errors",
        (p) => p.errors,
      ),
    ),
    has_llm && trialsCard(trials),
    card(
      "Answerers and sources",
      health,
      button("Probe outside bots", async () => draw(await api("POST", "probes"))),
    ),
  ];
}
