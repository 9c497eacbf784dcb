// One view of a widget: says hello, shows each frame, and keeps one press in flight at a time.
import { Tree } from "./tree.js";
import { keepOneStop, letScrollByKey, restoreFocus } from "./focus.js";
import { Input } from "./input.js";
import { Stage } from "./stage.js";
import { chime } from "./voice.js";
import { Reader } from "./reader.js";
import { Timers } from "./timers.js";
import { watchReplies } from "./kernel.js";
import { followTeacher, joinClass, teachersOrders } from "./led.js";
import { CLEARED } from "./device.js";
import { Memory } from "./memory.js";
import { Notice, copy, download } from "./notice.js";
import { Parts } from "./parts.js";
import { controlsIn, hold, holdNew } from "./seen.js";
import { followPage, joinSteps, pageLanguage, stepOf } from "./stepped.js";
import { tab } from "./tabs.js";

const STILL_AFTER_MS = 1500;
const MOST_WAITING = 30;

class View {
  constructor({ bridge, panel: model, el, signal }) {
    Object.assign(this, { model, el, waiting: [], sent: 0 });
    this.name = Math.random().toString(36).slice(2, 8);
    el.classList.add("playa");
    this.tree = new Tree(el.appendChild(document.createElement("div")));
    this.notice = new Notice(el);
    this.reader = new Reader(this, signal);
    this.timers = new Timers(this, signal);
    this.memory = new Memory(bridge);
    this.input = new Input(this, signal);
    this.parts = new Parts(this, signal);
    this.stage = bridge.get("is_board") ? new Stage(this, signal) : null;

    const receive = (frame, buffers) => this.receive(frame, buffers);
    const sizes = (this.sizes = new ResizeObserver(() => this.resized()));
    watchReplies(this, signal);
    joinSteps(this, signal);
    joinClass(this, signal);
    model.on("msg:custom", receive);
    sizes.observe(el);
    addEventListener("resize", () => this.resized(), { signal });
    for (const type of [CLEARED, "visibilitychange", "pageshow"]) {
      addEventListener(type, () => this.catchUp(), { signal });
    }
    addEventListener("storage", () => this.catchUp("watching"), { signal });
    signal.addEventListener("abort", () => {
      model.off("msg:custom", receive);
      sizes.disconnect();
      clearTimeout(this.resizing);
      clearTimeout(this.resting);
      this.tree.pictures.rest();
    });
  }

  // The first hello waits until the widget is on the page, where it has a size.
  resized() {
    if (!this.el.closest(".playa-widget")?.clientWidth) return;
    // A board has a size of its own, so a change of `layout` shows only in its host.
    if (!this.sent && this.stage) this.sizes.observe(this.stage.host);
    if (!this.sent) return this.hello();
    if (!this.stage) return;
    this.stage.measure();
    clearTimeout(this.resizing);
    this.resizing = setTimeout(() => {
      if (!this.stage.host?.clientWidth) return;
      const screen = this.stage.measure();
      if (String(screen) !== String(this.screen)) this.post({ type: "resize", screen });
      this.screen = screen;
      letScrollByKey(this.el);
    }, 150);
  }

