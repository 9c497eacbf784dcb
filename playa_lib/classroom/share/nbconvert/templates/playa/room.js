// A pupil's page in a class. The widgets' half is widgets/static/led.js; the server's is serving/room.py.

const IDLE_MS = 90000;
// With no word from the server for this long, nobody stays paused or held back.
const LAPSE_MS = 30000;
// These may differ from her link, and the page is still the one that she means.
const OWN_SETTINGS = ["step", "language", "aloud", "answers"];

const root = document.documentElement;
const part = (name) => document.getElementById(`room-${name}`);
const settings = JSON.parse(part("settings").textContent);
const asked = (name) => new URLSearchParams(location.search).get(name)?.trim().toLowerCase();
const [page] = location.pathname.match(/(notebooks|lessons\/[^/]+)\/[^/.]+/) ?? [""];
const TABLET = `playa-room:1:${location.pathname.split(page)[0]}`;
const tell = (type, detail) => dispatchEvent(new CustomEvent(type, { detail }));
let [orders, you, line, sent, isOutdated, wasLed, inMemory, isStored] = [{}];
let activeAt = performance.now();

// This tablet's random code, its creature, its class, and the last "finish" that it heard.
function tablet() {
  let stored;
  try {
    stored = JSON.parse(localStorage.getItem(TABLET));
  } catch {
    // With no storage, it lasts as long as the page.
  }
  if (/^[A-Z]{8}$/.test(stored?.code)) [inMemory, isStored] = [stored, true];
  else if (isStored || !inMemory) {
    const letters = [...crypto.getRandomValues(new Uint8Array(8))].map((n) => "BCDFGHJKLMNPQRSTVWXZ"[n % 20]);
    [inMemory, isStored] = [{ code: letters.join("") }, false];
  }
  return inMemory;
}

// Only once there is a class or some work, so a cleared tablet holds nothing.
function keep(own) {
  try {
    localStorage.setItem(TABLET, JSON.stringify(own));
    isStored = true;
  } catch {
    // As above.
  }
  return own;
}

// By each widget's place on the page. One that is still loading, or out of date, is left out.
function entries() {
  const steps = [...document.querySelectorAll(".playa-step")];
  const found = [...document.querySelectorAll(".widget")].slice(0, 40).flatMap((widget, n) => {
    const report = widget.querySelector("[data-report]")?.dataset.report;
    return report === undefined ? [] : [[n, report && steps.indexOf(widget.closest(".playa-step")) + 1 + report]];
  });
  return Object.fromEntries(found);
}

function report() {
  if (!line || !you) return;
  if (tablet().code !== you.code) return line.redial();
  if (orders.ended?.includes(tablet().lesson)) return;
  if (!isStored && Object.values(entries()).some(Boolean)) keep(tablet());
  const isWaiting = orders.paused || document.querySelector("#step-controls.is-done");
  if (isWaiting) activeAt = performance.now();
  const idle = performance.now() - activeAt > IDLE_MS;
  const text = JSON.stringify({ page, step: Number(root.dataset.step ?? 0), seen: !document.hidden, idle, entries: entries() });
  if (text !== sent && line.send(text)) sent = text;
}

function isAt(link) {
  const task = (search) => [...new URLSearchParams(search)].filter(([name]) => !OWN_SETTINGS.includes(name)).sort();
  return page === link.page && String(task(location.search)) === String(task(link.query));
}

let heardFinish;

function obey(given) {
  orders = given;
  wasLed ||= Boolean(orders.page);
  const was = tablet();
  // Only a widget can clear the device, so this is tried again at each one's first frame.
  if (orders.ended?.includes(was.lesson)) return tell("playa-next-class");
  if (orders.lesson) {
    heardFinish ??= was.lesson === orders.lesson ? was.finish : orders.finish;
    if (orders.finish !== heardFinish) root.dataset.finish = heardFinish = orders.finish;
    keep(Object.assign(was, { lesson: orders.lesson, finish: orders.finish }));
  }
  if (orders.page && !isAt(orders) && !document.hidden) {
    return location.replace(`/voila/render/${orders.page}.ipynb${orders.query && "?"}${orders.query}`);
  }
  // The server has started again, so this page's Python has gone. Its work is kept.
  if (isOutdated && was.lesson && !document.hidden) location.reload();
  show();
}

