import { api, download, get } from "./api.js";
import { versionName } from "./timeline.js";
import {
  badge,
  banner,
  button,
  card,
  count,
  field,
  folded,
  form,
  go,
  h,
  link,
  live,
  reload,
  remove,
  row,
  select,
  soft,
  table,
  top,
  when,
} from "./ui.js";

const MOST_ROWS = 300;
const MOST_UNFOLDED_ROWS = 20;
const POLL_MS = 700;
const WORST_FIRST = ["wrong", "error", "refused"];

function figure({ value, unit, low, high, count, of }) {
  const number = unit === "%" ? `${value.toFixed(1)}%` : `${value.toFixed(2)} ${unit}`;
  return [
    number,
    of !== null && ` (${count} of ${of})`,
    low !== null && h("span.soft", {}, ` [${low.toFixed(1)}, ${high.toFixed(1)}]`),
  ];
}

function runCells({ id, about, state, done, total }, refresh) {
  const published = Object.entries(about.prompts).filter(([, version]) => version);
  const edition = [
    count(about.labels, "label"),
    ...published.map(([name, version]) => `${name} ${versionName(version)}`),
  ];
  const result = {
    running: () => h("progress", { max: total, value: done, ariaLabel: `${done} of ${total}` }),
    failed: () => badge("Did not finish", "bad"),
    done: () => link(`#report?id=${id}`, figure(about.headline)),
  }[state]();
  const stop = () => api("DELETE", `runs/${id}`).then(refresh);
  const action = state === "running" ? button("Stop", stop) : button("Delete", () => remove("run", `runs/${id}`));
  return [when(about.time), about.cases, edition.join(", "), result, action];
}

export async function benchmarks() {
  const { sets } = await get("cases");
  const runsTable = (found) => {
    const rows = found.runs.map((run) => runCells(run, () => runs.refresh()));
    return table("Runs", ["Started", "Cases", "With", "Result", "~Actions"], rows, "No runs yet.");
  };
  const runs = await live(POLL_MS, () => get("runs"), runsTable);
  const cells = ({ name, kind, size, origin, fault }) => [
    name === "labels" ? "labels (routing has learnt from these)" : name,
    fault ? banner(fault, "bad") : kind,
    size,
    row(
      !fault && button("Run", () => api("POST", "runs", { cases: name }).then(runs.refresh)),
      origin === "upload" && button("Delete", () => remove("set of cases", `cases/${encodeURIComponent(name)}`)),
    ),
  ];
  const file = h("input", { type: "file", required: true, accept: ".jsonl,.json,.csv,.tsv,.xlsx" });
  const refusal = h("p.banner.bad", { role: "alert", hidden: true });
  const showRefusal = ({ message }) => Object.assign(refusal, { hidden: false, textContent: message });
  const upload = () => {
    const [chosen] = file.files;
    return api("POST", `cases?name=${encodeURIComponent(chosen.name)}`, chosen).then(reload, showRefusal);
  };
  const help = soft(
    "JSON lines, CSV or XLSX. For routing, each case has a text and its answerer, which is empty to decline.",
  );
  const list = table("Cases", ["Set", "Kind", "Cases", "~Actions"], sets.map(cells), "No cases yet.");
  return [
    top("Benchmarks"),
    card("Cases", list, form("Upload", upload, field("A file of cases", file)), help, refusal),
    card("Runs", runs),
  ];
}

export async function report({ id, beside }) {
  const query = beside ? `?beside=${encodeURIComponent(beside)}` : "";
  const path = `runs/${encodeURIComponent(id)}${query}`;
  const [{ kind, cases, metrics, tables, warnings, results }, { runs }] = await Promise.all([get(path), get("runs")]);
  const others = runs.filter((run) => run.id !== id && run.state === "done" && run.about.kind === kind);
  const describe = ({ cases, time, headline }) => `${cases}, ${when(time).textContent}, ${headline.value.toFixed(1)}`;
  const choices = [["", "No other run"], ...others.map((run) => [run.id, describe(run.about)])];
  const misses = results.filter(({ right }) => !right);
  misses.sort((one, other) => WORST_FIRST.indexOf(one.verdict) - WORST_FIRST.indexOf(other.verdict));
  const miss = ({ line, verdict, text, expected, got, decision, error, why }) => [
    verdict ? row(String(line), badge(verdict, verdict !== "refused" && "bad")) : line,
    text,
    expected ?? "(none)",
    got ?? `(${decision})`,
    error ?? why,
  ];
  const section = ({ title, columns, rows, plot }) => {
    const made = table(title, columns, rows.slice(0, MOST_ROWS));
    const isFolded = plot === "heat" || rows.length > MOST_UNFOLDED_ROWS;
    return card(title, isFolded ? folded(count(rows.length, "row"), made) : made);
  };
  const compareWith = (event) => go("report", { id, beside: event.target.value });
  const comparing = field("Compare with", select(choices, beside, compareWith));
  const figures = Object.values(metrics).map((metric) => [metric.label, figure(metric)]);
  return [
    top(
      `Report on ${cases}`,
      comparing,
      button("Download", () => download(path, "report.json")),
    ),
    warnings.map((warning) => banner(warning)),
    card("Figures", table("Figures", ["Measure", "Value, with its 95% interval"], figures)),
    tables.map(section),
    card(
      `Misses: ${misses.length}`,
      table(
        "Misses",
        ["Line", "Message", "Expected", "Got", "Why"],
        misses.slice(0, MOST_ROWS).map(miss),
        "Every case is right.",
      ),
      misses.length > MOST_ROWS && soft("The download has the rest."),
    ),
  ];
}
