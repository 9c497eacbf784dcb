"""A pupil who searches with known times and misses."""

from children import button
from playwright.sync_api import expect

from playa_lib.search.design import design_of, plan_trials

DESIGN = design_of(set_sizes=(4, 8, 16), trials=12, tasks=("colour", "conjunction"))
# The start and the slope in ms, with the target and without.
LINES = {
    "colour": {True: (500, 2), False: (520, 3)},
    "conjunction": {True: (600, 30), False: (700, 60)},
}
# The test keeps the page's clock. It skips each wait at the cross, and notes the reading at which
# the stage starts timing, so that a real key press can carry an exact time.
CLOCK = """() => {
  const clock = (window.clock = { skipped: 0 });
  const now = performance.now.bind(performance);
  performance.now = () => (clock.last = now() + clock.skipped);
  const { close } = MessagePort.prototype;
  MessagePort.prototype.close = function () { clock.onset = clock.last; close.call(this); };
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  Object.defineProperty(Event.prototype, "timeStamp", { get() {
    const isAnswer = this.type === "keydown" && /^[jf]$/.test(this.key);
    return isAnswer ? clock.due : get.call(this) + clock.skipped;
  } });
}"""
SHOWN = """([number, ms]) => {
  const yes = document.querySelector(`[data-do='["answer",${number},true]']`);
  if (yes?.closest("[data-covered]:not([data-busy])")) {
    clock.skipped += 400;
    clock.onset = null;
  }
  clock.due = clock.onset + ms;
  return yes && !yes.disabled && clock.onset;
}"""


def search_for_fish(pupil):
    """One miss and two false alarms, all in the conjunction task."""
    page = pupil.page
    page.evaluate(CLOCK)
    pupil.press("Start")
    code = page.evaluate(r"Object.values(localStorage).join().match(/participant\W+(\w{8})/)[1]")
    plan, slips = plan_trials(DESIGN, 1, code), {(8, True), (4, False), (16, False)}
    for number, trial in enumerate(plan):
        if trial.block != plan[number - 1].block:
            onward = "Practise" if trial.practice else "Carry on searching"
            expect(button(pupil.step, onward)).to_be_visible()
            pupil.look()
            pupil.press(onward)
        kind = trial.set_size, trial.target_present
        is_slip = trial.task == "conjunction" and not trial.practice and kind in slips
        slips -= {kind} if is_slip else set()
        start, slope = LINES[trial.task][trial.target_present]
        page.wait_for_function(SHOWN, arg=[number, 333 if is_slip else start + slope * kind[0]])
        page.keyboard.press("j" if trial.target_present != is_slip else "f")
        if trial.practice:
            expect(pupil.status).to_contain_text("Right!")
            page.keyboard.press("ArrowRight")
    return plan


def numbers(place, title):
    chart = place.locator("figure").filter(has=place.page.get_by_text(title, exact=True))
    rows = "rows => rows.map(row => [...row.children].map(cell => cell.textContent))"
    return chart.first.locator("tbody tr").evaluate_all(rows)
