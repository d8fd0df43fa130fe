import { api, get } from "./api.js";
import { button, card, field, fill, form, h, shownOnce, soft, table, top, when } from "./ui.js";

export async function keys() {
  const list = h("div");
  const made = h("div", { role: "status" });
  const name = h("input", { required: true, maxLength: 100 });
  const revoke = (id) => async () => {
    if (!confirm("Revoke this key? Clients that use it will stop working.")) return;
    await api("DELETE", `keys/${id}`);
    await refresh();
  };
  const refresh = async () => {
    const { keys } = await get("keys");
    const rows = keys.map(({ id, name, time }) => [name, when(time), button("Revoke", revoke(id))]);
    fill(list, table("Keys", ["Name", "Made", "~Actions"], rows, "No keys yet."));
    fill(made);
  };
  const make = async () => {
    const { key } = await api("POST", "keys", { name: name.value });
    await refresh();
    fill(made, shownOnce(key));
    name.value = "";
  };
  await refresh();
  const help = soft(
    `A key lets an OpenAI client talk to the assistant at ${new URL("v1", location.href)}, and opens nothing else.`,
  );
  return [top("API keys"), help, card(null, list, form("Make a key", make, field("What it is for", name)), made)];
}
