import { api, get } from "./api.js";
import { exportButtons } from "./taught.js";
import { llmCall, outcome, timeline } from "./timeline.js";
import {
  badge,
  banner,
  bubble,
  button,
  card,
  count,
  field,
  fill,
  folded,
  form,
  go,
  h,
  link,
  notify,
  reload,
  row,
  select,
  soft,
  table,
  top,
  when,
} from "./ui.js";

const NAMES = [
  ["correction", "Correction"],
  ["redirection", "Redirection"],
  ["completion", "Completion"],
  ["understanding", "Understanding"],
];
const TYPING_PAUSE_MS = 300;
const DIFF_KINDS = { "+": "span.good", "-": "span.bad" };

function editor(value, onchange) {
  const numbers = h("pre", { ariaHidden: "true" });
  const area = h("textarea", { value, spellcheck: false, wrap: "off", ariaLabel: "Template" });
  const mark = (faultyLine) => {
    const lineNumbers = area.value.split("\n").map((_, index) => index + 1);
    const shown = lineNumbers.map((number) => h(number === faultyLine ? "span.bad" : "span", {}, number));
    fill(numbers, shown);
  };
  area.onscroll = () => {
    numbers.scrollTop = area.scrollTop;
  };
  area.oninput = () => {
    mark();
    onchange();
  };
  mark();
  return { area, mark, element: h("div.editor", {}, numbers, area) };
}

const faultText = ({ errors, message }) =>
  errors?.[0]?.line ? `Line ${errors[0].line}: ${errors[0].detail}` : message;

const warnings = (prompt) => prompt.warnings.map((warning) => banner(`Warning: ${warning}`));

function vettingReport({ cases, calls, changed, obstacle }) {
  if (obstacle) return soft(`${obstacle} Try again in a minute.`);
  if (!cases) return soft("No case was run: the server has no LLM, or the bot has no cases for this prompt.");
  const better = changed.filter(({ gain }) => gain > 0).length;
  const cells = ({ text, expected, before, after, gain }) => [
    gain > 0 ? badge("Better", "good") : badge("Worse", "bad"),
    text,
    expected ?? "(decline)",
    before,
    after,
  ];
  return [
    h(
      "p",
      {},
      `${count(cases, "case")}: ${better} better, ${changed.length - better} worse.`,
      !calls && " None used this prompt, so they say nothing of it.",
    ),
    changed.length > 0 &&
      table("Cases that changed", ["~Change", "Message", "Expected", "Before", "With the draft"], changed.map(cells)),
  ];
}

function trialChat(path, draft) {
  const log = h("div.stack", { role: "log" });
  const text = h("input", { required: true, maxLength: 4000, autocomplete: "off" });
  let memory;
  const say = async () => {
    const tried = await api("POST", `${path}/trial`, { template: draft(), text: text.value, memory });
    const { trace } = tried;
    memory = tried.memory;
    log.append(
      bubble("user", trace.text),
      ...trace.replies.map((reply) => bubble("assistant", reply)),
      folded(outcome(trace), timeline(trace)),
    );
    text.value = "";
  };
  const again = button("Start again", () => {
    memory = undefined;
    fill(log);
  });
  return card("Trial chat on the draft", log, form("Try", say, h("div.grow", {}, field("Message", text))), again);
}

function history(versions, restore) {
  const diffLine = (line) => h(DIFF_KINDS[line[0]] ?? "span", {}, line);
  return versions.map(({ version, time, note, by, diff }, index) => {
    const title = h("strong", {}, version ? `Version ${version} ` : "The file");
    const published = time && h("span.soft", {}, when(time), by && `, by ${by}`);
    const label = version ? `Roll back to ${version}` : "Roll back to the file";
    const action = index === 0 ? badge("In use", "good") : button(label, () => restore(version));
    return [
      h("div.row.spread", {}, h("p", {}, title, published, ` ${note}`), action),
      diff.length > 0 && folded("What changed", h("pre", {}, diff.map(diffLine))),
    ];
  });
}

