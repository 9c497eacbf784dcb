// A view's part in a page with hidden code: its language, and its steps (see steps.js, in the template).

export const stepOf = (node) => node.closest(".stepped .playa-step");
// A page that the teacher has paused is off stage too, with steps or without.
export const isOffStage = (node) => Boolean(stepOf(node)?.inert) || "paused" in document.documentElement.dataset;

// The height that a step leaves for a board, or a fair share of it if its words are many.
export function roomIn(step) {
  const words = [...step.querySelectorAll(":scope > .prose")].reduce((sum, each) => sum + each.offsetHeight, 0);
  return Math.max(step.clientHeight - words - parseFloat(getComputedStyle(step).paddingTop), 0.6 * step.clientHeight);
}

// There is none in JupyterLab, where each widget keeps its own (see language.js in the template).
export const pageLanguage = () => document.documentElement.dataset.language;

// The page's language is every widget's, and so is the one menu of a page of steps.
export function followPage(view) {
  if (!view.frame || view.flying) return;
  const aloud = stepOf(view.el) ? document.documentElement.dataset.aloud === "on" : view.frame.aloud;
  const wish = JSON.stringify([aloud, pageLanguage()]);
  if (wish === JSON.stringify([view.frame.aloud, view.language])) view.wished = null;
  else if (wish !== view.wished) {
    [view.wished, view.language] = [wish, pageLanguage()];
    view.ask({ type: "manner", aloud, language: view.language });
  }
}

export function joinSteps(view, signal) {
  addEventListener("playa-step", () => {
    if (isOffStage(view.el)) view.stage?.hidden();
    followPage(view);
  }, { signal });
  addEventListener("playa-language", () => followPage(view), { signal });
  view.el.addEventListener("change", ({ target }) => {
    if (target.dataset.do === '["language"]') window.playaLanguage?.choose(target.value);
  }, { signal });
  addEventListener("playa-read", ({ detail }) => {
    if (view.frame && !isOffStage(view.el)) detail.push(view.reader.take());
  }, { signal });
  addEventListener("playa-next-class", (event) => {
    event.stopImmediatePropagation();
    view.memory.clearDevice();
  }, { signal });
}
