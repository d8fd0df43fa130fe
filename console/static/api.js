// The server's routes, with the operator's token. It lasts as long as the tab.

const KEY = `tertulia operator ${location.pathname}`;

export const token = {
  get: () => sessionStorage.getItem(KEY),
  set: (value) => sessionStorage.setItem(KEY, value),
  clear: () => sessionStorage.removeItem(KEY),
};

async function send(method, path, body) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(`v1/${path}`, {
    method,
    body: isJson ? JSON.stringify(body) : body,
    cache: "no-store",
    headers: { Authorization: `Bearer ${token.get()}`, "Content-Type": isJson ? "application/json" : "application/octet-stream" },
  }).catch(() => Promise.reject(new Error("The server cannot be reached.")));
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ detail: `The server answered ${response.status}.` }));
  throw Object.assign(new Error(problem.detail), problem, { status: response.status });
}

export async function api(method, path, body) {
  const text = await (await send(method, path, body)).text();
  return text ? JSON.parse(text) : null;
}

export const get = (path) => api("GET", path);

// A plain link could not carry the token.
export async function download(path, name) {
  const href = URL.createObjectURL(await (await send("GET", path)).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
