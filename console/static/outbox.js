// Posts that were given up.

import { api, get } from "./api.js";
import { badge, button, card, count, go, h, notify, reload, row, soft, table, top, when } from "./ui.js";

const OVERTAKEN = "A later post of this visitor has been delivered, and this one could undo it. Send it anyway?";
const HELP =
  "A post is given up when its server refuses it, or after three days of failures. It is sent again to its answerer's present submit.url, and a notification to the address that now has its place in notify.";

function done(text) {
  notify(text);
  reload();
}

async function send({ id, overtaken }) {
  if (overtaken && !confirm(OVERTAKEN)) return;
  await api("POST", `outbox/${id}/send`);
  done("The post is being sent again. If it is given up once more, it returns here.");
}

async function sendAll() {
  const { queued } = await api("POST", "outbox/send");
  done(`Sending ${count(queued, "post")} again. Any that were overtaken or erased stay here.`);
}

async function discard({ id }) {
  if (!confirm("Discard this post for good?")) return;
  await api("DELETE", `outbox/${id}`);
  done("The post was discarded.");
}

function contents({ values }) {
  if (!values) return soft("Erased with its visitor.");
  return Object.entries(values).map(([name, value]) => h("div", {}, `${name}: ${[value].flat().join(", ")}`));
}

const cells = (post) => [
  when(post.time),
  [h("div", {}, post.answerer), soft(post.server)],
  contents(post),
  [h("div", {}, post.problem), post.overtaken && badge("Overtaken by a later post", "bad")],
  row(
    post.values && button("Send again", () => send(post)),
    button("Discard", () => discard(post)),
  ),
];

export async function outbox({ offset = 0 }) {
  const start = Number(offset);
  const { waiting, given_up, posts } = await get(`outbox?offset=${start}`);
  const next = start + posts.length;
  return [
    top("Outbox", given_up > 0 && button("Send all again", sendAll)),
    soft(`${count(waiting, "post")} still being tried, and ${given_up.toLocaleString("en")} given up.`),
    card(
      "Given up",
      soft(HELP),
      table(
        "Posts that were given up",
        ["Made", "Answerer and server", "Values", "Why", "~Actions"],
        posts.map(cells),
        "No post has been given up.",
      ),
      given_up > next && button("Older", () => go("outbox", { offset: next })),
    ),
  ];
}
