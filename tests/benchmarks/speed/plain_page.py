"""A page in a Chromium of its own, without Playwright.

Playwright records the network, which makes a page keep every picture that it has ever loaded.
"""

import json
import os
import tempfile
import urllib.request
from contextlib import closing, contextmanager
from pathlib import Path

import hosts
import psutil
import websocket


class PlainPage:
    def __init__(self, socket, process):
        self._socket, self._process = socket, psutil.Process(process.pid)

    def send(self, method, **parameters):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        while "id" not in (reply := json.loads(self._socket.recv())):
            pass
        return reply["result"]

    def evaluate(self, code):
        reply = self.send(
            "Runtime.evaluate", expression=code, awaitPromise=True, returnByValue=True
        )
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def megabytes(self):
        """The page's resident size, and the private memory of the browser, where blobs are kept."""
        processes = [self._process, *self._process.children(recursive=True)]
        sizes = {each: each.memory_info() for each in processes}
        renderers = [each for each in processes if "--type=renderer" in " ".join(each.cmdline())]
        private = sum(size.rss - getattr(size, "shared", 0) for size in sizes.values())
        return max(sizes[each].rss for each in renderers) / 1e6, private / 1e6


@contextmanager
def plain_page(chromium, address):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        profile = Path(name)
        flags = ["--headless", "--no-first-run", "--remote-debugging-port=0", *hosts.QUIET]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            flags.append("--no-sandbox")
        command = [chromium, *flags, f"--user-data-dir={profile}", "about:blank"]
        with hosts.running(command, profile / "log") as process:
            tab = hosts.wait_until(lambda: _tab(profile / "DevToolsActivePort"), "the browser")
            options = {"suppress_origin": True, "http_no_proxy": ["127.0.0.1"]}
            with closing(websocket.create_connection(tab, **options)) as socket:
                page = PlainPage(socket, process)
                size = {"width": 1024, "height": 768, "deviceScaleFactor": 1, "mobile": False}
                page.send("Emulation.setDeviceMetricsOverride", **size)
                page.send("Page.enable")
                player = Path(__file__).with_name("player.js").read_text(encoding="utf-8")
                page.send("Page.addScriptToEvaluateOnNewDocument", source=player)
                page.send("Page.navigate", url=address)
                hosts.wait_until(lambda: page.evaluate("Boolean(window.player)"), "the page")
                yield page


def _tab(port_file):
    if not (port_file.exists() and (port := port_file.read_text().partition("\n")[0])):
        return None
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"http://127.0.0.1:{port}/json") as reply:
        tabs = [each for each in json.load(reply) if each["type"] == "page"]
    return tabs and tabs[0]["webSocketDebuggerUrl"]
