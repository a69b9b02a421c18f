"""Usage: portal.py KEY... A settings portal that says yes to these appearance keys."""

import sys

from gi.repository import Gio, GLib

INTERFACE = """<node><interface name="org.freedesktop.portal.Settings"><method name="ReadAll">
<arg type="as" direction="in"/><arg type="a{sa{sv}}" direction="out"/>
</method></interface></node>"""
SETTINGS = {"org.freedesktop.appearance": {key: GLib.Variant("u", 1) for key in sys.argv[1:]}}


def answer(*call):
    call[-1].return_value(GLib.Variant("(a{sa{sv}})", (SETTINGS,)))


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/freedesktop/portal/desktop",
                    Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], answer)
Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", Gio.BusNameOwnerFlags.NONE,
                               lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
