// The pupil's own line follows its handles, which are slider.js's, with no trip to the kernel.
import { parts } from "../../widgets/static/parts.js";

class LineByEye {
  constructor(view, signal) {
    for (const type of ["pointerdown", "pointermove", "input"]) {
      addEventListener(type, () => this.node?.querySelector("input") && this.show(this.node), { signal });
    }
  }

  show(node) {
    this.node = node;
    if (!node) return;
    const [left, right] = node.querySelectorAll("input");
    for (const [name, field] of Object.entries({ left, right })) {
      const share = (field.value - field.min) / (field.max - field.min);
      node.style.setProperty(`--${name}`, share);
      field.nextElementSibling.style.setProperty("--at", share);
      field.nextElementSibling.dataset.value = field.value;
    }
    const rise = right.value - left.value;
    const slope = (rise / node.dataset.run).toFixed(1).replace(".", node.closest("[lang]").lang.startsWith("en") ? "." : ",");
    for (const [selector, number] of [[".rise", rise], [".own-slope", slope]]) {
      for (const each of node.querySelectorAll(selector)) each.firstChild.data = String(number).replace("-", "−");
    }
  }
}

parts.push([".by-eye", LineByEye]);
