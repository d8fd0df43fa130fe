// Writing one answer. It can be published only as it was last previewed.

import { api, get, undoable } from "./api.js";
import {
  badge,
  banner,
  bubble,
  button,
  card,
  count,
  empty,
  field,
  fill,
  folded,
  form,
  go,
  guarded,
  h,
  notify,
  select,
  soft,
  top,
} from "./ui.js";

const LONGEST_QUESTION = 1000;
const LONGEST_ANSWER = 8000;
const LONGEST_SEARCH = 300;

function passagePicker(question, use) {
  const words = h("input", { type: "search", required: true, maxLength: LONGEST_SEARCH });
  const found = h("div.stack");
  const offer = (passage) =>
    card(
      null,
      bubble("assistant", passage.text, passage.source?.title ?? passage.source?.name),
      button("Use this passage", () => use(passage)),
    );
  const search = async () => {
    const { passages } = await get(`passages?${new URLSearchParams({ q: words.value })}`);
    fill(
      found,
      passages.length
        ? passages.map(offer)
        : empty("None of the bot's texts comes near. Try the words that the passage has."),
    );
  };
  const picker = folded(
    "Or pick a passage of the bot's texts",
    form("Find", search, h("div.grow", {}, field("Words to look for", words))),
    found,
  );
  picker.ontoggle = guarded(async () => {
    if (!picker.open) return;
    words.value ||= question.value.slice(0, LONGEST_SEARCH);
    if (words.value) await search();
  });
  return picker;
}

// `rulings` has true for a wording that must get the answer, and false for one that must not.
function turnList(title, turns, rulings, changed) {
  const item = ({ conversation, turn, text, times, answerer, reply, effect }) => {
    const box = h("input", { type: "checkbox", checked: effect !== "leaves" });
    box.onchange = () => {
      rulings.set(text, box.checked);
      changed();
    };
    const marks = [
      times > 1 && badge(`${times} times`),
      effect === "stands_in" && badge("Only if its answerer has no answer"),
    ];
    const then = reply ? `Then, from ${answerer ?? "the assistant"}: “${reply}” ` : "";
    // The turn opens in another tab, which keeps the draft here. With an opener, that tab has the token too.
    const open = h(
      "a",
      { href: `#conversation?id=${conversation}&turn=${turn}`, target: "_blank", rel: "opener" },
      "See the turn",
    );
    return h("li", {}, h("label", {}, box, " ", text, " ", marks), soft(then, open));
  };
  return turns.length > 0 && [h("h3", {}, title), h("ul.turns", {}, turns.map(item))];
}

function rulingList(rulings, changed) {
  const item = ([text, isWanted]) => {
    const made = h("li", {}, badge(isWanted ? "Gets it" : "Does not get it", isWanted && "good"), text, " ");
    const drop = () => {
      rulings.delete(text);
      made.remove();
      changed();
    };
    made.append(button("Drop", drop));
    return made;
  };
  return (
    rulings.size > 0 &&
    folded(`Your rulings on ${count(rulings.size, "wording")}`, h("ul.turns", {}, [...rulings].map(item)))
  );
}

function previewOf({ compared, untried, turns }, rulings, changed) {
  const taken = turns.filter(({ effect }) => effect !== "leaves");
  const left = turns.filter(({ effect }) => effect === "leaves");
  return [
    h("h2", {}, `It would take ${taken.length} of ${count(compared, "past message")}`),
    untried > 0 &&
      banner(
        `Only the nearest ${turns.length} were tried. It may take some of ${count(untried, "other")} that come less near.`,
      ),
    turnList("Untick any that must not get this answer. Messages like them will not either.", taken, rulings, changed),
    turnList("These come near, and it would leave them. Tick any that should get it.", left, rulings, changed),
    rulingList(rulings, changed),
  ];
}

export async function answer({ id, question: asked = "" }) {
  const [{ answers }, { languages }] = await Promise.all([get("answers"), get("bot")]);
  const earlier = answers.find((each) => (id ? each.id === id : each.question === asked));
  if (id && !earlier) throw new Error("That answer has been removed.");
  const question = h("input", {
    required: true,
    maxLength: LONGEST_QUESTION,
    value: earlier?.question ?? asked,
    autofocus: !asked,
  });
  const text = h("textarea", {
    required: true,
    maxLength: LONGEST_ANSWER,
    rows: 5,
    value: earlier?.answer ?? "",
    autofocus: Boolean(asked),
  });
  const language = select([["", "As the question's"], ...languages.map((code) => [code, code])], earlier?.language);
  const rulings = new Map();
  for (const wording of earlier?.also ?? []) rulings.set(wording, true);
  for (const wording of earlier?.not_for ?? []) rulings.set(wording, false);
  const ruled = (isWanted) => [...rulings.keys()].filter((each) => rulings.get(each) === isWanted);
  let source = earlier?.source ?? null;
  const draft = () => ({
    question: question.value,
    answer: text.value,
    language: language.value || null,
    also: ruled(true),
    not_for: ruled(false),
    source,
  });

  const shown = h("section.card", { hidden: true, tabIndex: -1 });
  const next = h("div.row");
  const changed = () => fill(next, button("Preview again", preview, "button.primary"));
  const preview = async () => {
    if (!editor.reportValidity()) return;
    const previewed = draft();
    shown.hidden = false;
    fill(next, soft("Trying it on past turns…"));
    const result = await api("POST", "answers/preview", { answer: previewed, replaces: earlier?.id }).finally(changed);
    fill(shown, previewOf(result, rulings, changed), next);
    const isUnchanged = JSON.stringify(previewed) === JSON.stringify(draft());
    if (isUnchanged)
      fill(
        next,
        button("Publish", () => publish(result), "button.primary"),
      );
    shown.focus();
  };
  const publish = async ({ turns }) => {
    const undo = await (earlier
      ? undoable("PUT", `answers/${earlier.id}`, draft())
      : undoable("POST", "answers", draft()));
    const ids = turns.filter(({ effect }) => effect === "takes").flatMap((turn) => turn.review_ids);
    const undismiss = ids.length ? await undoable("POST", "review/dismiss", { ids }) : null;
    notify("The answer is live.", () => undo().then(undismiss));
    go("answers", {});
  };
  const cited = h("div.row");
  const cite = (given) => {
    source = given;
    fill(
      cited,
      source && [soft(`It cites ${source.title ?? source.name}.`), button("Do not cite it", () => cite(null))],
    );
    changed();
  };
  const picker = passagePicker(question, (passage) => {
    text.value = passage.text;
    picker.open = false;
    cite(passage.source);
    text.focus();
  });
  const editor = h(
    "form.stack",
    { onsubmit: guarded(preview), oninput: changed },
    field("Question", question),
    field("Answer", text),
    languages.length > 1 && field("Language", language),
    cited,
    h("button.primary", {}, "Preview"),
  );
  cite(source);
  shown.append(next);
  const help = soft(
    "The question and its rewordings get the answer word for word. The visitor sees the question as its source, so leave out anything personal.",
  );
  return [top(earlier ? "Edit the answer" : "Write the answer"), card(null, help, editor, picker), shown];
}
