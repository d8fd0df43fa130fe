// The parts that pages are made of. Text only ever becomes text nodes, so none of it can be markup.

import { undoable } from "./api.js";
import { blocks } from "./markup.js";

const NOTICE_MS = 8000;
const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0);

// `kind` is a tag, with any classes after dots.
export function h(kind, properties, ...children) {
  const [tag, ...classes] = kind.split(".");
  const made = Object.assign(document.createElement(tag), properties);
  if (classes.length) made.classList.add(...classes);
  made.append(...nodes(children));
  return made;
}

export const fill = (parent, ...children) => parent.replaceChildren(...nodes(children));
export const card = (title, ...children) => h("section.card", {}, title && h("h2", {}, title), children);
export const row = (...children) => h("div.row", {}, children);
export const top = (title, ...tools) => h("div.row.spread", {}, h("h1", {}, title), row(tools));
export const soft = (...children) => h("p.soft", {}, children);
export const empty = (text) => h("p.empty", {}, text);
export const badge = (text, tone) => h(tone ? `span.badge.${tone}` : "span.badge", {}, text);
export const banner = (text, tone) => h(tone ? `p.banner.${tone}` : "p.banner", {}, text);
export const shownOnce = (secret) =>
  h("p.banner.good", {}, "Copy it now, as it is not shown again: ", h("code", {}, secret));
export const link = (href, ...children) => h("a", { href }, children);
export const field = (label, control) => h("label.field", {}, h("span", {}, label), control);
export const folded = (summary, ...children) =>
  h("details", {}, h("summary", {}, summary), h("div.stack", {}, children));
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
export const when = (time) =>
  h("time", { dateTime: time }, new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }));
export const bubble = (role, text, note) =>
  h(`div.bubble.${role}`, {}, note && h("small", {}, note), role === "user" ? text : blocks(text));
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export function select(options, value, onchange) {
  const entries = options.map(([value, label]) => h("option", { value }, label));
  const made = h("select", { onchange }, entries);
  made.value = value ?? options[0]?.[0];
  return made;
}

// A column whose name starts with "~" is named for screen readers alone.
export function table(name, columns, rows, ifEmpty = "Nothing yet.") {
  if (!rows.length) return empty(ifEmpty);
  const heading = (text) => {
    const isUnseen = !text || text.startsWith("~");
    return h("th", { scope: "col" }, isUnseen ? h("span.unseen", {}, text.slice(1) || "Change") : text);
  };
  const cell = (content) => h("td", {}, content);
  const body = rows.map((cells) => h("tr", {}, cells.map(cell)));
  const made = h("table", {}, h("thead", {}, h("tr", {}, columns.map(heading))), h("tbody", {}, body));
  return h("div.scroll", { tabIndex: 0, role: "group", ariaLabel: name }, made);
}

let fading;
// A notice that can be undone stays until the next one, so that nobody has to hurry.
export function notify(text, undo) {
  const notice = document.getElementById("notice");
  const takeBack = async () => {
    await undo();
    notify("Undone.");
    reload();
  };
  fill(notice, h("span", {}, text), undo && [button("Undo", takeBack), button("Close", () => fill(notice))]);
  clearTimeout(fading);
  if (!undo) fading = setTimeout(() => fill(notice), NOTICE_MS);
}

// Runs one at a time, and shows what goes wrong.
// The second click of a double click is dropped, as by then another button may be under the pointer.
export function guarded(act) {
  let isBusy = false;
  return async (event) => {
    event?.preventDefault();
    if (isBusy || event?.detail > 1) return;
    isBusy = true;
    try {
      await act(event);
    } catch (error) {
      notify(error.message);
    }
    isBusy = false;
  };
}

export const button = (label, act, kind = "button") => h(kind, { type: "button", onclick: guarded(act) }, label);

export function form(label, act, ...fields) {
  const isFirstClick = (event) => event.detail < 2; // returning false keeps a double click from submitting twice
  return h("form.row", { onsubmit: guarded(act) }, fields, h("button.primary", { onclick: isFirstClick }, label));
}

export const reload = () => dispatchEvent(new HashChangeEvent("hashchange"));

export async function remove(noun, path) {
  notify(`The ${noun} is removed.`, await undoable("DELETE", path));
  reload();
}

export function go(page, query) {
  const given = Object.entries(query).filter(([, value]) => value);
  const hash = `#${page}?${new URLSearchParams(given)}`;
  if (hash === location.hash) reload();
  else location.hash = hash;
}

// Calls `refresh` again and again, for as long as the element is on the page.
export function every(ms, element, refresh) {
  setTimeout(async () => {
    if (!element.isConnected) return;
    await refresh().catch(() => {});
    every(ms, element, refresh);
  }, ms);
}

// Draws again only when the data differs, so that focus and open details stay as they are.
// What could not be renewed is not left on show, where it would pass for the present.
export async function live(ms, load, draw, ifUnknown = "This could not be brought up to date. The page keeps trying.") {
  const holder = h("div.stack");
  let last;
  holder.refresh = async () => {
    const data = await load();
    const current = JSON.stringify(data);
    if (current === last) return;
    last = current;
    fill(holder, draw(data));
  };
  await holder.refresh();
  const showFailure = (error) => {
    if (error.message === last) return;
    last = error.message;
    fill(holder, h("p.banner.bad", { role: "alert" }, `${error.message} ${ifUnknown}`));
  };
  every(ms, holder, () => holder.refresh().catch(showFailure));
  return holder;
}
