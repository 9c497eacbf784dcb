"""A real browser and the real servers, as plain context managers for tests and benchmarks.

with chromium() as browser, playa_play() as server:
    page = browser.new_page()
    server.open(page, server.write("from playa_lib import PlayaPlaya; PlayaPlaya()"))
"""

import itertools
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import nbformat
import psutil
from playwright.sync_api import sync_playwright

from playa_lib.course import course_folder

PATIENCE = 90  # seconds; only a failing test waits this long
WIFI = "127.0.0.2"  # on loopback, but it stands for the address that tablets use
LOCALE = "en-GB"  # Playwright's own would get American words
_NUMBERS = itertools.count(1)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Chromium heeds only its last such list, so this one repeats what matters of Playwright's.
_FEATURES_OFF = [
    *["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades"],
    *["HttpsFirstBalancedModeAutoEnable", "LensOverlay", "MediaRouter", "PaintHolding"],
    *["SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning", "AimEnabled"],
    *["AvoidCorsURLLoaderRestartOnRedirect", "TcpPortRandomizationWin", "OptimizationHints"],
    *["NetworkTimeServiceQuerying", "PreconnectToSearch", "Translate"],
    # Pages that nobody sees, which cost each new context over a second of CPU.
    *["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"],
    "SpareRendererForSitePerProcess",
]
# A mouse, a dark theme and less motion. Playwright cannot set these for one page of Firefox.
_FIREFOX_DEVICE = {
    "ui.primaryPointerCapabilities": 6,
    "ui.systemUsesDarkTheme": 1,
    "layout.css.prefers-color-scheme.content-override": 0,
    "ui.prefersReducedMotion": 1,
}


class NoBrowser(Exception):
    pass


def find_browser(playwright, light=False):
    """PLAYA_BROWSER, a Chromium or Chrome on this computer, or else one that Playwright fetches."""
    windows = filter(
        None, map(os.environ.get, ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"])
    )
    places = [
        os.environ.get("PLAYA_BROWSER", ""),
        "chromium-headless-shell" if light else "",
        *["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"],
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        *(f"{folder}/Google/Chrome/Application/chrome.exe" for folder in windows),
        playwright.chromium.executable_path,
    ]
    if found := next(filter(None, map(shutil.which, places)), None):
        return found
    subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    if found := shutil.which(playwright.chromium.executable_path):
        return found
    raise NoBrowser(
        "The browser tests need Chromium or Chrome, and none could be found or fetched. Install "
        "one (on Debian: sudo apt install chromium), or set PLAYA_BROWSER to its full path."
    )


@contextmanager
def chromium(*flags, light=False, **launch_options):
    """`light` prefers the same engine without its windows and tabs, which opens a page sooner."""
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as downloads:
        path = find_browser(playwright, light)
        lean = f"--disable-features={','.join(_FEATURES_OFF)}"
        engine, options = playwright.chromium, {"args": [*QUIET, lean, *flags]}
        if "firefox" in Path(path).name:  # only when PLAYA_BROWSER asks for it
            engine = playwright.firefox
            options = {"channel": "moz-firefox", "downloads_path": downloads}
            options["firefox_user_prefs"] = _FIREFOX_DEVICE
        with engine.launch(executable_path=path, **options, **launch_options) as browser:
            browser.path, browser.downloads = path, Path(downloads)
            browser.new_context = partial(browser.new_context, locale=LOCALE)
            browser.new_page = partial(browser.new_page, locale=LOCALE)
            yield browser


def wait_until(condition, what="the condition"):
    """Poll something outside the page. Inside a page, use Playwright's `expect`."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


@dataclass
class Server:
    url: str  # ends in a slash
    folder: Path  # a private copy of notebooks/ and lessons/
    process: subprocess.Popen
    log: Path
    token: str = field(default="", repr=False)

    def write(self, code):
        """Save a notebook of one cell or a list of cells (code, or nbformat's); return its path."""
        cells = [code] if isinstance(code, str) else code
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(c) if isinstance(c, str) else c for c in cells]
        )
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        path = f"notebooks/scratch_{next(_NUMBERS)}.ipynb"
        nbformat.write(notebook, self.folder / path)
        return path

    def kernels(self):
        """The kernels' processes, those kept ready included."""
        found = []
        for child in psutil.Process(self.process.pid).children():
            try:
                if "ipykernel_launcher" in child.cmdline():
                    found.append(child)
            except psutil.Error:
                continue
        return found

    def _ask(self, path, method="GET", **headers):
        request = urllib.request.Request(self.url + path, method=method, headers=headers)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=PATIENCE) as reply:
            return reply.read()


