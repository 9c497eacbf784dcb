"""The static site, built by the real command and served from a sub-folder by a plain server."""

import functools
import http.server
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

PATIENCE_MS = 240_000


@dataclass
class Site:
    url: str  # ends in a slash
    folder: Path
    replies: list  # (status, file) for each request
    is_down: bool = False  # A browser's imitation of being offline spares its service workers.


def build(folder, *options):
    command = [sys.executable, "-m", "playa_lib.classroom", "site", folder, *options]
    built = subprocess.run(command, capture_output=True, text=True)
    assert built.returncode == 0, built.stderr


@contextmanager
def site(*options):
    with tempfile.TemporaryDirectory(prefix="playa-site-") as top:
        site = Site("", Path(top, "school", "games"), [])
        build(site.folder, *options)

        class Files(http.server.SimpleHTTPRequestHandler):
            def do_GET(self):
                if not site.is_down:
                    super().do_GET()

            def log_request(self, code, *_):
                site.replies.append((int(code), Path(self.translate_path(self.path))))

            def log_error(self, *_):
                pass

        handler = functools.partial(Files, directory=top)
        with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever).start()
            try:
                site.url = f"http://127.0.0.1:{server.server_port}/school/games/"
                yield site
            finally:
                server.shutdown()
