const WIDGET = "application/vnd.jupyter.widget-view+json";
const UNWANTED = [
  // It would run code that it finds in the page's address.
  "@jupyterlite/repl-extension:console",
  "@jupyterlite/repl-extension:share",
  "@jupyterlite/application-extension:service-worker-manager",
  "@jupyterlab/codemirror-extension:commands",
  // Its keys are meant for a console, and would be taken from the games.
  "@jupyterlab/shortcuts-extension",
];

// A console that nobody sees supplies the kernel and the widget manager.
async function startPython() {
  // JupyterLite would rename the tab, and say that the page is in English.
  Object.defineProperty(document, "title", { get: () => document.querySelector("title").text, set() {} });
  Object.defineProperty(document.documentElement, "lang", { get: () => document.documentElement.dataset.language, set() {} });
  const app = await start(UNWANTED);
  const panel = await app.commands.execute("console:create", { kernelPreference: { name: "python" } });
  const { sessionContext, rendermime } = panel.console;
  await sessionContext.ready;
  const { kernel } = sessionContext.session;
  await kernel.info;
  // Each widget's comm would listen for a restart for ever, and so keep its canvas from being freed.
  kernel.statusChanged.connect = () => false;
  showProgress(STARTED);
  const run = async (code) => {
    const [outputs, request] = [[], kernel.requestExecute({ code, stop_on_error: false })];
    request.onIOPub = ({ content }) => void outputs.push(content);
    await request.done;
    return outputs;
  };
  return { run, rendermime };
}

// `left` aborts when the pupil goes to another page, whose cells then follow in the same Python.
async function runCells(main, { run, rendermime }, left) {
  if (left.aborted) return;
  const page = JSON.stringify(main.dataset.page ?? "notebooks/start");
  await run(`from playa_lib.classroom.page_turning import turn_to; turn_to(${page})`);
  const cells = main.querySelectorAll("script.cell");
  for (const [done, cell] of cells.entries()) {
    if (left.aborted) return;
    showProgress(STARTED + ((1 - STARTED) * done) / cells.length);
    const place = main.querySelector(`#cell-${cell.dataset.number}`);
    for (const output of await run(JSON.parse(cell.textContent))) {
      if (!left.aborted) await show(output, place, rendermime, left);
    }
  }
}

// While a menu is read, Python loads what the next page may need: a little at a time, to give way.
async function warmUp({ run }, left) {
  while (plan.widgets.length && !left.aborted) await run(`from playa_lib import ${plan.widgets.shift()}`);
}

async function show({ data, metadata, text, ename, traceback }, place, rendermime, left) {
  if (ename) {
    console.error(traceback.join("\n"));
    const fault = document.getElementById("fault").content.firstElementChild.cloneNode(true);
    fault.dataset.playaFault = ename;
    place.before(fault);
    playaLanguage.dress();
  } else if (text) {
    place.before(Object.assign(document.createElement("pre"), { className: "prose", textContent: text }));
  } else if (data?.["text/plain"]) {
    const kind = rendermime.preferredMimeType(data, "any");
    const renderer = rendermime.createRenderer(kind);
    left.addEventListener("abort", () => renderer.dispose());
    const holder = document.createElement("div");
    holder.className = kind === WIDGET ? "widget" : "prose";
    holder.append(renderer.node);
    place.before(holder);
    renderer.processMessage({ type: "after-attach" });
    await renderer.renderModel(rendermime.createModel({ data, metadata, trusted: true }));
  }
}
