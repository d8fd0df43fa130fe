// Bookings whose row has left its table.

import { api, get } from "./api.js";
import { button, card, count, field, fill, form, guarded, h, notify, reload, row, select, soft, table } from "./ui.js";

const TITLE = "Bookings whose row is gone";
const LONGEST_SEARCH = 200;
const pathOf = ({ answerer }, ...parts) => ["orphans", answerer, ...parts].map(encodeURIComponent).join("/");
const holder = ({ values }) => [values.name, values.email].filter(Boolean).join(", ") || "No name given";

function done(text) {
  notify(text);
  reload();
}

async function chooser(orphan) {
  const like = h("input", { type: "search", value: orphan.title.slice(0, LONGEST_SEARCH), maxLength: LONGEST_SEARCH });
  const choice = Object.assign(select([]), { required: true });
  let rows = [];
  let latest = 0;
  const search = async () => {
    const mine = ++latest;
    const { destinations } = await get(
      `${pathOf(orphan, "destinations")}?${new URLSearchParams({ like: like.value })}`,
    );
    if (mine !== latest) return;
    rows = destinations;
    const option = ({ label, left }, value) =>
      h("option", { value, disabled: left !== null && left < orphan.seats }, label, left !== null && ` (${left} left)`);
    fill(
      choice,
      h("option", { value: "" }, rows.length ? "Choose a row" : "No row is open for booking"),
      rows.map(option),
    );
  };
  const move = async () => {
    const { table, row, label } = rows[choice.value];
    await api("POST", pathOf(orphan, orphan.id, "move"), { table, row });
    done(`The booking was moved to ${label}.`);
  };
  like.oninput = (event) => guarded(search)(event);
  await search();
  return [
    h("h3", {}, `${count(orphan.seats, "seat")} of ${holder(orphan)}`),
    form("Move the booking", move, field("Find a row", like), field("Move to", choice)),
  ];
}

export async function orphansCard() {
  const { orphans } = await get("orphans");
  if (!orphans.length) return null;
  const moving = h("div.stack");
  const choose = (orphan) => async () => {
    fill(moving, await chooser(orphan));
    moving.querySelector("select").focus();
  };
  const cancel = (orphan) => async () => {
    if (!confirm(`Cancel the booking of ${holder(orphan)} at ${orphan.title}?`)) return;
    await api("DELETE", pathOf(orphan, orphan.id));
    done("The booking was cancelled.");
  };
  const cells = (orphan) => [
    orphan.answerer,
    [orphan.title, orphan.values.date, orphan.values.time].filter(Boolean).join(", "),
    holder(orphan),
    orphan.seats,
    row(button("Move…", choose(orphan)), button("Cancel", cancel(orphan))),
  ];
  const help = soft(
    "Their row was deleted, or changed too much to be recognised. Tertulia does not tell the visitor when you move or cancel one.",
  );
  return card(
    TITLE,
    help,
    table("Bookings to move or cancel", ["Answerer", "Booked for", "Visitor", "Seats", "~Actions"], orphans.map(cells)),
    moving,
  );
}
