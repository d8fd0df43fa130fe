// Signing in, and moving between pages. A page is an async function from its query to its elements.

import { answer } from "./answer.js";
import { api, may, me, poll, token } from "./api.js";
import { benchmarks, report } from "./benchmarks.js";
import { conversation, conversations } from "./conversations.js";
import { handoffs } from "./handoffs.js";
import { keys } from "./keys.js";
import { outbox } from "./outbox.js";
import { overview } from "./overview.js";
import { prompts } from "./prompts.js";
import { records } from "./records.js";
import { review } from "./review.js";
import { sources } from "./sources.js";
import { staff } from "./staff.js";
import { answers, labels, readings } from "./taught.js";
import { trying } from "./trying.js";
import { badge, banner, every, field, fill, form, guarded, h, newId, soft } from "./ui.js";

const PAGES = {
  overview,
  conversations,
  conversation,
  review,
  labels,
  answers,
  answer,
  readings,
  try: trying,
  sources,
  prompts,
  benchmarks,
  report,
  handoffs,
  records,
  outbox,
  keys,
  staff,
};
const MENU = {
  overview: "Overview",
  conversations: "Conversations",
  review: "Review",
  answers: "Answers",
  try: "Try it",
  sources: "Sources",
  prompts: "Prompts",
  benchmarks: "Benchmarks",
  handoffs: "Hand-offs",
  records: "Records",
  outbox: "Outbox",
  keys: "API keys",
  staff: "Staff",
};
// A page is for the roles that may GET /ITS-NAME, or the route that is given here.
const ROUTES = { prompts: "prompts/{name}", benchmarks: "runs", try: "overview" };
const PARENTS = {
  conversation: "conversations",
  labels: "answers",
  answer: "answers",
  readings: "answers",
  report: "benchmarks",
};
const WATCH_MS = 5000;
const main = document.getElementById("main");
const side = document.getElementById("side");
const nav = document.getElementById("nav");
const available = document.getElementById("available");
const who = document.getElementById("who");
const counts = { handoffs: h("span"), outbox: h("span") };
sessionStorage["tertulia presence"] ??= `presence/${newId()}`;
const presence = sessionStorage["tertulia presence"];
available.checked = sessionStorage["tertulia available"] === "true";
const REFUSED = "That is not the operator's token, nor that of a member of staff.";
let latest = 0;

const mayOpen = (page) => may(`GET /${ROUTES[page] ?? page}`);
const isRefusal = (error) => [401, 403].includes(error.status);

function signIn(problem) {
  token.clear();
  side.hidden = true;
  const input = h("input", { type: "password", required: true, autocomplete: "current-password", size: 28 });
  const enter = () => {
    token.set(input.value.trim());
    return show();
  };
  const help = soft(
    "The server shows the operator's token when it starts, or takes it from TERTULIA_OPERATOR_TOKEN. An admin gives staff their own.",
  );
  const refusal = problem && h("p.banner.bad", { role: "alert" }, problem);
  const entry = form("Sign in", enter, field("Operator's token, or your own", input));
  fill(main, h("div.card", { id: "sign-in" }, h("h1", {}, "Tertulia console"), refusal, entry, help));
  input.focus();
}

async function contentOf(name, query) {
  if (!mayOpen(PARENTS[name] ?? name))
    return [h("h1", {}, "Not for your role"), banner(`An ${me.role} cannot open this page. Ask an admin.`)];
  try {
    return await PAGES[name](Object.fromEntries(new URLSearchParams(query)));
  } catch (error) {
    return [h("h1", {}, "This page did not load"), banner(error.message, "bad")];
  }
}

async function show() {
  if (!token.get()) return signIn();
  const mine = ++latest;
  try {
    Object.assign(me, await poll("staff/me"));
  } catch (error) {
    if (isRefusal(error)) return signIn(REFUSED);
    if (side.hidden) return signIn(error.message);
  }
  const [asked, query] = location.hash.slice(1).split("?");
  const home = mayOpen("overview") ? "overview" : "handoffs";
  const name = Object.hasOwn(PAGES, asked) ? asked : home;
  const content = await contentOf(name, query);
  if (mine !== latest) return;
  side.hidden = false;
  who.textContent = `${me.name}, ${me.role}`;
  const current = PARENTS[name] ?? name;
  const entry = ([page, label]) =>
    h("a", { href: `#${page}`, ariaCurrent: page === current ? "page" : null }, label, counts[page]);
  const allowed = Object.entries(MENU).filter(([page]) => mayOpen(page));
  fill(nav, allowed.map(entry));
  fill(main, content);
  document.title = `${main.querySelector("h1").textContent} · Tertulia`;
  (main.querySelector("[autofocus]") ?? main).focus({ preventScroll: true });
  keepWatch().catch(() => {}); // it is tried again in a moment
}

function tally(number, meaning, tone) {
  const shown = badge([number, h("span.unseen", {}, ` ${meaning}`)], tone);
  return number > 0 && Object.assign(shown, { title: `${number} ${meaning}` });
}

async function keepWatch() {
  if (side.hidden) return;
  try {
    const { visitors, messages, posts } = await poll("waiting");
    fill(counts.handoffs, tally(visitors, "waiting", "bad"), tally(messages, "left a message"));
    fill(counts.outbox, tally(posts, "given up", "bad"));
  } catch (error) {
    return isRefusal(error) ? signIn(REFUSED) : fill(counts.handoffs, badge("unknown", "bad"));
  }
  if (available.checked) await api("PUT", presence);
}

available.onchange = guarded(() => {
  sessionStorage["tertulia available"] = available.checked;
  return api(available.checked ? "PUT" : "DELETE", presence);
});
document.getElementById("sign-out").onclick = () => {
  available.checked = false;
  sessionStorage["tertulia available"] = false;
  api("DELETE", presence).catch(() => {});
  signIn();
};
addEventListener("hashchange", (event) => {
  if (event.newURL) scrollTo(0, 0); // the event of `reload` has none, and keeps the place on the page
  show();
});
every(WATCH_MS, main, keepWatch);
show();
