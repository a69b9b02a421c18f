import os
import re
import subprocess
from pathlib import Path

import pytest
from gui import until
from samples import WINDOW, YES


def test_no_display():
    done = subprocess.run([WINDOW], env={**os.environ, "DISPLAY": ""}, capture_output=True,
                          text=True, timeout=30)
    assert done.returncode == 1 and "sudokode-check" in done.stderr


def test_x11_class_and_icon(launch):
    app = launch()
    facts = subprocess.check_output(
        ["xprop", "-id", app.window, "-f", "_NET_WM_ICON", "32c", " $0\n", "WM_CLASS",
         "_NET_WM_ICON"], text=True)
    assert '"sudokode", "sudokode"' in facts and re.search(r"_NET_WM_ICON\(CARDINAL\) \d+", facts)


def test_wayland(tmp_path):
    log = tmp_path / "log"
    env = {**os.environ, "HOME": str(tmp_path), "GDK_BACKEND": "wayland", "DISPLAY": "",
           "WAYLAND_DISPLAY": "test-wayland"}
    weston = subprocess.Popen(["weston", "--backend=headless-backend.so", "--use-pixman",
                               "--socket=test-wayland"], env=env, stderr=subprocess.DEVNULL)
    try:
        until(Path(env["XDG_RUNTIME_DIR"], "test-wayland").exists, "no Weston")
        with open(log, "w") as errors:
            app = subprocess.Popen([WINDOW], stderr=errors, env={
                **env, "WAYLAND_DEBUG": "client", "G_DEBUG": "fatal-warnings"})
        try:
            until(lambda: re.search(r"\.attach\(wl_buffer", log.read_text()), "nothing is drawn")
        finally:
            app.terminate()
        assert app.wait(15) == 0
    finally:
        weston.terminate()
        weston.wait()
    assert set(re.findall(r'set_app_id\("(.*)"\)', log.read_text())) == {"sudokode"}


@pytest.mark.parametrize("address", ["unix:path=/dev/null/none", None])
def test_no_session_bus(launch, address):
    app = launch(env={"DBUS_SESSION_BUS_ADDRESS": address, "G_DEBUG": "fatal-criticals"},
                 accessible=False)
    app.type(YES + "\n")
    app.is_titled("• Untitled")
    app.key(*["ctrl+z"] * 81, "ctrl+w")
    assert app.process.wait(15) == 0


def test_no_gl_unless_the_user_asks(launch):
    def loads_gl(renderer):
        app = launch(env={"GSK_RENDERER": renderer, "G_DEBUG": None})
        return re.search(r"lib(GLX|EGL)_", Path(f"/proc/{app.process.pid}/maps").read_text())

    assert not loads_gl(None) and loads_gl("gl")
