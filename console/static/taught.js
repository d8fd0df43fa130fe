// What has been taught: the lists of written answers, readings and labels.

import { api, download, get } from "./api.js";
import { badge, button, card, go, h, link, notify, remove, row, soft, table, top } from "./ui.js";

const PAGE_SIZE = 200;
const SHOWN_LENGTH = 200;
const KINDS = { answers: "Answers", readings: "Readings", labels: "Labels" };

const shortened = (text) => (text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text);

export function exportButtons() {
  const write = async () => {
    if (!confirm("Replace the files of the answers, readings, labels and published prompts in the bot's folder?"))
      return;
    const { files } = await api("POST", "export");
    notify(
      files.length
        ? `Wrote ${files.join(", ")}.`
        : "Nothing has been taught or published, so there is nothing to write.",
    );
  };
  return [
    button("Write to the bot's folder", write),
    button("Download", () => download("export.zip", "teachings-and-prompts.zip")),
  ];
}

function listing(page, offset, all, columns, cells, ifEmpty) {
  const start = Number(offset ?? 0);
  const older = all.length > start + PAGE_SIZE && button("Older", () => go(page, { offset: start + PAGE_SIZE }));
  const others = Object.entries(KINDS).filter(([name]) => name !== page);
  return [
    top(
      KINDS[page],
      page === "answers" && button("Write an answer", () => go("answer", {}), "button.primary"),
      exportButtons(),
    ),
    soft(
      "Also taught: ",
      others.map(([name, title], at) => [at > 0 && " and ", link(`#${name}`, title)]),
    ),
    card(
      null,
      table(KINDS[page], [...columns, "~Actions"], all.slice(start, start + PAGE_SIZE).map(cells), ifEmpty),
      older,
    ),
  ];
}

export async function answers({ offset }) {
  const cells = ({ id, question, answer }) => [
    question,
    shortened(answer),
    row(
      button("Edit", () => go("answer", { id })),
      button("Remove", () => remove("answer", `answers/${id}`)),
    ),
  ];
  const ifEmpty = "No answers yet. Write one here, from a turn, or from Review.";
  return listing("answers", offset, (await get("answers")).answers, ["Question", "Answer"], cells, ifEmpty);
}

export function meaningOf({ act, answerer, column, value }) {
  if (act) return `the act ${act}`;
  return value ? `${value}, in ${answerer}.${column}` : `the column ${answerer}.${column}`;
}

export async function readings({ offset }) {
  const cells = (reading) => [
    reading.text,
    [meaningOf(reading), reading.fault && h("p", {}, badge("Not in use", "bad"), reading.fault)],
    button("Remove", () => remove("reading", `readings/${reading.id}`)),
  ];
  const ifEmpty = "No readings yet. Teach one on a turn's timeline.";
  return listing("readings", offset, (await get("readings")).readings, ["Words", "Read as"], cells, ifEmpty);
}

export async function labels({ offset }) {
  const cells = ({ id, text, answerer }) => [
    text,
    answerer ?? badge("Decline"),
    button("Remove", () => remove("label", `labels/${id}`)),
  ];
  return listing("labels", offset, (await get("labels")).labels, ["Message", "Goes to"], cells, "No labels yet.");
}
