"""Reads the screen and presses keys, to time what a user sees and not what a program reports."""

import ctypes
import ctypes.util
import zlib

ALL_PLANES = ctypes.c_ulong(-1)
Z_PIXMAP = 2


class Image(ctypes.Structure):
    """The start of an XImage."""
    _fields_ = [("size", ctypes.c_int * 4), ("data", ctypes.c_void_p),
                ("format", ctypes.c_int * 5), ("bytes_per_line", ctypes.c_int)]


x11 = ctypes.CDLL(ctypes.util.find_library("X11"))
xtest = ctypes.CDLL(ctypes.util.find_library("Xtst"))
x11.XOpenDisplay.restype = ctypes.c_void_p
x11.XDefaultRootWindow.restype = ctypes.c_ulong
x11.XGetImage.restype = ctypes.POINTER(Image)
display = ctypes.c_void_p(x11.XOpenDisplay(None))
root = ctypes.c_ulong(x11.XDefaultRootWindow(display))
WIDTH, HEIGHT = x11.XDisplayWidth(display, 0), x11.XDisplayHeight(display, 0)


def look(x, y, width, height):
    """A checksum of that part of the screen."""
    image = x11.XGetImage(display, root, x, y, width, height, ALL_PLANES, Z_PIXMAP)
    pixels = ctypes.string_at(image.contents.data, image.contents.bytes_per_line * height)
    x11.XDestroyImage(image)
    return zlib.crc32(pixels)


def press(name):
    """Presses and releases the key of that name, as "Return" or "5"."""
    code = x11.XKeysymToKeycode(display, ctypes.c_ulong(x11.XStringToKeysym(name.encode()))) & 0xff
    for is_down in (True, False):
        xtest.XTestFakeKeyEvent(display, code, is_down, ctypes.c_ulong(0))
    x11.XFlush(display)