export async function prompts(query) {
  const { name = "redirection", conversation, turn } = query;
  const path = `prompts/${encodeURIComponent(name)}`;
  let prompt = await get(path);
  // A draft outlasts a reload, with the version that it began from, so that a conflict is still noticed.
  const kept = `tertulia draft ${location.pathname} ${name}`;
  let { template, version } = JSON.parse(sessionStorage.getItem(kept)) ?? prompt;
  const standing = h("p");
  const fault = h("div", { role: "alert" });
  const preview = h("div.stack");
  const verdict = h("div.stack", { role: "status" });
  const versions = h("div.stack");
  const note = h("input", { maxLength: 200 });
  let typing;
  const { area, mark, element } = editor(template, () => {
    sessionStorage.setItem(kept, JSON.stringify({ template: area.value, version }));
    fill(verdict);
    clearTimeout(typing);
    typing = setTimeout(render, TYPING_PAUSE_MS);
  });

  async function render(ask = false) {
    const sent = area.value;
    const result = await api("POST", `${path}/preview`, { template: sent, conversation, turn, ask }).catch(
      (error) => error,
    );
    if (sent !== area.value) return;
    mark(result.errors?.[0]?.line);
    if (result instanceof Error) {
      fill(fault, banner(faultText(result), "bad"));
    } else {
      fill(fault, warnings(result));
      fill(preview, llmCall(result));
    }
    if (ask && result.output === null && !result.error) notify("The server has no LLM.");
  }

  async function refresh() {
    prompt = await get(path);
    fill(
      standing,
      badge(prompt.from_file ? "The file is in use" : `Version ${prompt.version} is in use, in place of the file`),
    );
    const stored = await get(`${path}/versions`);
    fill(versions, history(stored.versions, restore));
  }

  async function restore(to) {
    const isEdited = area.value !== prompt.template;
    const restored = await api("POST", `${path}/rollback`, { to, version: prompt.version }).finally(refresh);
    if (!isEdited) area.value = restored.template;
    version = restored.version;
    fill(verdict, banner("Rolled back.", "good"));
    await Promise.all([refresh(), render()]);
  }

  async function publish(force) {
    const body = { template: area.value, version, note: note.value, force };
    try {
      const send = () => api("PUT", `${path}?wait=0.5`, body);
      let result = await send();
      while (result.state === "running") {
        const progress = h("progress", { max: result.total, value: result.done });
        fill(verdict, field("Running the cases on old and new", progress));
        result = await send();
      }
      version = result.version;
      sessionStorage.removeItem(kept);
      fill(
        verdict,
        banner(`Published as version ${version}.`, "good"),
        result.vetting && vettingReport(result.vetting),
      );
    } catch (error) {
      const held = error.vetting && [
        vettingReport(error.vetting),
        button("Publish it all the same", () => publish(true)),
      ];
      const keepDraft = () => {
        version = prompt.version;
        fill(verdict);
      };
      const overtaken = error.status === 409 && !held && button("I have read it: keep my draft", keepDraft);
      const cause = error.vetting?.obstacle ? "the draft could not be checked" : "the draft is worse";
      fill(
        verdict,
        banner(held ? `Held back: ${cause}.` : `Not published. ${faultText(error)}`, "bad"),
        held,
        overtaken,
      );
    }
    await refresh();
  }

  await Promise.all([refresh(), render()]);
  const discard = button("Discard the draft", () => {
    sessionStorage.removeItem(kept);
    reload();
  });
  const publishing = form("Publish", () => publish(false), h("div.grow", {}, field("What changed", note)), discard);
  const variables = Object.entries(prompt.variables).map(([variable, sample]) => [
    h("code", {}, variable),
    JSON.stringify(sample, null, 1),
  ]);
  const source = conversation
    ? soft(
        "On ",
        link(`#conversation?${new URLSearchParams({ id: conversation, turn })}`, `turn ${turn} of a conversation`),
        ".",
      )
    : soft("On the samples. To use a real turn, open it under ", link("#conversations", "Conversations"), ".");
  const showPrompt = (event) => go("prompts", { ...query, name: event.target.value });
  const asking = button("Ask the LLM", () => render(true));
  const editing = [
    card("Draft", standing, element, fault, publishing, verdict),
    card("Versions", versions, row(exportButtons())),
  ];
  const trying = [
    card("Variables", table("Variables", ["Name", "Sample"], variables)),
    card("Preview", source, preview, asking),
    trialChat(path, () => area.value),
  ];
  return [
    top("Prompts", field("Prompt", select(NAMES, name, showPrompt))),
    h("div.split", {}, h("div.stack", {}, editing), h("div.stack", {}, trying)),
  ];
}
