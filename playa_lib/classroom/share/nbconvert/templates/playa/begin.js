// Begins each script of <main>, which the static site replaces without loading a new page.
// So the script's listeners on the window end when `playaLeft` aborts. Voila has no such signal.
const left = window.playaLeft;
const addEventListener = (type, hear, options) => window.addEventListener(type, hear, { ...options, signal: left });
playaLanguage.dress();
