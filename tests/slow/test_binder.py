"""A lesson as Binder serves it: binder/start, then JupyterLab under a path of its own.

Set PLAYA_BINDER_PYTHON to try another environment, such as repo2docker's base with our pins on it.
"""

import os
import re
import secrets
import shutil
import socket
import sys
from pathlib import Path

import hosts
from children import button
from playwright.sync_api import expect
from pupil import Pupil
from stepping import heading

REPOSITORY = Path(__file__).parents[2]
PREFIX = "/user/owner-repository-1a2b/"
PYTHON = os.environ.get("PLAYA_BINDER_PYTHON", sys.executable)

expect.set_options(timeout=hosts.PATIENCE * 1000)


def test_lesson_1_is_taken_in_steps_and_in_jupyterlab_under_binders_prefix(tmp_path):
    token, log = secrets.token_hex(), tmp_path / "server.log"
    course = tmp_path / "course"  # JupyterLab saves what it runs
    for part in ("notebooks", "lessons"):
        shutil.copytree(REPOSITORY / part, course / part)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    base = f"http://127.0.0.1:{port}{PREFIX}"
    command = ["sh", REPOSITORY / "binder/start", PYTHON, "-m", "jupyterlab", "--allow-root"]
    command += ["--no-browser", "--ip=127.0.0.1", f"--port={port}"]
    command += [f"--ServerApp.base_url={PREFIX}"]
    environment = hosts.private_environment(tmp_path) | {"JUPYTER_TOKEN": token}
    with hosts.running(command, log, cwd=course, env=environment), hosts.chromium() as browser:
        hosts.wait_until(lambda: "is running at" in log.read_text())
        watches = []

        def visit(path, size, touch, **options):
            window = {"width": size[0], "height": size[1]}
            context = browser.new_context(viewport=window, has_touch=touch, **options)
            watches.append(hosts.Watch(context))
            page = context.new_page()
            page.goto(f"{base}?token={token}")
            expect(page.get_by_role("link", name="Rescue the beach")).to_be_visible()
            hosts.Voila(base, course, None, log).open(page, path)
            return page

        pupil = Pupil(visit, "01_rescue_the_beach", query="seed=19")
        pupil.rescue_the_beach()
        page = pupil.page
        page.get_by_role("link", name="All the games").click()
        page.get_by_role("link", name="Rescue the beach").click()
        expect(page).to_have_url(re.compile(f"{PREFIX}voila/render/lessons/01_"))
        page.locator("#loading").wait_for(state="detached")
        expect(heading(page)).to_have_text("Show what you know")

        button(page, "Menu").click()
        page.get_by_role("link", name="See the code").click()
        expect(page.locator(".jp-Notebook")).to_contain_text("import")
        expect(page).to_have_url(re.compile(f"{PREFIX}lab/.*01_rescue_the_beach/lesson.ipynb"))

        lab = hosts.Lab(base, course, None, log, token)
        lab.open(page, "lessons/01_rescue_the_beach/lesson.ipynb")
        expect(page.locator(".playa [role=status]")).to_have_count(8)
        expect(page.locator("img[src*='lesson.jpg']")).not_to_have_js_property("naturalWidth", 0)
        button(page, "Start").click()
        expect(button(page, "Roll")).to_be_visible()
        assert watches[0].problems() == []
