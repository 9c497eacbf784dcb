// The page's language: the link's, or the one last chosen on this device, or the browser's.
// In the oldest JavaScript, since a browser that is too old is told so in its own language.
var playaLanguage = (function (languages) {
  var KEY = "playa-language:1";
  var root = document.documentElement;

  function ours(tag) {
    var parts = String(tag).trim().toLowerCase().split(/[-_]/);
    var whole = parts[0] + "-" + String(parts[1]).toUpperCase();
    return languages.indexOf(whole) >= 0 ? whole : languages.indexOf(parts[0]) >= 0 && parts[0];
  }

  function remembered() {
    try {
      return localStorage.getItem(KEY);
    } catch (refused) {
      return "";
    }
  }

  // Puts whatever is on the page by now into its language (see page_words.py).
  function dress() {
    var linked = /[?&]language=([^&]*)/i.exec(location.search);
    var wishes = [linked && linked[1], remembered()].concat(navigator.languages);
    root.dataset.language = wishes.map(ours).filter(Boolean)[0] || "en";
    root.setAttribute("lang", root.dataset.language);
    [].forEach.call(document.querySelectorAll("[data-said]"), function (node) {
      var into = node.dataset.into;
      if (!node.shown) node.shown = node.english = into ? node.getAttribute(into) : node.innerHTML;
      var text = JSON.parse(node.dataset.said)[root.lang] || node.english;
      if (text === node.shown) return;
      node.shown = text;
      if (into) node.setAttribute(into, text);
      else node.innerHTML = text;
    });
  }

  function choose(language) {
    var address = new URL(location);
    address.searchParams.set("language", language);
    history.replaceState(history.state, "", address);
    try {
      localStorage.setItem(KEY, language);
    } catch (refused) {
      // The address alone keeps it.
    }
    dress();
    dispatchEvent(new Event("playa-language"));
  }

  dress();
  addEventListener("DOMContentLoaded", dress);
  return { dress: dress, choose: choose };
})(["en", "en-US", "fr", "de", "es"]);
