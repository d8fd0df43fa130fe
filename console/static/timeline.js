// One turn, step by step.

import { badge, banner, folded, h, soft, table } from "./ui.js";

const PROMPT_OF = { correction: "correction", llm_redirection: "redirection", completion: "completion" };
const SURE_OF_AN_ACT = 0.8;
const step = (title, aside, ...children) =>
  h("li", {}, h("p", {}, h("strong", {}, title), " ", h("span.soft", {}, aside)), children);
export const versionName = (version) => (version ? `version ${version}` : "the file");

export function llmCall({ messages, output, error }) {
  return [
    h(
      "pre",
      {},
      messages.map(({ role, content }) => h("span", {}, h("strong", {}, `${role}: `), content)),
    ),
    output !== null && h("pre", {}, h("strong", {}, "Raw output: "), output),
    error && banner(error, "bad"),
  ];
}

function meaning(value) {
  if (value === null) return "";
  if (typeof value !== "object") return `${value}`;
  const parts = Object.values(value).filter((part) => part !== null && part !== "");
  return parts.join(" … ");
}

function reading({ acts, values, left_over: leftOver, by }) {
  const cells = ({ kind, text, value, slot, ruled_out: ruledOut }) => [
    h("q", {}, text),
    ruledOut ? `${kind}, ruled out` : kind,
    meaning(value) || "–",
    slot ?? "–",
  ];
  const sureness = Object.entries(acts).map(([act, confidence]) =>
    badge(`${act} ${Math.round(100 * confidence)}%`, confidence >= SURE_OF_AN_ACT && "good"),
  );
  return [
    h("p", {}, by === "llm" ? "Acts, as the LLM read them: " : "Acts: ", sureness),
    values.length > 0 && table("Values", ["Words", "Kind", "Read as", "Slot"], values.map(cells)),
    leftOver.length > 0 &&
      h(
        "p",
        {},
        "Left over: ",
        leftOver.map((words) => [h("q", {}, words), " "]),
      ),
  ];
}

export function timeline(trace) {
  const calls = [...trace.llm_calls];
  const readingRule = trace.reading?.by === "llm" ? "understanding" : "reading";
  const reader = trace.rules.find(({ rule }) => rule === readingRule);
  const fired = (each) => {
    const { rule, ms, reason, note, error, lost, sets, preference } = each;
    const madeNextCall = calls[0]?.prompt === (PROMPT_OF[rule] ?? rule);
    const call = madeNextCall ? calls.shift() : null;
    const scoreBadge = ([name, score]) => badge(`${name} ${score}`, score >= 1 && "good");
    const scores = rule === "classifier" && h("p", {}, Object.entries(trace.scores).map(scoreBadge));
    return step(
      rule,
      `${ms} ms · sets ${sets.join(", ")}`,
      each === reader && trace.reading && reading(trace.reading),
      rule === "correction" && h("p", {}, "As corrected: ", h("q", {}, trace.corrected)),
      reason && h("p", {}, reason),
      scores || (note && soft(note)),
      error && banner(error, "bad"),
      call && folded(`The prompt, from ${versionName(call.version)}, and its output`, llmCall(call)),
      lost.map((loser) =>
        soft(
          badge("lost"),
          `${loser.rule} (${loser.preference}, against ${preference}). ${loser.reason} ${loser.note}`,
        ),
      ),
    );
  };
  const changes = trace.changes.map(({ slot, before, after }) => [slot, before || "–", after || "–"]);
  const versions = Object.entries(trace.prompts).map(([name, version]) => `${name} from ${versionName(version)}`);
  return h(
    "ol.timeline",
    {},
    trace.kind === "message" ? step("As typed", "", h("p", {}, h("q", {}, trace.text))) : step("Event", trace.kind),
    trace.rules.map(fired),
    trace.error && step("Failed", "", banner(trace.error, "bad")),
    step("Information state", "", table("Changes", ["Slot", "Before", "After"], changes, "Nothing changed.")),
    step("Prompts in use", versions.join(", "), trace.shed && soft("It went without the LLM, as the queue was long.")),
  );
}

// The id of the written answer that the turn gave, if any.
export function writtenIn(rules) {
  const giver = rules.find(({ rule, sets }) => rule.startsWith("written") && sets.includes("said"));
  return giver?.note.split(" ")[0];
}

function whoOrWhat({ decision, answerer, basis, error }) {
  if (error) return "failed";
  if (answerer) return answerer;
  if (!basis) return "the assistant itself";
  return { decline: "declined", clarify: "asked which" }[decision];
}

export function outcome(trace) {
  const { decision, confidence, basis, ms, rules } = trace;
  if (writtenIn(rules) && decision === "answer") return `a written answer, ${Math.round(ms)} ms`;
  if (rules[0]?.rule === "person") return "with a person";
  const sureness = basis ? `, ${Math.round(100 * confidence)}% sure` : "";
  return `${whoOrWhat(trace)}${sureness}, ${Math.round(ms)} ms`;
}
