// Turns fingers, the mouse and keys into presses. Times are the events' own.
import { keepOneStop, moveByArrow } from "./focus.js";

const LONG_PRESS_MS = 700;
const PALM_PX = 70;
const DRAG_PX = 12;

const canUse = (node) => node && !node.matches(":disabled,[aria-disabled=true]");
const kindOf = (event) => (event.pointerType === "mouse" ? "mouse" : "touch");

export class Input {
  constructor(view, signal) {
    this.view = view;
    this.down = new Map();
    this.gathered = null;
    this.byKey = false;
    const listen = (target, type, handler) =>
      target.addEventListener(type, (event) => handler.call(this, event), { signal });
    listen(view.el, "pointerdown", this.pointerDown);
    // A pressed button is usually disabled next, and moving the focus off it again is slow.
    listen(view.el, "mousedown", (event) => {
      if (!event.target.closest(".controls button")) return;
      event.preventDefault();
      view.tree.root.focus({ preventScroll: true });
    });
    listen(window, "pointermove", this.pointerMove);
    listen(window, "pointerup", this.pointerUp);
    listen(window, "pointercancel", this.release);
    listen(window, "blur", () => [...this.down.keys()].forEach((id) => this.release({ pointerId: id })));
    listen(view.el, "click", this.click);
    listen(view.el, "keydown", this.keyDown);
    listen(view.el, "input", ({ target, inputType }) => {
      target.edited = true;
      // A field marked data-live is sent at the end of each row, not only when it is left.
      if ("live" in target.dataset && inputType === "insertLineBreak") this.change(target);
    });
    listen(view.el, "change", (event) => this.change(event.target));
    listen(view.el, "focusin", () => keepOneStop(view.el));
    listen(view.el, "contextmenu", (event) => {
      if (event.target.closest(".controls")) event.preventDefault();
    });
  }

  // The board takes the focus after a finger too, and should be ringed only for a keyboard.
  noteMeans(byKey) {
    this.byKey = byKey;
    this.view.el.toggleAttribute("data-pointer", !byKey);
  }

  // On a board the browser's clicks are no use: it sends none while a palm rests on the screen.
  pointerDown(event) {
    this.noteMeans(false);
    if (event.button > 0 || !event.target.closest(".controls")) return;
    const root = this.view.tree.root;
    if (!root.contains(document.activeElement)) root.focus({ preventScroll: true });
    const node = event.target.closest("[data-do],[data-drag]");
    if (!canUse(node) || !this.view.stage.isOpen) return;
    // A finger takes the focus from a field only after its press has been sent.
    if (document.activeElement.edited) this.change(document.activeElement);
    const isPalm = Math.max(event.width, event.height) > PALM_PX;
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const touch = { node, x, y, time, by: kindOf(event), spent: isPalm, isPalm };
    this.down.set(event.pointerId, touch);
    if (isPalm) return;
    node.classList.add("touched");
    if ("instant" in node.dataset) {
      touch.spent = true;
      this.instant(node, time, touch.by);
    } else if (this.isFinger(touch)) this.fingerDown(touch);
  }

  isFinger(touch) {
    return touch.by === "touch" && !touch.isPalm && touch.node.closest("[data-fingers]");
  }

  fingerDown(touch) {
    const { togetherMs, tieMs } = this.view.stage;
    const fingers = () => [...this.down.values()].filter((each) => this.isFinger(each));
    if (this.gathered?.areFingers) {
      touch.spent = true;
      this.gathered.touches.push(touch);
      return;
    }
    const waiting = fingers().filter((each) => !each.spent);
    const recent = waiting.filter((each) => touch.time - each.time <= togetherMs);
    const needed = Number(touch.node.closest("[data-fingers]").dataset.fingers);
    if (new Set(recent.map((each) => each.node)).size >= needed) {
      this.gather(recent, tieMs, true);
    } else if (waiting.length > 1 && !touch.node.closest("[data-picking]")) {
      // One after the other, unless a partner lands in time. The referee gives the hint.
      const judge = () => {
        const still = fingers().filter((each) => !each.spent);
        if (touch.spent || this.gathered || !this.view.stage.isOpen) return;
        if (still.some((each) => each.time > touch.time)) return;
        this.gather([...new Set([...waiting, touch])], 0, true);
      };
      setTimeout(judge, togetherMs);
    }
  }

  instant(node, time, by) {
    const touch = { node, time, by };
    const { tieMs } = this.view.stage;
    if (this.gathered) {
      if (!this.gathered.areFingers) this.gathered.touches.push(touch);
    } else if (tieMs && "ties" in node.dataset) this.gather([touch], tieMs, false);
    else this.view.press(node, touch);
  }

