"""Usage: drag_source.py TYPE DATA... A window to drag the data from. It prints how far a drag is.

Unless it is text, DATA is a path.
"""

import sys
from pathlib import Path

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk  # noqa: E402


def on_action(drag, _):
    if drag.get_selected_action():
        print("accepted", flush=True)


def on_begin(_, drag):
    drag.connect("notify::selected-action", on_action)
    print("begun", flush=True)


window = Gtk.Window(title="Drag", default_width=120, default_height=120, decorated=False)
content = Gdk.ContentProvider.new_union([
    Gdk.ContentProvider.new_for_bytes(
        kind, GLib.Bytes.new(data.encode() if "text/" in kind else Path(data).read_bytes()))
    for kind, data in zip(sys.argv[1::2], sys.argv[2::2])])
source = Gtk.DragSource(content=content)
source.connect("drag-begin", on_begin)
window.add_controller(source)
window.present()
GLib.MainLoop().run()
