const choice = document.querySelector("main select");

// Each link carries on those of this page's settings that mean something where it leads.
function passOnSettings() {
  choice.value = document.documentElement.dataset.language;
  const given = new Map([...new URLSearchParams(location.search)].map(([name, text]) => [name.toLowerCase(), text.trim()]));
  for (const link of document.querySelectorAll("a[data-limits]")) {
    const [limits, address] = [JSON.parse(link.dataset.limits), new URL(link.href)];
    for (const name of settings.filter((each) => given.has(each))) {
      const isTaken = limits[name]?.map(String).includes(given.get(name).toLowerCase()) ?? true;
      if (isTaken) address.searchParams.set(name, given.get(name));
    }
    link.href = address;
  }
}

choice.onchange = () => playaLanguage.choose(choice.value);
addEventListener("playa-language", passOnSettings);
passOnSettings();
