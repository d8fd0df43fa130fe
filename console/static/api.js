// The server's routes, with the token of whoever signed in. It lasts as long as the tab.

const KEY = `tertulia operator ${location.pathname}`;
const POLL_DEADLINE_MS = 8000;
const DOWNLOAD_LIFE_MS = 60000;

export const token = {
  get: () => sessionStorage.getItem(KEY),
  set: (value) => sessionStorage.setItem(KEY, value),
  clear: () => sessionStorage.removeItem(KEY),
};

async function send(method, path, body, signal) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(`v1/${path}`, {
    method,
    body: isJson ? JSON.stringify(body) : body,
    cache: "no-store",
    signal,
    headers: {
      Authorization: `Bearer ${token.get()}`,
      "Content-Type": isJson ? "application/json" : "application/octet-stream",
    },
  }).catch(() => Promise.reject(new Error("The server cannot be reached.")));
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ detail: `The server answered ${response.status}.` }));
  throw Object.assign(new Error(problem.detail), problem, { status: response.status });
}

export async function api(method, path, body, signal) {
  const response = await send(method, path, body, signal);
  const text = await response.text();
  return text ? JSON.parse(text) : null;
}

// For a change that can be taken back. It gives the function that does so.
export async function undoable(method, path, body) {
  const response = await send(method, path, body);
  const id = response.headers.get("Undo");
  return () => api("POST", `undo/${id}`);
}

export const get = (path) => api("GET", path);

// For what is asked again and again, so that a server which hangs counts as one that is down.
export const poll = (path) => api("GET", path, undefined, AbortSignal.timeout(POLL_DEADLINE_MS));

// Who is signed in. A route is written as in roles.py, such as "GET /review".
export const me = { routes: [] };
export const may = (route) => me.role === "admin" || me.routes.includes(route);

// A plain link could not carry the token.
export async function download(path, name) {
  const response = await send("GET", path);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}
