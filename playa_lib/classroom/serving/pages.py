"""All that a visitor of `playa play` can ask for. Whatever is not listed here is not found."""

import asyncio
import contextlib
import logging
from pathlib import Path
from typing import Any

import nbformat
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.services.contents.filemanager import FileContentsManager
from tornado.web import HTTPError, RedirectHandler, StaticFileHandler
from voila.notebook_renderer import NotebookRenderer
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler
from voila.utils import get_page_config

from playa_lib import course
from playa_lib.classroom.jupyter import START_PAGE, TEACHERS_PAGE
from playa_lib.classroom.page_words import say
from playa_lib.classroom.serving import room_sockets
from playa_lib.classroom.serving.channels import Channels
from playa_lib.words import phrase

# Exercises need JupyterLab, and their solutions are the teacher's. Some disks ignore case.
_COURSE_FILE = r"(?:notebooks|lessons/[\w-]+)/(?!(?i:exercises|solutions))[\w-]+"
_VOILA_ROUTES_KEPT = (
    "/api/kernels/",  # one kernel by its secret id; there is no list, and no way to make one
    "/voila/api/shutdown/",
    "/voila/labextensions/",
    "/voila/static/",
    "/voila/templates/",
)
_NOTICES = {
    404: (phrase("There is no such page"), phrase("Check the address, or go back to the start.")),
    503: (
        phrase("The class is full"),
        phrase("Wait here. This page will open as soon as there is room."),
    ),
}
_FAULT = (
    phrase("Something went wrong"),
    phrase("Try again. If it happens again, tell your teacher."),
)


class _PlainNotices(JupyterHandler):
    def write_error(self, status_code: int, **_: Any) -> None:
        title, advice = _NOTICES.get(status_code, _FAULT)
        notice = self.settings["voila_jinja2_env"].get_template("notice.html")
        self.set_header("Content-Type", "text/html; charset=utf-8")
        waiting = status_code == 503
        self.finish(notice.render(title=title, advice=advice, waiting=waiting, say=say))


class _Page(_PlainNotices, TornadoVoilaHandler):  # type: ignore[misc]
    """Voila's own handler would go on running the notebook for a visitor who has left."""

    _kernel_id = ""

    @property
    def _has_left(self) -> bool:
        # on_connection_close misses a visitor who left before the request was read.
        connection: Any = self.request.connection
        return bool(connection.stream.closed())

    async def get(self, path: str) -> None:
        kernels: Any = self.kernel_manager
        room = self.settings["room"]
        is_teacher = room_sockets.is_teacher(self, room)
        has_secret = room_sockets.has_secret(self, room)
        # One at a time, with a pause in which to answer those who are playing.
        async with kernels.door:
            if not self._has_left:
                await asyncio.sleep(0.01)
            if not self._has_left:
                renderer = await self._renderer(path, is_teacher)
                self._kernel_id = await kernels.start_kernel(is_teacher=has_secret)
        if self._has_left:
            kernels.free(self._kernel_id)
            return
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.set_header("Cache-Control", "no-store")
        renderer.page_config["kernelId"] = self._kernel_id  # so that a page cut short can ask
        is_hers = is_teacher and path == TEACHERS_PAGE
        if is_hers:
            room_sockets.give_secret(self, room)
        is_hers |= has_secret  # her own tries are no pupil's
        renderer.page_config["room"] = {"run": room.run, "joins": not is_hers}
        seat = kernels.seats[self._kernel_id]
        seat.rendering = asyncio.create_task(self._send(renderer))
        # Voila would report a cancelled cell as the notebook's fault.
        renderer.log = logging.Logger("rendering", logging.ERROR)
        renderer.log.addFilter(lambda _: self._kernel_id in kernels.seats)
        try:
            with contextlib.suppress(asyncio.CancelledError):
                await seat.rendering
        finally:
            seat.rendering = None

    async def _renderer(self, path: str, is_teacher: bool) -> Any:
        voila, top = self.voila_configuration, _folder_with(path)
        renderer = NotebookRenderer(
            voila_configuration=voila,
            traitlet_config=self.traitlet_config,
            notebook_path=path,
            template_paths=self.template_paths,
            config_manager=self.config_manager,
            contents_manager=FileContentsManager(root_dir=top, parent=self.contents_manager),
            base_url=self.base_url,
            kernel_spec_manager=self.kernel_spec_manager,
            page_config=get_page_config(self.base_url, self.settings, self.log, voila),
        )
        await renderer.initialize()
        # A ready kernel was started before anyone knew which notebook it would run.
        folder = str(Path(top, path).parent)
        move = f"_moved = __import__('os').chdir({folder!r})"
        if is_teacher:
            move += "; _moved = __import__('os').environ.pop('PLAYA_CLASSROOM')"
        renderer.notebook.cells.insert(0, nbformat.v4.new_code_cell(move))
        return renderer

    async def _send(self, renderer: Any) -> None:
        kernels: Any = self.kernel_manager
        kernel = kernels.get_kernel(self._kernel_id)
        try:
            async for html, _ in renderer.generate_content_generator(self._kernel_id, kernel):
                if self._kernel_id not in kernels.seats:  # Voila swallows the cancellation
                    break
                self.write(html)
                self.flush()
        finally:
            if client := getattr(getattr(renderer, "executor", None), "kc", None):
                client.stop_channels()

    def on_connection_close(self) -> None:
        kernels: Any = self.kernel_manager
        kernels.free(self._kernel_id)


class _Picture(StaticFileHandler):
    async def get(self, path: str, include_body: bool = True) -> None:
        self.root = _folder_with(path)
        self.set_header("Content-Security-Policy", "sandbox")  # an SVG may hold a script
        self.set_header("Cache-Control", "no-cache")  # she may change it
        await super().get(path, include_body)


def _folder_with(path: str) -> str:
    if not (file := course.files().get(path)):
        raise HTTPError(404)
    return str(file.parents[path.count("/")])


class _NotFound(_PlainNotices):
    async def prepare(self, **_: Any) -> None:
        raise HTTPError(404)


def routes(voila_routes: list[Any]) -> list[Any]:
    [rendering] = [route[2] for route in voila_routes if route[1] is TornadoVoilaHandler]
    [channels] = [route[0] for route in voila_routes if route[1] is VoilaKernelWebsocketHandler]
    for start in _VOILA_ROUTES_KEPT:
        if not any(route[0].startswith(start) for route in voila_routes):
            raise ValueError(f"This Voila has no route {start}. Install playa_lib again.")
    return [
        (channels, Channels),
        *room_sockets.ROUTES,
        *(route for route in voila_routes if route[0].startswith(_VOILA_ROUTES_KEPT)),
        ("/", RedirectHandler, {"url": f"/voila/render/{START_PAGE}", "permanent": False}),
        (rf"/voila/render/({_COURSE_FILE}\.ipynb)", _Page, rendering),
        (r"/voila/render/(.*\.(?i:png|jpe?g|svg))", _Picture, {"path": ""}),
        (".*", _NotFound),
    ]