class Voila(Server):
    @property
    def teachers_address(self):
        return wait_until(lambda: re.search(r"(?m)^Teacher: (\S+)\n", self.log.read_text()))[1]

    def open(self, page, path):
        """Open a notebook, with a query if wanted, and wait for the loading screen to go."""
        reply = page.goto(f"{self.url}voila/render/{path}", timeout=PATIENCE * 1000)
        assert reply.ok, f"{path}: {reply.status}"
        page.locator("#loading").wait_for(state="detached", timeout=PATIENCE * 1000)

    def release(self, page):
        """Leave the page as a person would, which stops its kernel."""
        if not page.is_closed():
            page.goto("about:blank")


class Lab(Server):
    def open(self, page, path):
        """Open a notebook, with a query if wanted, and run all its cells."""
        path, _, query = path.partition("?")
        # A workspace of its own, or JupyterLab would reopen the last test's notebook.
        address = f"{self.url}doc/workspaces/w{next(_NUMBERS)}/tree/{path}?token={self.token}"
        page.goto(address + (query and f"&{query}"), timeout=PATIENCE * 1000)
        self._run(page)

    def open_instead(self, page, path):
        """Run another notebook, never saved, without starting JupyterLab again."""
        in_lab(page, "shell.currentWidget.sessionContext.shutdown()")
        in_lab(page, f"commands.execute('docmanager:open', {json.dumps({'path': path})})")
        page.wait_for_function(
            """path => {
                const all = [...jupyterapp.shell.widgets("main")];
                const wanted = all.find(each => each.context?.path === path);
                // On a busy machine two autosaves overlap, and a question about it takes the focus.
                wanted.context.save = async () => {};
                all.forEach(each => each === wanted || each.dispose());
                jupyterapp.shell.activateById(wanted.id);
                return jupyterapp.shell.currentWidget === wanted;
            }""",
            arg=path,
            polling=100,
            timeout=PATIENCE * 1000,
        )
        self._run(page)

    def _run(self, page):
        page.wait_for_function(
            """() => {
                const session = window.jupyterapp?.shell.currentWidget?.sessionContext;
                const kernel = session?.session?.kernel;
                return session?.isReady && kernel?.connectionStatus === "connected"
                    && kernel.status === "idle" && !document.getElementById("jupyterlab-splash");
            }""",
            timeout=PATIENCE * 1000,
        )
        run_all_cells(page)

    def release(self, page):
        """Close the page, and stop all of this server's kernels."""
        page.close()
        key = {"Authorization": f"token {self.token}"}
        for session in json.loads(self._ask("api/sessions", **key)):
            self._ask(f"api/sessions/{session['id']}", "DELETE", **key)


def in_lab(page, call):
    """Wait for a call on JupyterLab's `jupyterapp`. `page.evaluate` would wait for ever."""
    page.evaluate(f"() => {{ window.isDone = false; jupyterapp.{call}.then(() => isDone = true) }}")
    page.wait_for_function("isDone", timeout=PATIENCE * 1000)


def run_all_cells(page):
    in_lab(page, "commands.execute('notebook:run-all-cells')")


def autosaved(page):
    """A save of our own could overlap the autosave, and JupyterLab would ask which to keep."""
    is_saved = "!jupyterapp.shell.currentWidget.context.model.dirty"
    page.wait_for_function(is_saved, timeout=PATIENCE * 1000)


