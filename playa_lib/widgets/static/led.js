// A view's part in a class (see led.py, and room.js in the page's template).
import { CLEARED } from "./device.js";

// What the teacher asks of every widget: whose answers are withheld, and when she said "finish".
export function teachersOrders() {
  const { withheld = "", finish = "" } = document.documentElement.dataset;
  return { withheld, finish };
}

export function followTeacher(view) {
  if (!view.frame) return;
  // A tab that another has overtaken must not report its older work.
  if (view.memory.isBehind) delete view.el.dataset.report;
  else view.el.dataset.report = view.frame.report;
  const orders = teachersOrders();
  if (view.flying || JSON.stringify(orders) === JSON.stringify(view.orders)) return;
  view.orders = orders;
  view.ask({ type: "orders", ...orders });
}

export function joinClass(view, signal) {
  for (const type of ["playa-orders", "storage", CLEARED]) addEventListener(type, () => followTeacher(view), { signal });
  addEventListener("playa-hand-in", (event) => {
    if (!view.frame || view.flying) return;
    event.stopImmediatePropagation();
    view.ask({ type: "hand in", ...event.detail });
  }, { signal });
}
