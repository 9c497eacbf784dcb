"""On the static site one Python serves page after page, and each must find it as if new."""

import os
from typing import Any

from IPython.core.getipython import get_ipython
from ipywidgets.widgets.widget import _instances

from playa_lib.course import course_folder
from playa_lib.widgets.canvas import manager_id
from playa_lib.widgets.keeping import slots


def turn_to(page: str) -> None:
    os.environ["PLAYA_NO_STILLS"] = "1"  # These pages are never saved.
    # Newest first, so that a widget goes before those that it follows.
    for model_id, widget in reversed([*_instances.items()]):
        if model_id != manager_id():
            widget.close()
    slots.forget()
    shell: Any = get_ipython()
    shell.reset(new_session=False)
    # A question written in a cell looks for its pictures beside the notebook.
    os.chdir((course_folder() / page).parent)
