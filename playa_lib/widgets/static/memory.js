// A widget's work, kept in this browser's own storage and nowhere else (see shelf.py).
import { Device, TEACHERS, store, stored, storedKeys } from "./device.js";
import { pageConfig } from "./kernel.js";

const SITES_LAB = "/lite/lab/";

export class Memory extends Device {
  constructor(bridge) {
    super(pageConfig().baseUrl || "/", bridge.get("binder"));
    this.slots = [bridge.get("slot"), bridge.get("slot_by_order")];
    this.notebook = notebookAt(bridge.widget_manager?.context?.path ?? location.pathname);
    this.key = `${this.prefix}${this.notebook}:${this.slots[0]}`;
    this.text = "";
    this.isKept = true;
  }

  get lastCleared() {
    return TEACHERS.test(this.key) ? 0 : this.clearedAt;
  }

  get canKeep() {
    return this.isKept && store("playa:trial", "1") && store("playa:trial", "");
  }

  // Another tab has gone on with this work, or cleared it.
  get isBehind() {
    const now = stored(this.key);
    if (now === this.text) this.seen = now;
    return this.cleared !== this.lastCleared || Boolean(now && now !== this.seen);
  }

  // Nothing is written from now until Python has answered.
  offer() {
    const shown = (window.playaSlots ??= new Set());
    // A slot that this page has shown before means that its cell has been run again.
    this.again ??= shown.has(this.key);
    shown.add(this.key);
    // A new view of an old widget cannot tell whether that widget's work was ever stored.
    const unsaved = this.isUnsaved ?? true;
    // What this view has already dealt with is no news, however far a full store has fallen behind.
    const saved = this.isOffering || stored(this.key) !== this.seen ? stored(this.key) : "";
    Object.assign(this, { seen: stored(this.key), cleared: this.lastCleared, isOffering: true });
    this.old ??= this.inFormat1();
    const old = this.old.map(({ key, query }) => [stored(key), query]);
    return { saved, old, again: this.again, cleared: this.cleared, unsaved };
  }

  // Format 1 put the page's whole address in the key. The present address's comes last, as newest.
  inFormat1() {
    // An editor that was spared in case it was the teacher's has now turned out to be a pupil's.
    const isLive = (key) => this.isOursInFormat1(key) && !(this.lastCleared && TEACHERS.test(key));
    const found = storedKeys().filter(isLive).flatMap((key) => {
      const [, path, query, slot] = key.match(/^playa:.*?\/:(?:(.*?)\?(.*):)?((?:page|cell):\w+:\w+:\d+)$/) ?? [];
      if (!path) return slot === this.slots[0] ? [{ key, query: location.search }] : [];
      const isLab = path.includes(SITES_LAB);
      const notebook = isLab ? (new URLSearchParams(query).get("path") ?? this.notebook) : path;
      const isHere = isLab === location.pathname.includes(SITES_LAB) && notebookAt(notebook) === this.notebook;
      return isHere && slot === this.slots[Number(isLab)] ? [{ key, query }] : [];
    });
    const isPresent = ({ query }) => String(new URLSearchParams(query)) === String(new URLSearchParams(location.search));
    return found.sort((one, other) => isPresent(one) - isPresent(other));
  }

  update(frame, { isAnswer, isPress, mayWrite }) {
    if (frame.whole) this.text = "";
    if (frame.save) {
      const [start, end, middle] = frame.save;
      this.text = this.text.slice(0, start) + middle + this.text.slice(this.text.length - end);
    }
    if (isAnswer && this.isOffering) this.isOffering = this.isUnsaved = false;
    if (!frame.keep || !this.text || this.isOffering || !mayWrite) return;
    if (this.isBehind) this.isUnsaved ||= isPress;
    else if (this.text !== this.seen) {
      this.isKept = store(this.key, this.text);
      if (!this.isKept) return;
      this.seen = this.text;
      for (const { key } of this.old.splice(0)) store(key, "");
    }
  }

  // Some of what was offered could not be opened, so a copy of it all is kept, and returned.
  keepRefused() {
    const keys = [...this.old.splice(0).map(({ key }) => key), this.key].filter(stored);
    const texts = keys.map(stored);
    keys.forEach((key, n) => store(`${key}:refused:${Date.now()}`, texts[n]) && store(key, ""));
    return texts.join("\n");
  }
}

// The same for every spelling: under any base address, with or without its ending.
function notebookAt(path) {
  return path.replace(/^.*?\/voila\/render\//, "").replace(/\.(ipynb|html)$/, "");
}
