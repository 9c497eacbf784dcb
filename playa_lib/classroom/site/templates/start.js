const plan = JSON.parse(document.getElementById("plan").textContent);
const site = new URL(plan.root, location).pathname;
const lite = `${site}lite/`;

// Shares of the bar: downloading Python, starting it, and running the cells.
const [DOWNLOADED, STARTED] = [0.6, 0.85];
let progress = 0;

function showProgress(share) {
  progress = share;
  document.querySelector("#loading progress")?.setAttribute("value", share);
}

// Takes the page's notice away once `work` is done, or has it say what went wrong.
async function whileLoading(work) {
  const notice = document.getElementById("loading");
  const slowly = setTimeout(() => notice.querySelector("#loading-slowly").removeAttribute("hidden"), 90000);
  showProgress(progress);
  try {
    await work();
    notice.remove();
  } catch (error) {
    console.error(error);
    if (notice.isConnected) fail(error.cause === "download" ? "download" : "old");
  }
  clearTimeout(slowly);
}

// Starts JupyterLite without the plugins named.
async function start(disabledExtensions) {
  if (await isOutOfDate()) await new Promise(() => location.reload());
  const [app] = await Promise.all([startApp(disabledExtensions), downloadPython()]);
  return app;
}

// The rest of the site is fetched once Python has had the network to itself (see offline.js).
function keepOffline() {
  navigator.serviceWorker?.register(`${site}offline.js`).catch(console.error);
}

navigator.serviceWorker?.ready.then(() => document.body.classList.add("is-kept"));
// A new edition has arrived. A page that is in use goes on until it is left.
if (navigator.serviceWorker?.controller) {
  navigator.serviceWorker.oncontrollerchange = () => progress < STARTED && document.getElementById("loading") && location.reload();
}

// The browser may have kept last term's page. One reload is tried for each new edition.
async function isOutOfDate() {
  try {
    const edition = await (await fetch(`${site}edition.json`, { cache: "no-cache" })).json();
    if (edition === plan.edition || history.state?.edition === edition) return false;
    history.replaceState({ edition }, "");
    await fetch(location.href, { cache: "reload" });
    return true;
  } catch {
    return false;
  }
}

// The kernel's worker reports nothing, so its files are fetched here, and it finds them cached.
async function downloadPython() {
  const sizes = Object.entries(plan.kernel.sizes);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  const download = async ([name]) => {
    const reply = await fetch(lite + name);
    const reader = reply.body.getReader();
    const chunks = [];
    for (let chunk; (chunk = (await reader.read()).value); ) {
      chunks.push(chunk);
      showProgress(progress + (DOWNLOADED * chunk.length) / total);
    }
    if (!reply.ok) throw new Error(`${name}: ${reply.status}`);
    return name.endsWith(".wasm") && new Blob(chunks).arrayBuffer();
  };
  const files = await Promise.all(sizes.map(download)).catch((error) => {
    throw new Error(error, { cause: "download" });
  });
  if (!WebAssembly.validate(files.find(Boolean))) throw new Error("This browser cannot run Pyodide.");
}

async function startApp(disabledExtensions) {
  const { pyodide, lock, packages } = plan.kernel;
  document.getElementById("jupyter-config-data").textContent = JSON.stringify({
    ...plan.config,
    appUrl: `/${plan.app}`,
    baseUrl: lite,
    fullStaticUrl: `${lite}build`,
    fullLabextensionsUrl: `${lite}extensions`,
    settingsUrl: `${lite}build/schemas`,
    mode: "multiple-document",
    disabledExtensions,
    litePluginSettings: {
      "@jupyterlite/pyodide-kernel-extension:kernel": {
        pyodideUrl: lite + pyodide,
        disablePyPIFallback: true,
        loadPyodideOptions: { lockFileURL: lite + lock, packages },
      },
    },
  });
  await new Promise((resolve, reject) => {
    const src = `${lite}build/${plan.app}/bundle.js?${plan.config.appVersion}`;
    const onerror = () => reject(new Error(src, { cause: "download" }));
    document.head.append(Object.assign(document.createElement("script"), { src, onerror }));
    addEventListener("unhandledrejection", (e) => e.reason?.name === "ChunkLoadError" && onerror());
    const isThere = () => (window.jupyterapp ? resolve() : setTimeout(isThere, 20));
    isThere();
  });
  await jupyterapp.started;
  return jupyterapp;
}
