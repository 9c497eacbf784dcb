// The site's service worker: it keeps a whole edition, and only then gives up the one before.
// `edition` is put above this by offline.py. JupyterLite's worker, with from_cache.js, answers.
importScripts("lite/service-worker.js");

const OURS = `playa-site:1:${registration.scope}:`;
const LIST = "offline-list.json";
const AT_ONCE = 4;

async function keepEdition() {
  const before = (await (await caches.match(LIST))?.json()) ?? {};
  const cache = await caches.open(OURS + edition.name);
  const waiting = Object.entries(edition.files);
  const lane = async () => {
    while (waiting.length) {
      const [name, digest] = waiting.pop();
      if (await cache.match(name)) continue;
      await cache.put(name, (before[name] === digest && (await caches.match(name))) || (await download(name)));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  await cache.put(LIST, new Response(JSON.stringify(edition.files)));
}

async function download(name) {
  const reply = await fetch(name, { cache: "no-cache" });
  // The site may be half copied. The browser tries again at a later visit.
  const isStale = name.endsWith(".html") && !(await reply.clone().text()).includes(edition.name);
  if (!reply.ok || isStale) throw new Error(`${name} is not there yet.`);
  // A page cannot be opened from a reply that was redirected.
  return new Response(reply.body, { headers: { "Content-Type": reply.headers.get("Content-Type") } });
}

async function dropOthers() {
  const names = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== OURS + edition.name);
  await Promise.all(names.map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(keepEdition()));
addEventListener("activate", (event) => event.waitUntil(dropOthers()));