  // Waits a moment for a rival, so that who was first is settled by the clock, not the network.
  gather(touches, waitMs, areFingers) {
    if (this.gathered) return;
    for (const touch of touches) touch.spent = true;
    this.gathered = { touches, areFingers };
    this.view.el.toggleAttribute("data-busy", true);
    setTimeout(() => {
      this.gathered = null;
      const { node, time, by } = touches[0];
      const together = touches.map((each) => [each.node.dataset.do, this.view.stage.ms(each.time)]);
      this.view.press(node, { time, by, together });
    }, waitMs);
  }

  pointerMove(event) {
    const touch = this.down.get(event.pointerId);
    if (!touch || !("drag" in touch.node.dataset)) return;
    const [dx, dy] = [event.clientX - touch.x, event.clientY - touch.y];
    touch.dragged ||= Math.hypot(dx, dy) > DRAG_PX;
    if (touch.dragged) touch.node.style.translate = `${dx}px ${dy}px`;
  }

  pointerUp(event) {
    const touch = this.release(event);
    if (!touch || touch.spent) return;
    const under = () => document.elementsFromPoint(event.clientX, event.clientY);
    const press = { time: touch.time, by: touch.by };
    if (touch.dragged) {
      const target = under().find((node) => node.matches("[data-drop]") && this.view.el.contains(node));
      if (canUse(target)) this.view.press(target, { ...press, value: "dragged" });
      return;
    }
    const mayLinger = touch.by !== "touch" || this.view.frame.unhurried;
    const isLong = !mayLinger && event.timeStamp - touch.time > LONG_PRESS_MS;
    const strayed = Math.hypot(event.clientX - touch.x, event.clientY - touch.y) > DRAG_PX;
    const isOn = !strayed || under().includes(touch.node);
    if (isOn && !isLong && touch.node.dataset.do && canUse(touch.node)) {
      this.view.press(touch.node, press);
    }
  }

  release(event) {
    const touch = this.down.get(event.pointerId);
    if (!touch) return null;
    this.down.delete(event.pointerId);
    this.releasedAt = performance.now();
    touch.node.style.translate = "";
    if (![...this.down.values()].some((other) => other.node === touch.node)) {
      touch.node.classList.remove("touched");
    }
    return touch;
  }

  click(event) {
    const node = event.target.closest("button");
    const isPointer = event.detail > 0;
    // The click that follows a press on the board must not count again, nor land on a new sheet.
    const isEcho = performance.now() - this.releasedAt < (node?.closest(".controls") ? 500 : 60);
    if (!canUse(node) || (isPointer && isEcho)) return;
    this.noteMeans(!isPointer);
    const edited = document.activeElement;
    if (edited?.edited) this.change(edited);
    const by = isPointer ? kindOf(event) : "key";
    if (node.dataset.local) this.view.doLocally(node.dataset.local, node);
    else if (node.closest(".controls") && !this.view.stage.isOpen) return;
    else if ("instant" in node.dataset) this.instant(node, event.timeStamp, by);
    else if (node.dataset.do) this.view.press(node, { time: event.timeStamp, by });
  }

  async change(field) {
    const wasEdited = field.edited;
    field.edited = false;
    if (!field.dataset.do) return;
    if (field.type !== "file") {
      if (wasEdited || field.matches("select")) this.view.press(field, { value: field.value });
      return;
    }
    const files = [...field.files];
    const fits = files.reduce((sum, file) => sum + file.size, 0) <= Number(field.dataset.limit);
    const read = (file) => file.arrayBuffer().catch(() => new ArrayBuffer(0));
    const buffers = fits ? await Promise.all(files.map(read)) : [];
    field.value = "";
    if (!files.length) return;
    this.view.press(field, { files: files.map((file) => [file.name, file.size]) }, buffers);
  }

  keyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.matches("input,textarea,select")) return;
    // The letter on the key, on any layout; its place only when the layout has no such letters.
    const typed = event.key.toLowerCase();
    const key = /^[^\x00-\xff]$/.test(typed) ? event.code.replace("Key", "").toLowerCase() : typed;
    const keyed = [...this.view.el.querySelectorAll("[data-keys]")];
    const node = keyed.find((each) => each.dataset.keys.split(" ").includes(key));
    if (node) {
      event.preventDefault();
      if (event.repeat || !canUse(node) || !this.view.stage?.isOpen) return;
      node.animate({ scale: [0.93, 1] }, this.view.stage.isStill ? 0 : 150);
      this.instant(node, event.timeStamp, "key");
      return;
    }
    this.noteMeans(true);
    if (event.key === "Escape") this.view.escape();
    else if (moveByArrow(event)) event.preventDefault();
    else if (event.repeat && ["Enter", " "].includes(event.key)) event.preventDefault();
    else if (event.target === this.view.tree.root && event.key.startsWith("Arrow")) {
      const first = event.target.querySelector("[data-arrows] button:enabled:not([tabindex='-1'])");
      if (first) event.preventDefault();
      first?.focus();
    }
  }
}
