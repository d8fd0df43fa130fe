import { api, get, me } from "./api.js";
import { button, card, field, fill, form, h, select, shownOnce, soft, table, top, when } from "./ui.js";

const ROLES = { agent: "Agent", editor: "Editor", admin: "Admin" };
const HELP =
  "An agent has hand-offs and conversations. An editor also has content and prompts. An admin has everything, as the operator's token does.";
const SHOWN_CHANGES = 100;

export async function staff() {
  const list = h("div");
  const log = h("div");
  const made = h("div", { role: "status" });
  const name = h("input", { required: true, maxLength: 60, autocomplete: "off" });
  const role = select(Object.entries(ROLES));

  async function revoke(member) {
    const whose = member.id === me.id ? "your own" : `${member.name}'s`;
    if (!confirm(`Revoke ${whose} token? It stops working at once.`)) return;
    await api("DELETE", `staff/${member.id}`);
    await refresh();
  }

  async function refresh() {
    const [{ staff }, { changes }] = await Promise.all([get("staff"), get("staff/changes")]);
    const members = staff.map((each) => [
      each.name,
      ROLES[each.role],
      when(each.time),
      button("Revoke", () => revoke(each)),
    ]);
    const latest = changes.slice(0, SHOWN_CHANGES).map(({ time, by, did }) => [when(time), by, did]);
    fill(list, table("Members of staff", ["Name", "Role", "Added", "~Actions"], members, "Nobody has been added yet."));
    fill(log, table("Latest changes", ["When", "Who", "What"], latest, "Nothing has been changed yet."));
    fill(made);
  }

  async function add() {
    const { token } = await api("POST", "staff", { name: name.value, role: role.value });
    await refresh();
    fill(made, shownOnce(token));
    name.value = "";
  }

  await refresh();
  const adding = form("Add", add, field("Name that visitors see", name), field("Role", role));
  return [top("Staff"), soft(HELP), card(null, list, adding, made), card("Changes", log)];
}
