// Goes before JupyterLite's own worker. The oldest cache is asked first, and it is the whole one.
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || pathname.endsWith("/service-worker-heartbeat")) return;
  const address = origin + pathname.replace(/\/$/, "/index.html");
  // Some web hosts take the ".html" off.
  const kept = async () => (await caches.match(address)) ?? (await caches.match(`${address}.html`));
  event.respondWith(kept().then((reply) => reply ?? fetch(event.request)));
});
