"""All that a visitor of `playa play` can ask for. Whatever is not listed here is not found."""

from pathlib import Path
from typing import Any

import nbformat
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError, RedirectHandler, RequestHandler, StaticFileHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from playa_lib.classroom.jupyter import START_PAGE

_COURSE_FILE = r"(?:notebooks|lessons/[\w-]+)/[\w-]+"
_VOILA_ROUTES_KEPT = (
    "/api/kernels/",  # one kernel by its secret id; there is no list, and no way to make one
    "/voila/api/shutdown/",
    "/voila/labextensions/",
    "/voila/static/",
    "/voila/templates/",
)
_NOTICES = {
    404: ("There is no such page", "Check the address, or go back to the start."),
    503: ("The class is full", "Wait here. This page will open as soon as there is room."),
}
_FAULT = ("Something went wrong", "Try again. If it happens again, tell your teacher.")


class _PlainNotices(JupyterHandler):
    def write_error(self, status_code: int, **_: Any) -> None:
        title, advice = _NOTICES.get(status_code, _FAULT)
        notice = self.settings["voila_jinja2_env"].get_template("notice.html")
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.finish(notice.render(title=title, advice=advice, waiting=status_code == 503))


class _Page(_PlainNotices, TornadoVoilaHandler):  # type: ignore[misc]
    pass


class _Channels(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        # An answer is several small messages, and TCP would hold each until the last had arrived.
        self.set_nodelay(True)
        await super().open(kernel_id)


class _NotFound(_PlainNotices):
    async def prepare(self, **_: Any) -> None:
        raise HTTPError(404)


def routes(voila_routes: list[Any], folder: Path) -> list[Any]:
    [rendering] = [route[2] for route in voila_routes if route[1] is TornadoVoilaHandler]
    [channels] = [route[0] for route in voila_routes if route[1] is VoilaKernelWebsocketHandler]
    return [
        (channels, _Channels),
        *(route for route in voila_routes if route[0].startswith(_VOILA_ROUTES_KEPT)),
        ("/", RedirectHandler, {"url": f"/voila/render/{START_PAGE}", "permanent": False}),
        (rf"/voila/render/({_COURSE_FILE}\.ipynb)", _Page, rendering),
        (rf"/voila/render/({_COURSE_FILE}\.(?:png|jpg|svg))", StaticFileHandler, {"path": folder}),
        (".*", _NotFound),
    ]


def start_in_own_folder(page: RequestHandler, notebook: Any, cwd: str) -> None:
    """A ready kernel was started before anyone knew which notebook it would run."""
    folder = str(Path(page.settings["contents_manager"].root_dir, cwd))
    move = f"__import__('os').chdir({folder!r})"
    notebook.cells.insert(0, nbformat.v4.new_code_cell(move))