def private_environment(home):
    """Keeps a server away from the settings and files of whoever runs the tests."""
    names = ["CONFIG_DIR", "DATA_DIR", "RUNTIME_DIR"]
    folders = [f"JUPYTER_{name}" for name in names]
    folders += ["JUPYTERLAB_WORKSPACES_DIR", "JUPYTERLAB_SETTINGS_DIR", "IPYTHONDIR"]
    for name in folders:
        (home / name).mkdir(exist_ok=True)
    expose = {"LabApp": {"expose_app_in_browser": True}}
    (home / "JUPYTER_CONFIG_DIR/jupyter_lab_config.json").write_text(json.dumps(expose))
    return {**os.environ, **{name: str(home / name) for name in folders}}


def starting_with(code, folder):
    """An environment in which every Python first runs `code`."""
    (folder / "sitecustomize.py").write_text(code)
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(folder), os.getenv("PYTHONPATH")]))}


def on_wifi(folder):
    network = f"[types.SimpleNamespace(family=2, address={WIFI!r})]"
    return starting_with(
        f"import psutil, types; psutil.net_if_addrs = lambda: {{0: {network}}}", folder
    )


def file_limit(soft, hard, folder):
    code = f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard}))"
    return starting_with(code, folder)


@contextmanager
def running(command, log, **options):
    """A process whose output goes to `log`, and that is stopped afterwards."""
    with log.open("w") as output:
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, **options
        )
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(30)
        finally:
            process.kill()


@contextmanager
def _serve(kind, command, options, env, python):
    with tempfile.TemporaryDirectory(prefix="playa-test-", ignore_cleanup_errors=True) as name:
        home = Path(name)
        folder, log = home / "course", home / "server.log"
        (folder / "notebooks").mkdir(parents=True)
        for part in ("notebooks", "lessons"):
            if kind is Voila and (course_folder() / part).is_dir():
                shutil.copytree(course_folder() / part, folder / part, dirs_exist_ok=True)
        playa = [python, "-m", "playa_lib.classroom", command, str(folder)]
        playa += ["--port", "0", "--no-browser", *options]
        with running(playa, log, cwd=home, env=private_environment(home) | (env or {})) as process:

            def address():
                assert process.poll() is None, log.read_text()
                return re.search(r" is at (http://\S+)\n", log.read_text())

            url = urlsplit(wait_until(address, "the server's address")[1])
            token = parse_qs(url.query).get("token", [""])[0]
            yield kind(f"http://{url.netloc}/", folder, process, log, token)


def playa_play(*options, ready=0, env=None, python=sys.executable):
    """`playa play` on a free loopback port. Keeps no kernels ready unless asked."""
    loopback = ["--host", "127.0.0.1"] if "--classroom" in options else []
    return _serve(Voila, "play", ["--ready", str(ready), *loopback, *options], env, python)


def playa_lab(*options, env=None, python=sys.executable):
    """`playa lab` on a free loopback port."""
    return _serve(Lab, "lab", options, env, python)


class Watch:
    """Gathers what must never happen in a browser context: see `problems`."""

    def __init__(self, context):
        self._seen = []
        self._context = context
        context.on("request", lambda request: self._check_host(request.url))
        context.on("page", lambda page: page.on("websocket", lambda ws: self._check_host(ws.url)))
        context.on("weberror", lambda event: self._check_error(event.error))

    def _check_host(self, url):
        address = urlsplit(url)
        if address.hostname not in (None, "127.0.0.1", WIFI, "localhost", "::1"):
            self._seen.append(f"request to an outside host: {url}")

    def _check_error(self, error):
        # anywidget waits two seconds, which a busy machine can miss. Our widgets appear anyway.
        if "[anywidget] Failed to initialize model" in error.message:
            return
        # Widgets' code is loaded from blob: addresses; our template's code is in the page itself.
        if re.search(r"blob:|/voila/render/|/ipycanvas/|/anywidget/", error.stack or ""):
            self._seen.append(f"uncaught error: {error.stack}")

    def problems(self):
        return self._seen + [fault for page in self._context.pages for fault in faults_shown(page)]


def faults_shown(page):
    faults = page.locator(
        "[data-playa-fault], .jp-OutputArea [data-mime-type$='jupyter.error'],"
        ".jp-OutputArea [data-mime-type$='jupyter.stderr']:has-text('Traceback')"
    ).evaluate_all("all => all.map(e => `${e.dataset.playaFault ?? ''} ${e.textContent}`)")
    return [f"fault shown: {fault}" for fault in faults]
