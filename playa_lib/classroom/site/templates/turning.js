// Goes from page to page without loading a new document, so that Python starts only once.

const OWN_PAGE = /^((notebooks|lessons\/[^/]+|print)\/[^/.]+(\.html)?|index\.html|)$/;
const python = new Promise((begin) => addEventListener("load", () => setTimeout(begin))).then(startPython);
let shown, wanted;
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

async function turnTo(address, { isNew }) {
  const reply = (wanted = fetch(address));
  const text = await reply.then((each) => each.text()).catch(() => "");
  if (reply !== wanted) return;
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
  runPage();
}

addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href]:not([target], [download])");
  const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  const isOurs = link?.origin === location.origin && link.pathname.startsWith(site) && !link.hash;
  if (!(isPlain && isOurs && OWN_PAGE.test(link.pathname.slice(site.length)))) return;
  event.preventDefault();
  turnTo(link.href, { isNew: true });
});
addEventListener("popstate", () => (location.pathname !== shown || !location.hash) && turnTo(location.href, { isNew: false }));
runPage();
