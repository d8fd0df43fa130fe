import { api, get, undoable } from "./api.js";
import {
  badge,
  banner,
  button,
  card,
  count,
  empty,
  every,
  field,
  fill,
  folded,
  form,
  h,
  notify,
  remove,
  row,
  soft,
  top,
  when,
} from "./ui.js";

const MOST_MEGABYTES = 20;
const SECONDS_OF_WAITING = 15;
const POLL_MS = 2000;
const KINDS = { path: "In the bot's folder", upload: "Uploaded", url: "Address", site: "Site" };
const STATES = {
  read: ["In use", "good"],
  faulty: ["Has a fault", "bad"],
  checking: ["Being checked"],
  refused: ["Refused", "bad"],
  loading: ["Loading"],
  unused: ["Not in use", "bad"],
};

const list = (lines) =>
  h(
    "ul",
    {},
    lines.map((line) => h("li", {}, line)),
  );
const warningList = (warnings, noun = "warning") =>
  warnings.length > 0 && folded(count(warnings.length, noun), list(warnings));

function sourceEntry({ id, answerer, name, kind, state, refreshed, files, warnings, fault }) {
  const facts = [
    KINDS[kind],
    state === "unused" && ` for “${answerer}”`,
    files > 0 && `, ${count(files, kind === "site" ? "page" : "file")}`,
  ];
  const isPending = ["checking", "refused"].includes(state);
  const drop = isPending ? () => api("DELETE", `sources/${id}`) : () => remove("source", `sources/${id}`);
  return h(
    "li",
    {},
    h(
      "div.row.spread",
      {},
      h(
        "div",
        {},
        h("p", {}, h("strong", {}, name), " ", badge(...STATES[state])),
        soft(facts, refreshed && [". Refreshed ", when(refreshed)]),
      ),
      id && Object.assign(button("Remove", drop), { ariaLabel: `Remove ${name}` }),
    ),
    fault && banner(fault, "bad"),
    warningList(warnings),
  );
}

const sourceList = (sources) => h("ul.sources", {}, sources.map(sourceEntry));

// A line that starts with a space is a detail of the line above it.
function whatWasRead(lines) {
  const parts = [];
  for (const line of lines) {
    if (line.startsWith(" ")) parts.at(-1).details.push(line);
    else parts.push({ summary: line, details: [] });
  }
  return parts.map(({ summary, details }) => folded(summary, list(details)));
}

function adding({ name: answerer, takes }, refresh) {
  const refusal = h("div", { role: "alert" });
  const progress = h("div", { role: "status" });
  const checked = (send) => async (event) => {
    fill(refusal);
    fill(progress, soft("Checking it…"));
    await send().then(
      () => event.target.reset(),
      ({ message }) => fill(refusal, banner(`Not added. ${message}`, "bad")),
    );
    fill(progress);
    await refresh();
  };
  const file = h("input", { type: "file", required: true });
  const upload = async () => {
    const [chosen] = file.files;
    if (chosen.size > MOST_MEGABYTES * 1e6)
      throw new Error(`${chosen.name} is over ${MOST_MEGABYTES} MB. Split it into smaller files.`);
    const query = new URLSearchParams({ answerer, name: chosen.name, wait: SECONDS_OF_WAITING });
    notify(
      `${chosen.name} is uploaded. The list shows when it is in use.`,
      await undoable("POST", `sources/uploads?${query}`, chosen),
    );
  };
  const address = h("input", { type: "url", required: true, maxLength: 2000, placeholder: "https://" });
  const site = h("input", { type: "checkbox" });
  const add = () =>
    api("POST", `sources/addresses?wait=${SECONDS_OF_WAITING}`, {
      answerer,
      address: address.value,
      site: site.checked,
    });
  return folded(
    `Add a source to ${answerer}`,
    form(
      "Upload",
      checked(upload),
      field(`A file, up to ${MOST_MEGABYTES} MB. It replaces an upload of the same name`, file),
    ),
    form(
      "Add",
      checked(add),
      h("div.grow", {}, field("An address", address)),
      takes.includes("site") && h("label.tick", {}, site, " And the pages under it"),
    ),
    progress,
    refusal,
  );
}

// Only the part that has changed is drawn again, so that a form being filled in stays as it is.
function answererCard(first, refresh) {
  const standing = h("div.stack");
  const fetchAgain = async () => {
    await api("POST", "sources/refresh", { answerer: first.name });
    notify(`Every replica is fetching the addresses of ${first.name} again.`);
  };
  const refresher = button("Refresh now", fetchAgain);
  const heading = h("div.row.spread", {}, h("h2", {}, `${first.name} `, badge(first.type)), row(refresher));
  const made = card(null, heading, standing, first.takes.length > 0 && adding(first, refresh));
  let last;
  made.draw = (answerer) => {
    const current = JSON.stringify(answerer);
    if (current === last) return;
    last = current;
    const { fault, sources, warnings, read } = answerer;
    refresher.hidden = !sources.some(({ kind }) => ["url", "site"].includes(kind));
    fill(
      standing,
      fault && banner(fault, "bad"),
      sourceList(sources),
      warningList(warnings, "general warning"),
      whatWasRead(read),
    );
  };
  return made;
}

export async function sources() {
  const { answerers, unused } = await get("sources");
  const problem = h("div");
  const refresh = async () => {
    const { answerers, fault } = await get("sources");
    fill(
      problem,
      fault && banner(`The bot's files have a fault, so their last good version is in use.\n${fault}`, "bad"),
    );
    for (const answerer of answerers) cards.get(answerer.name)?.draw(answerer);
  };
  const cards = new Map(answerers.map((answerer) => [answerer.name, answererCard(answerer, refresh)]));
  await refresh();
  every(POLL_MS, problem, refresh);
  return [
    top("Sources"),
    soft(
      "A file in the bot's folder is read again as soon as it changes. What you add here is checked first, and every replica gets it.",
    ),
    problem,
    cards.size ? [...cards.values()] : card(null, empty("No answerer of this bot has sources.")),
    unused.length > 0 && card("Added to an answerer that is gone", sourceList(unused)),
  ];
}
