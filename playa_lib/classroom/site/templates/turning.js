// Goes from page to page without loading a new document, so that Python starts only once.

const OWN_PAGE = /^((notebooks|lessons\/[^/]+|print)\/[^/.]+(\.html)?|index\.html|)$/;
const python = new Promise((begin) => addEventListener("load", () => setTimeout(begin))).then(startPython);
const [DOUBLE_TAP_MS, FINGER_PX, KEEPING_MS] = [400, 40, 2000];
let shown, wanted, lastTap, turnedAt;
python.catch(() => (hasFailed = true));
// These must not follow the address from folder to folder.
for (const link of document.querySelectorAll("head > link")) link.href = `${link.href}`;

async function runPage() {
  const [main, left] = [document.querySelector("main"), playaLeft];
  const work = async () => runCells(main, await python, left);
  shown = location.pathname;
  if (main.dataset.page) await whileLoading(work);
  else await work().then(async () => warmUp(await python, left), console.error);
  if (!hasFailed) keepOffline();
}

// What is typed is sent when its field is left, and kept when Python has answered.
async function finishWork() {
  document.activeElement?.blur();
  const until = performance.now() + KEEPING_MS;
  const isBusy = () => !document.getElementById("loading") && document.querySelector(".playa[data-busy]");
  while (isBusy() && performance.now() < until) await new Promise((done) => setTimeout(done, 10));
}

// `place` is a link or the location. A link's address may change with the last of the work.
async function turnTo(place, { isNew }) {
  const turn = (wanted = finishWork());
  await turn;
  const address = place.href;
  const text = await fetch(address).then((reply) => reply.text()).catch(() => "");
  if (turn !== wanted) return;
  const page = new DOMParser().parseFromString(text, "text/html");
  // Another edition needs its own Python, and one that failed deserves another try.
  if (hasFailed || JSON.parse(page.getElementById("plan")?.textContent ?? "{}").edition !== plan.edition) {
    return isNew ? location.assign(address) : location.reload();
  }
  leaving.abort();
  playaLeft = (leaving = new AbortController()).signal;
  window.speechSynthesis?.cancel();
  if (isNew) {
    history.replaceState({ ...history.state, scrollY }, "");
    history.pushState(null, "", address);
  }
  const root = document.documentElement;
  for (const name of root.getAttributeNames()) root.removeAttribute(name);
  const parts = (whole) => [...whole.querySelectorAll("head > title, #loading, body > main")];
  const [title, ...body] = parts(page);
  for (const part of parts(document)) part.remove();
  document.head.append(title);
  // Unlike the parser's nodes, these run their scripts.
  document.body.prepend(document.createRange().createContextualFragment(body.map((part) => part.outerHTML).join("")));
  scrollTo(0, history.state?.scrollY ?? 0);
  // A keyboard and a screen reader begin at the top, as on a page that is loaded.
  Object.assign(document.querySelector("main"), { tabIndex: -1 }).focus({ preventScroll: true });
  turnedAt = performance.now();
  runPage();
}

// The second of two taps must not press what the new page has put under the finger.
addEventListener("click", (event) => {
  const isSoon = event.timeStamp - turnedAt < DOUBLE_TAP_MS;
  if (!(isSoon && Math.hypot(event.x - lastTap?.x, event.y - lastTap?.y) < FINGER_PX)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, { capture: true });

addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href]:not([target], [download])");
  const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  const isOurs = link?.origin === location.origin && link.pathname.startsWith(site) && !link.hash;
  if (!(isPlain && isOurs && OWN_PAGE.test(link.pathname.slice(site.length)))) return;
  event.preventDefault();
  lastTap = { x: event.x, y: event.y };
  turnTo(link, { isNew: true });
});
addEventListener("popstate", () => (location.pathname !== shown || !location.hash) && turnTo(location, { isNew: false }));
runPage();
