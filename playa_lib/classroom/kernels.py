"""A kernel for each open page: kept ready, counted, and stopped when nobody is there.

Voila's own preheating keeps a pool for each notebook. These kernels have only loaded the library,
so one small pool serves every game and lesson.
"""

import asyncio
import os
from collections import deque
from datetime import UTC, datetime
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError
from traitlets import Int

# All that widgets need. Nothing here runs code, inspects it, or reads the history.
WIDGET_MESSAGES = [
    "comm_open",
    "comm_close",
    "comm_msg",
    "comm_info_request",
    "kernel_info_request",
]

# A page may talk to the widgets that it was given, but may not have new ones made.
_LOCK = "import comm, ipywidgets; comm.get_comm_manager().unregister_target('jupyter.widget', None)"
_WARM_UP = "exec('from playa_lib import CoralReef, PlayaPlaya', {})"

_REFILL_SECONDS = 5  # let the page that took a kernel load first
_DESERTED_SECONDS = 120  # long enough for a tablet to find the wi-fi again


class PupilKernels(AsyncMappingKernelManager):
    max_pupils = Int(40, config=True)
    ready_kernels = Int(0, config=True)

    def __init__(self, **settings: Any) -> None:
        super().__init__(**{**settings, "allowed_message_types": WIDGET_MESSAGES})
        self._spare: deque[asyncio.Task[str]] = deque()
        self._seated: set[str] = set()
        self._arriving = 0
        self._closing = False

    @property
    def _free_seats(self) -> int:
        return self.max_pupils - len(self._seated) - self._arriving

    def refill(self) -> None:
        while not self._closing and len(self._spare) < min(self.ready_kernels, self._free_seats):
            self._spare.append(asyncio.create_task(self._launch(_LOCK, _WARM_UP)))

    async def _launch(self, *lines: str) -> str:
        arguments = [f"--IPKernelApp.exec_lines={line}" for line in lines]
        arguments.append("--HistoryManager.enabled=False")
        # The environment is ours alone: nothing from a visitor's request goes into it.
        return await super().start_kernel(env=dict(os.environ), extra_arguments=arguments)

    async def start_kernel(self, **_: Any) -> str:  # type: ignore[override]
        if self._free_seats <= 0:
            raise HTTPError(503, "the class is full")
        self._arriving += 1
        try:
            kernel_id = await (self._spare.popleft() if self._spare else self._launch(_LOCK))
        finally:
            self._arriving -= 1
        self._seated.add(kernel_id)
        self._touch(kernel_id)
        self._refill_soon()
        return kernel_id

    async def shutdown_kernel(self, kernel_id: str, *_: Any, **__: Any) -> None:  # type: ignore[override]
        """A closing page may ask twice. The kernel holds nothing to save, so it goes at once."""
        if kernel_id in self._seated:
            self._seated.remove(kernel_id)
            # Otherwise a refill could only start a kernel while someone's page is loading.
            was_short_of_seats = self._free_seats <= self.ready_kernels
            await super().shutdown_kernel(kernel_id, now=True)
            if was_short_of_seats:
                self._refill_soon()

    async def close(self) -> None:
        self._closing = True
        await asyncio.gather(*self._spare, return_exceptions=True)
        await self.shutdown_all(now=True)

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        self._touch(kernel_id)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id not in self._seated:
            return
        kernel: Any = self.get_kernel(kernel_id)
        patience = self.cull_idle_timeout
        if not self._kernel_connections.get(kernel_id):
            patience = min(patience, _DESERTED_SECONDS)
        if (datetime.now(UTC) - kernel.last_activity).total_seconds() > patience:
            await self.shutdown_kernel(kernel_id)

    def _touch(self, kernel_id: str) -> None:
        if kernel_id in self:
            kernel: Any = self.get_kernel(kernel_id)
            kernel.last_activity = datetime.now(UTC)

    def _refill_soon(self) -> None:
        asyncio.get_running_loop().call_later(_REFILL_SECONDS, self.refill)
