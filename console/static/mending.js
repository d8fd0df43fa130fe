// What an operator can teach from one turn: its answer, who should have had it, and how it should have been read.

import { get, undoable } from "./api.js";
import { answererChoice, labelAs } from "./review.js";
import { meaningOf } from "./taught.js";
import { writtenIn } from "./timeline.js";
import { button, field, fill, folded, form, go, guarded, h, newId, notify, row, select } from "./ui.js";

const CHOOSE = ["", "Choose…"];
const required = (control) => Object.assign(control, { required: true });

async function teach(reading) {
  notify(`“${reading.text}” will be read as ${meaningOf(reading)}.`, await undoable("POST", "readings", reading));
}

function actForm({ text, language }, acts) {
  const words = h("input", { required: true, value: text });
  const choices = Object.entries(acts).map(([name, example]) => [name, `${name}: “${example}”`]);
  const act = required(select([CHOOSE, ...choices]));
  const save = () => teach({ text: words.value, language, act: act.value });
  return form("Teach the act", save, field("This message", words), field("Meant the act", act));
}

function wordForm({ reading }, columns) {
  const words = h("input", { required: true, value: reading?.left_over[0] ?? "", size: 14 });
  const values = h("datalist", { id: newId() });
  const value = h("input", { size: 14 });
  value.setAttribute("list", values.id);
  const suggest = () =>
    fill(
      values,
      columns[column.value]?.values.map((value) => h("option", { value })),
    );
  const choices = columns.map((each, index) => [index, `${each.answerer}.${each.column}`]);
  const column = required(select([CHOOSE, ...choices], "", suggest));
  const save = () => {
    const chosen = columns[column.value];
    return teach({
      text: words.value,
      answerer: chosen.answerer,
      column: chosen.column,
      value: value.value.trim() || null,
    });
  };
  return form(
    "Teach the word",
    save,
    field("This word", words),
    field("Is the column", column),
    field("Or its value (optional)", value),
    values,
  );
}

function readingForms(trace) {
  const forms = folded("Teach a reading");
  forms.ontoggle = guarded(async () => {
    if (forms.lastChild.hasChildNodes()) return;
    const { acts, columns } = await get("readings/choices");
    fill(forms.lastChild, actForm(trace, acts), columns.length > 0 && wordForm(trace, columns));
  });
  return forms;
}

export function mending(trace, answerers, ...moreTools) {
  const choice = answererChoice(answerers);
  const written = writtenIn(trace.rules);
  const write = written
    ? button("Edit the answer", () => go("answer", { id: written }))
    : button("Write the answer", () => go("answer", { question: trace.corrected }));
  const labelling = form(
    "Label",
    () => labelAs(trace.corrected, choice.value),
    field("It should have gone to", choice),
  );
  return h("div.stack", {}, row(write, labelling, moreTools), readingForms(trace));
}
