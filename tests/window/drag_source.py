"""Usage: drag_source.py MIME-TYPE DATA. A window from which the data can be dragged."""

import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

content = Gdk.ContentProvider.new_for_bytes(sys.argv[1], GLib.Bytes(sys.argv[2].encode()))
label = Gtk.Label(label="Drag")
label.add_controller(Gtk.DragSource(content=content))
Gtk.Window(title="Drag", child=label, default_width=120, default_height=120).present()
GLib.MainLoop().run()
