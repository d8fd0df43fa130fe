import { api, download, get } from "./api.js";
import { orphansCard } from "./orphans.js";
import { button, card, count, field, go, link, reload, select, soft, table, top, when } from "./ui.js";

export async function records(query) {
  const { tables } = await get("records");
  const { table: name = tables[0], offset = 0 } = query;
  const path = `records/${encodeURIComponent(name)}`;
  const start = Number(offset);
  const { total, columns, records } = await get(`${path}?offset=${start}`);
  const next = start + records.length;
  const erase = (id) => async () => {
    if (!confirm("Erase this record for good?")) return;
    await api("DELETE", `${path}/${encodeURIComponent(id)}`);
    reload();
  };
  const cells = ({ id, time, values, conversation }) => [
    conversation ? link(`#conversation?id=${conversation}`, when(time)) : when(time),
    ...columns.map((column) => [values[column] ?? ""].flat().join(", ")),
    button("Erase", erase(id)),
  ];
  const choices = tables.map((each) => [each, each === "@messages" ? "Messages left for a person" : each]);
  const choice = select(choices, name, (event) => go("records", { table: event.target.value }));
  return [
    top(
      "Records",
      field("Table", choice),
      button("Export as CSV", () => download(`${path}.csv`, `${name.replace("@", "")}.csv`)),
    ),
    await orphansCard(),
    card(
      null,
      total > 0 && soft(count(total, "record")),
      table("Records", ["Recorded", ...columns, "~Actions"], records.map(cells), "Nothing has been recorded here yet."),
      total > next && button("Older", () => go("records", { table: name, offset: next })),
    ),
  ];
}
