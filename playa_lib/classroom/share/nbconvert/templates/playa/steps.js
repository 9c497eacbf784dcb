// Shows one step at a time. The widgets' half is widgets/static/stepped.js; `speak` is voice.js's.

const HELD_MS = 400;
const PLACE = `playa-step:1:${location.pathname.replace(/\.(ipynb|html)$/, "")}`;
const HOME = location.pathname.replace(/\/(notebooks|lessons\/[^/]+)\/[^/.]+(\.\w+|)$/, "/notebooks/start$2");
// What the start menu passes on to its other pages.
const PASSED_ON = ["language", "aloud", "rules", "table", "seed", "lose_at"];

const root = document.documentElement;
const part = (name) => document.getElementById(`step-${name}`);
const all = (selector) => [...part("controls").querySelectorAll(selector)];
const asked = (name) => new URLSearchParams(location.search).get(name)?.trim().toLowerCase();
const steps = [...document.querySelectorAll(".playa-step")];
const strip = all("ol button");
let here = 0;

// The address says where the pupil is, and how the page is shown, so a reload changes nothing.
function writeInAddress(name, value) {
  const address = new URL(location);
  address.searchParams.set(name, value);
  history.replaceState(history.state, "", address);
}

function keptPlace(place) {
  try {
    if (place) localStorage.setItem(PLACE, place);
    else if (place === 0) localStorage.removeItem(PLACE);
    return Number(localStorage.getItem(PLACE)) || 0;
  } catch {
    return 0;
  }
}

// A second tap must not pass a step that nobody has seen.
function hold(controls) {
  for (const control of controls) {
    control.setAttribute("aria-disabled", "true");
    clearTimeout(control.release);
    control.release = setTimeout(() => control.removeAttribute("aria-disabled"), HELD_MS);
  }
}

// The teacher may have opened only some of the steps (see room.js).
const firstOpen = () => Math.min(Number(root.dataset.first) || 1, steps.length) - 1;
const lastOpen = () => Math.min(Number(root.dataset.last) || Infinity, steps.length) - 1;

function show(place) {
  here = Math.min(Math.max(Math.floor(place) || 0, firstOpen()), lastOpen());
  root.dataset.step = here + 1;
  steps.forEach((step, n) => {
    step.inert = n !== here;
    strip[n].disabled = n < firstOpen() || n > lastOpen();
    if (n === here) strip[n].setAttribute("aria-current", "step");
    else strip[n].removeAttribute("aria-current");
  });
  const list = strip[here].closest("ol");
  list.scrollLeft = strip[here].parentNode.offsetLeft - list.offsetLeft - list.clientWidth / 2;
  offerWays();
  dispatchEvent(new Event("playa-step"));
}

// A widget with several questions is gone through before the step is left.
const turn = (way) => steps[here].querySelector(`[data-turn="${way}"]:enabled`);

function offerWays() {
  const isEnd = here === steps.length - 1 && !turn("on");
  part("previous").disabled = here === firstOpen() && !turn("back");
  part("next").disabled = here === lastOpen() && !turn("on");
  [part("next").hidden, part("end").hidden] = [isEnd, !isEnd];
  const isDone = !("needsPython" in steps[here].dataset) || steps[here].querySelector("[data-onward], [data-done]");
  part("controls").classList.toggle("is-done", Boolean(isDone));
}

function goTo(place) {
  show(place);
  writeInAddress("step", here + 1);
  keptPlace(here);
  (steps[here].querySelector("h1, h2") ?? steps[here]).focus({ preventScroll: true });
  if (root.dataset.aloud === "on") readStep({ isAskedFor: false });
}

function go(way, by) {
  hold([part("next"), part("previous"), part("end")]);
  if (turn(way)) turn(way).click();
  else if (steps[here + by]) goTo(here + by);
}

let [reading, hasSaidMute] = [0, false];

