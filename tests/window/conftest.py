import os

import pytest
from gui import App
from samples import WINDOW


@pytest.fixture
def launch(tmp_path):
    """Starts the program in an empty home, where any GTK warning is fatal."""
    apps = []

    def start(*arguments, env=None, program=WINDOW, **options):
        environment = {**os.environ, "HOME": str(tmp_path), "G_DEBUG": "fatal-warnings",
                       **(env or {})}
        apps.append(App([program, *arguments], cwd=tmp_path,
                        env={name: value for name, value in environment.items() if value},
                        **options))
        return apps[-1]

    yield start
    statuses = [app.process.poll() for app in apps]
    for app in apps:
        app.kill()
    assert set(statuses) <= {None, 0, -9}


@pytest.fixture
def opened(launch, tmp_path):
    """Starts the program on grid.txt, holding the text."""
    def start(text, **options):
        (tmp_path / "grid.txt").write_text(text)
        app = launch("grid.txt", **options)
        app.is_titled("grid.txt")
        return app
    return start
