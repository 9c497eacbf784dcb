// When a view reads its words aloud.
import { isOffStage, stepOf } from "./stepped.js";
import { speak } from "./voice.js";

export class Reader {
  constructor(view, signal) {
    this.view = view;
    for (const type of ["pointerdown", "keyup"]) {
      addEventListener(type, (e) => (this.wasPressedLast = view.el.contains(e.target)), { signal });
    }
    for (const type of ["pointerup", "keyup"]) view.el.addEventListener(type, () => this.readOut(), { signal });
  }

  // For a page that reads its own words first.
  take() {
    const { frame, tree } = this.view;
    this.said = frame.spoken;
    return [frame.spoken, tree.root.lang];
  }

  // Of a page's many panels, only the one in use speaks. A tap does not always bring the focus.
  get isInUse() {
    const { el } = this.view;
    if (stepOf(el)) return !isOffStage(el) && this.view.wasActedOn;
    return el.contains(document.activeElement) || this.wasPressedLast || el.matches(":hover");
  }

  readOut() {
    const { aloud, spoken } = this.view.frame ?? {};
    if (!aloud) {
      if (this.said && !stepOf(this.view.el)) window.speechSynthesis?.cancel();
      this.said = null;
    } else if (spoken !== this.said && navigator.userActivation?.hasBeenActive !== false && this.isInUse) {
      this.said = spoken;
      this.say(spoken, true);
    }
  }

  async say(text, warnOnce) {
    if ((await speak(text, this.view.tree.root.lang)) || (warnOnce && this.saidMute)) return;
    this.saidMute = true;
    this.view.tell("mute", this.view.words.mute);
  }
}