// Each widget on show adds what it has to say.
async function readStep({ isAskedFor }) {
  const mine = ++reading;
  const blocks = steps[here].querySelectorAll(":scope > .prose > :not(details, script)");
  const lines = [...blocks].flatMap((block) => (block.innerText ?? "").split("\n")).filter((line) => line.trim());
  const speeches = [[lines.map((line) => line.trim().replace(/([^.?!:])$/, "$1.")).join(" "), root.lang]];
  dispatchEvent(new CustomEvent("playa-read", { detail: speeches }));
  // A press in the step has its own answer, which the rest of this must not talk over.
  for (const type of ["pointerdown", "keydown"]) steps[here].addEventListener(type, () => reading++, { once: true });
  for (const [text, language] of speeches) {
    if (!text || mine !== reading || (await speak(text, language))) continue;
    if (isAskedFor || !hasSaidMute) open("mute");
    hasSaidMute = true;
    return;
  }
}

function dress() {
  root.dataset.aloud = asked("aloud") === "on" ? "on" : "off";
  part("language").value = root.lang;
  part("aloud").setAttribute("aria-pressed", root.dataset.aloud === "on");
  const kept = [...new URLSearchParams(location.search)].filter(([name]) => PASSED_ON.includes(name));
  for (const link of all("a:not(#step-code)")) link.href = kept.length ? `${HOME}?${new URLSearchParams(kept)}` : HOME;
  dispatchEvent(new Event("playa-step"));
}

function open(name) {
  for (const dialog of all("dialog[open]")) dialog.close();
  part(name).showModal();
  dispatchEvent(new Event("playa-menu"));
  hold(part(name).querySelectorAll("button, a"));
}

function turnByKey({ key, target }) {
  const step = steps[here];
  const isFree = step.scrollHeight <= step.clientHeight && !target.closest("dialog, textarea, input, select");
  // A presenter's remote control sends these.
  if (isFree && key === "PageDown") part("next").click();
  else if (isFree && key === "PageUp") part("previous").click();
}

function start() {
  root.classList.add("stepped");
  part("controls").addEventListener("click", (event) => {
    if (!event.target.closest("[aria-disabled]")) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
  part("next").onclick = () => go("on", 1);
  part("previous").onclick = () => go("back", -1);
  strip.forEach((button, n) => (button.onclick = () => goTo(n)));
  part("listen").onclick = () => readStep({ isAskedFor: true });
  part("open-menu").onclick = () => {
    // The widgets do the clearing.
    part("next-class").disabled = Boolean(document.getElementById("loading"));
    open("menu");
  };
  part("next-class").onclick = () => open("sure");
  part("clear").onclick = () => {
    part("sure").close();
    dispatchEvent(new Event("playa-next-class"));
  };
  part("aloud").onclick = () => {
    hold([part("aloud")]);
    writeInAddress("aloud", root.dataset.aloud === "on" ? "off" : "on");
    dress();
    if (root.dataset.aloud === "on") readStep({ isAskedFor: true });
    else window.speechSynthesis?.cancel();
  };
  part("language").onchange = ({ target }) => playaLanguage.choose(target.value);
  for (const button of all("[data-closes]")) button.onclick = () => button.closest("dialog").close();
  left?.addEventListener("abort", () => reading++);
  addEventListener("playa-language", dress);
  addEventListener("keydown", turnByKey);
  // "Next class" in another tab.
  addEventListener("storage", ({ key }) => key?.startsWith("next-class:") && here && goTo(0));
  addEventListener("playa-cleared", () => goTo(0));
  addEventListener("playa-frame", offerWays);
  addEventListener("playa-go", ({ detail }) => detail !== here + 1 && goTo(detail - 1));
  addEventListener("playa-pace", () => (here < firstOpen() || here > lastOpen() ? goTo : show)(here));
  for (const step of steps) step.tabIndex = -1;
  dress();
  show(asked("step") ? asked("step") - 1 : keptPlace());
}

if (asked("view") !== "all") start();
