// In the oldest JavaScript, so that it runs where nothing else does.
var hasFailed = false;
function fail(why) {
  hasFailed = true;
  var failed = document.getElementById("loading-failed");
  if (!failed || !failed.hidden) return;
  document.getElementById("loading-well").hidden = true;
  document.getElementById("failed-" + why).hidden = failed.hidden = false;
}
window.addEventListener("error", function (event) {
  if (/SyntaxError/.test(event.error ? event.error.name : event.message)) fail("old");
});
if (location.protocol === "file:") fail("file");
else if (!window.WebAssembly || !window.Worker || !window.ResizeObserver) fail("old");
else if (!AbortSignal.timeout || !CSS.supports("(width: 1cqw) and selector(:has(a))")) fail("old");