  hello() {
    if (this.stage?.host?.clientWidth) this.screen = this.stage.measure();
    this.serial = null;
    const page = { query: location.search, address: location.href.split(/[?#]/)[0], stepped: Boolean(stepOf(this.el)) };
    page.in_lab = this.el.closest("main")?.dataset.inLab;
    this.orders = teachersOrders();
    page.language = this.language = pageLanguage();
    const device = { screen: this.screen, less_motion: this.stage?.isStill };
    this.ask({ type: "hello", ...device, ...this.memory.offer(), ...page, ...this.orders });
  }

  // Takes over what another tab has stored. `why` is "watching", or "pressed" if a press is lost.
  catchUp(why) {
    if (!this.frame || this.flying || !this.memory.isBehind) return false;
    // A hidden tab can wait for newer work, but must not keep the last class's.
    if (document.hidden && this.memory.cleared === this.memory.lastCleared) return false;
    this.waiting = [];
    this.ask({ type: "catch up", ...this.memory.offer() });
    this.flying.why = why;
    return true;
  }

  ask(message, buffers = []) {
    const id = `${this.name}.${++this.sent}`;
    this.flying = { id, at: performance.now(), action: message.action, by: message.by };
    this.el.toggleAttribute("data-busy", true);
    this.tree.pictures.rest();
    this.post({ ...message, id, painted: this.stage?.painted }, buffers);
  }

  post(message, buffers = []) {
    try {
      this.model.send(message, undefined, buffers);
    } catch {
      // With no kernel there is no reply, and watchReplies says so.
    }
  }

  press(node, press, buffers) {
    const action = node.dataset.do;
    const isField = "value" in press && !node.matches("button");
    // A buzz that is waiting for a rival must not be overtaken by the pick that follows it.
    if (this.flying || this.input.gathered) {
      const counts = isField || "files" in press || "repeats" in node.dataset;
      const others = [this.flying, ...this.waiting];
      if (!counts && others.some((other) => other?.action === action)) return;
      // On a board, hurried taps leave no backlog: only the last two wait their turn.
      if (node.closest(".controls") && !counts) this.waiting = this.waiting.slice(-1);
      if (this.waiting.length < MOST_WAITING) this.waiting.push({ action, press, buffers });
      return;
    }
    if (node.matches("button") && !("repeats" in node.dataset)) {
      this.pressed = node;
      node.setAttribute("aria-disabled", "true");
    }
    this.send({ action, ...press }, buffers);
  }

  send({ time = performance.now(), by = "key", ...press }, buffers) {
    if (this.catchUp(by === "timer" ? "watching" : "pressed")) return;
    const ms = this.stage?.ms(time) ?? 0;
    const interrupted = Boolean(this.stage?.interrupted);
    const { value } = this.parts;
    this.ask({ type: "press", presses: this.frame.presses, ms, by, interrupted, value, ...press }, buffers);
  }

  receive(frame, buffers) {
    if (!this.sent) return;
    if (!frame.whole && frame.serial !== this.serial + 1) {
      // A frame went missing, so this one's changes have nothing to apply to.
      if (this.serial !== null) this.hello();
      return;
    }
    const isMine = frame.answers?.startsWith(`${this.name}.`);
    const focused = this.el.contains(document.activeElement) && document.activeElement;
    Object.assign(this, { frame, serial: frame.serial, words: frame.words ?? this.words });
    const answered = this.flying && frame.answers === this.flying.id ? this.flying : null;
    this.wasActedOn = Boolean(answered?.action);
    if (frame.caught_up && answered?.why === "watching") tab.isFollowing = true;
    if (frame.caught_up && answered?.why === "pressed") this.tell("newer", this.words.newer);
    if (answered || (frame.whole && !this.memory.isOffering)) {
      this.flying = null;
      this.el.toggleAttribute("data-busy", false);
      this.pressed?.removeAttribute("aria-disabled");
      // Pressed again, such a button would do something else that has not been seen.
      if (this.pressed?.matches("[data-once]")) hold(this.pressed);
      this.pressed = null;
    }
    this.notice.hide("waiting");
    this.notice.hide("gone");
    const before = this.statusWords?.textContent;
    // What was being typed belongs to the work that has been replaced.
    if (frame.caught_up) this.el.querySelectorAll("input, textarea").forEach((field) => (field.edited = false));
    const controls = this.tree.root && controlsIn(this.el);
    this.tree.show(frame);
    if (frame.news && this.statusWords?.textContent === before) this.repeatStatus();
    keepOneStop(this.el);
    if (focused) restoreFocus(this.tree.root, focused, this.input.byKey);
    if (frame.screen) this.stage.show(frame);
    this.parts.show();
    if (controls) holdNew(this.el, controls);
    this.holdIfLedTo(focused);
    this.measureSoon();
    this.keep(frame, answered);
    if (frame.notice) this.tell("link", frame.notice);
    if (frame.download && isMine) download(frame.download, buffers[0]);
    if (frame.sound) chime(frame.sound);
    this.reader.readOut();
    this.runTimers();
    this.catchUp(this.memory.isUnsaved ? "pressed" : "watching");
    this.sendWaiting();
    followPage(this);
    followTeacher(this);
    dispatchEvent(new CustomEvent("playa-frame", { detail: frame }));
    // Python then renews the notebook's still picture (see still.py).
    clearTimeout(this.resting);
    if (frame.still && !frame.clock) this.resting = setTimeout(() => this.post({ type: "rest" }), STILL_AFTER_MS);
  }

  // To a keyboard, a control that has just been given the focus is as good as new.
  holdIfLedTo(before) {
    const now = document.activeElement;
    const isOther = before && now !== before && now.dataset.do !== before.dataset.do;
    if (isOther && this.input.byKey && this.el.contains(now)) hold(now);
  }

  // Measuring lays the page out, so it waits until the browser is about to do that anyway.
  measureSoon() {
    cancelAnimationFrame(this.measuring);
    this.measuring = requestAnimationFrame(() => {
      this.tree.fitWords();
      letScrollByKey(this.el);
    });
  }

  get statusWords() {
    return this.el.querySelector("[role=status] > span")?.firstChild;
  }

  // Two moves can have the same words, and a screen reader announces only what has changed.
  repeatStatus() {
    const words = this.statusWords;
    if (words) words.data = words.data.endsWith("\xa0") ? words.data.slice(0, -1) : `${words.data}\xa0`;
    this.reader.said &&= "again";
  }

  keep(frame, answered) {
    if (frame.refused) {
      const text = this.memory.keepRefused();
      this.tell("refused", frame.refused, {
        [this.words.download]: () => download("playa-save.json", text),
      });
    }
    const isPress = Boolean(answered?.action) && answered.by !== "timer";
    this.memory.update(frame, { isAnswer: Boolean(answered), isPress, mayWrite: !tab.isFollowing });
    if (!this.memory.isKept && !this.saidFull) {
      this.saidFull = true;
      this.tell("full", this.words.full);
    }
  }

  tell(kind, text, buttons) {
    const close = ({ target, detail }) => {
      this.notice.hide(kind);
      restoreFocus(this.tree.root, target, detail === 0);
    };
    this.notice.show(kind, text, { ...buttons, [this.words.close]: close });
    // The notice pushes what is below it down, perhaps off the screen.
    const focused = document.activeElement;
    if (this.input.byKey && this.el.contains(focused)) focused.scrollIntoView({ block: "nearest" });
  }

  sendWaiting() {
    while (!this.flying && !this.input.gathered && this.waiting.length) {
      const { action, press, buffers } = this.waiting.shift();
      const node = this.el.querySelector(`[data-do="${CSS.escape(action)}"]:enabled`);
      if (node && (!node.closest(".controls") || this.stage.isOpen)) this.press(node, press, buffers);
    }
  }

  // The stage's pause or cover has ended.
  opened() {
    keepOneStop(this.el);
    const { root } = this.tree;
    if (document.activeElement === root) {
      restoreFocus(root, root, this.input.byKey);
      this.holdIfLedTo(root);
    }
    this.runTimers();
  }

  runTimers() {
    this.timers.run(this.frame.timers);
  }

  doLocally(what, node) {
    if (what === "full screen") this.stage.toggleFullScreen();
    else if (what === "next class") this.memory.clearDevice();
    else if (what === "read aloud") this.reader.say(this.frame.spoken, false);
    else if (what === "copy") copy(node, this.words);
  }

  escape() {
    const back = this.el.querySelector(`.sheet [data-do='["open",""]']`);
    if (back) this.press(back, {});
    else if (this.stage?.host.classList.contains("playa-full")) this.stage.toggleFullScreen();
  }
}

export default (parts) => new View(parts);