function show() {
  const isWithheld = orders.withheld || (!orders.page && !wasLed && asked("answers") === "withheld");
  const projector = window.frameElement?.dataset;
  root.dataset.withheld = projector?.withheld ?? (isWithheld ? "exit" : "");
  Object.assign(root.dataset, { first: orders.first ?? 0, last: orders.last ?? 0 });
  root.toggleAttribute("data-led", Boolean(orders.page || projector?.withheld !== undefined));
  root.toggleAttribute("data-paused", Boolean(orders.paused));
  cover();
  tell(root.matches(".stepped") ? "playa-pace" : "playa-step");
  tell("playa-orders");
}

function cover() {
  if (!orders.paused) part("pause").close?.();
  else if (!part("pause").open) {
    window.speechSynthesis?.cancel();
    part("pause").showModal();
  }
  dress();
}

function dress() {
  if (you) name(part("name"), you.picture, you.names[root.lang]);
  part("name").hidden = !(orders.lesson && part("name").textContent);
  const isLast = Number(root.dataset.step) === document.querySelectorAll(".playa-step").length;
  part("hand-in").hidden = !(isLast && /^lessons\/\d\d_/.test(page)) || "led" in root.dataset;
}

function name(holder, picture, text) {
  if (holder.firstChild.getAttribute("src") !== picture) holder.firstChild.src = picture;
  holder.lastChild.textContent = text;
}

function handIn() {
  const { code, creature } = keep(tablet());
  const lesson = Number(page.match(/\d\d/)[0]);
  tell("playa-hand-in", { code, creature, lesson, entries: Object.values(entries()) });
}

function showCode({ line, qr, name: whose, picture }) {
  name(part("whose"), picture, whose);
  [part("line").textContent, part("qr").src] = [line, qr];
  if (!part("code").open) part("code").showModal();
}

function join() {
  let code;
  const address = () => `tablet?code=${(code = tablet().code)}&creature=${tablet().creature}`;
  line = new Line(address, (news) => {
    if (!news) return void ([sent, you] = []);
    if (news.you) {
      you = { ...news.you, code };
      tablet().creature = you.creature;
      if (isStored) keep(inMemory);
      isOutdated = news.run !== settings.run;
    }
    if (news.orders) obey(news.orders);
    report();
  });
  for (const type of ["pointerdown", "keydown", "playa-step"]) {
    addEventListener(type, () => (activeAt = performance.now()), { capture: true });
  }
  for (const type of ["playa-step", "playa-frame", "playa-cleared"]) addEventListener(type, report);
  addEventListener("playa-frame", () => orders.ended?.includes(tablet().lesson) && obey(orders));
  document.addEventListener("visibilitychange", () => {
    report();
    obey(orders);
  }, { signal: left });
  setInterval(() => {
    const isHeld = orders.paused || orders.page;
    if (isHeld && performance.now() - line.heardAt > LAPSE_MS) obey({ ...orders, paused: false, page: "", first: 0, last: 0 });
    report();
  }, 2000);
}

// On the projector this page lies in a frame of hers, which says where to go and hears where it is.
function project(frame) {
  const follow = () => {
    show();
    if (frame.dataset.step) tell("playa-go", Number(frame.dataset.step));
  };
  for (const [attribute, hear] of [["data-withheld", show], ["data-step", follow]]) {
    const watcher = new MutationObserver(hear);
    watcher.observe(frame, { attributeFilter: [attribute] });
    left?.addEventListener("abort", () => watcher.disconnect());
  }
  follow();
  const sayPlace = () => {
    const question = document.querySelector('.playa-step:not([inert]) [data-key^="question "]');
    const detail = [Number(root.dataset.step ?? 0), Number(question?.dataset.key.split(" ")[1] ?? 0)];
    frame.dispatchEvent(new CustomEvent("playa-place", { bubbles: true, detail }));
  };
  for (const type of ["playa-step", "playa-frame"]) addEventListener(type, sayPlace);
  sayPlace();
}

part("pause").addEventListener("cancel", (event) => event.preventDefault());
part("pause").addEventListener("close", cover);
addEventListener("keydown", (event) => orders.paused && event.stopImmediatePropagation(), { capture: true });
part("hand-in").onclick = handIn;
part("back").onclick = () => part("code").close();
// The newer clipboard needs HTTPS.
part("copy").onclick = () => (getSelection().selectAllChildren(part("line")), document.execCommand("copy"));
addEventListener("playa-frame", ({ detail }) => detail.handed_in && showCode(detail.handed_in));
for (const type of ["playa-step", "playa-language"]) addEventListener(type, dress);
// Her own page has the same line to the room (see teacher/script.js).
if (settings.run) window.playaRoom = { run: settings.run, Line };
show();
if (window.frameElement?.dataset.withheld !== undefined) project(window.frameElement);
else if (settings.joins) join();
