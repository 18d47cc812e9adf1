"""Asking Wayland's ScreenCast portal for a window or a screen, and reading its frames."""

import select
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any

import numpy as np
from jeepney import DBusAddress, HeaderFields, Message, MessageType, Properties, new_method_call
from jeepney.bus_messages import MatchRule, message_bus
from jeepney.io.blocking import DBusConnection, open_dbus_connection
from numpy.typing import NDArray

from wordhive.errors import WordhiveError
from wordhive.job import Job

_PORTAL = DBusAddress(
    "/org/freedesktop/portal/desktop",
    "org.freedesktop.portal.Desktop",
    "org.freedesktop.portal.ScreenCast",
)
_SCREEN, _WINDOW = 1, 2
_UNTIL_REVOKED = 2
# Frames come only when something changes, so the newest must wait its turn and never be dropped.
# PNG tells its own size, which changes with the window's.
_PIPELINE = (
    "pipewiresrc fd={remote} path={node} always-copy=true "
    "! queue leaky=downstream max-size-buffers=1 max-size-bytes=0 max-size-time=0 "
    "! videoconvert ! video/x-raw,format=RGB ! pngenc compression-level=0 ! fdsink sync=false"
)
_PAUSE = 0.15
"""In seconds: between frames, and between checks that the sharing is still wanted."""

_BORDER, _HIGH_BITS = 0xFC0444, 0xF8F8F8
"""The colour of the "shared" role in style.qss, blue first, and the bits of it that must match."""
_GREY = 0xFF808080
_SHORTEST_SIDE = 100

_NO_GSTREAMER = (
    "On Wayland, Follow needs GStreamer. Install gstreamer1.0-tools, gstreamer1.0-pipewire and "
    "gstreamer1.0-plugins-good (on Fedora, pipewire-gstreamer and gstreamer1-plugins-good)."
)
_NO_PORTAL = (
    "On Wayland, Follow needs the ScreenCast portal. Install pipewire, xdg-desktop-portal and your "
    "desktop's part of it, such as xdg-desktop-portal-gnome, -kde or -wlr, and log in again."
)
_DECLINED = "No window was shared, so Follow is off. Switch it on to be asked again."
_ENDED = "The sharing of your game has ended, so Follow is off."


def shared_frames(token: str, job: Job) -> Iterator[tuple[bytes, bool, str]]:
    """Each frame as a PNG, whether it is of a whole screen, and the next token."""
    for element in ("pipewiresrc", "videoconvert", "pngenc"):
        check = ["gst-inspect-1.0", element]
        if not shutil.which(check[0]) or subprocess.call(check, stdout=subprocess.DEVNULL):
            raise WordhiveError(_NO_GSTREAMER)
    try:
        bus = open_dbus_connection(enable_fds=True)
    except (KeyError, OSError, RuntimeError) as error:
        raise WordhiveError(_NO_PORTAL) from error
    with bus:  # The portal ends the session when its connection closes.
        [(_, kinds)] = _ask(bus, Properties(_PORTAL).get("AvailableSourceTypes"), job)
        kind = _WINDOW if kinds & _WINDOW else _SCREEN
        name = {"session_handle_token": ("s", "wordhive")}
        session = _request(bus, job, "CreateSession", "a{sv}", name)["session_handle"]
        _ask(bus, message_bus.AddMatch(MatchRule(member="Closed", path=session)), job)
        wanted: dict[str, object] = {"types": ("u", kind), "persist_mode": ("u", _UNTIL_REVOKED)}
        if token:
            wanted["restore_token"] = ("s", token)
        _request(bus, job, "SelectSources", "oa{sv}", session, wanted)
        started = _request(bus, job, "Start", "osa{sv}", session, "", {})
        node, details = started["streams"][0]
        is_screen = details.get("source_type", ("u", kind))[1] != _WINDOW
        opening = new_method_call(_PORTAL, "OpenPipeWireRemote", "oa{sv}", (session, {}))
        with _ask(bus, opening, job)[0] as remote:
            for png in _frames(bus, remote.fileno(), node, job):
                yield png, is_screen, started.get("restore_token", "")


def _request(bus: DBusConnection, job: Job, method: str, types: str, *given: object) -> Any:
    """Call a method that answers by a signal, since the user may have to be asked first."""
    call = new_method_call(_PORTAL, method, types, given)
    refusal, results = _ask(bus, call, job, signal="Response")
    if refusal:
        raise WordhiveError(_DECLINED if method == "Start" else _NO_PORTAL)
    return {name: value for name, (_, value) in results.items()}


def _ask(bus: DBusConnection, call: Message, job: Job, signal: str | None = None) -> Any:
    """The body of the reply or, if one is named, of the signal that follows it."""
    bus.send(call)
    while True:
        job.check()
        with suppress(TimeoutError):
            message = bus.receive(timeout=_PAUSE)
            if message.header.message_type == MessageType.error:
                raise WordhiveError(f"{_NO_PORTAL} It said: {message.body[0]}")
            if message.header.fields.get(HeaderFields.member) == signal:
                return message.body


def _frames(bus: DBusConnection, remote: int, node: int, job: Job) -> Iterator[bytes]:
    # With no frame to write, GStreamer would not notice that Wordhive had been killed.
    command = ["setpriv", "--pdeathsig", "KILL", "gst-launch-1.0", "--quiet"]
    command += _PIPELINE.format(remote=remote, node=node).split()
    with subprocess.Popen(command, stdout=subprocess.PIPE, pass_fds=[remote]) as child:
        assert child.stdout
        try:
            while True:
                job.check()
                ready, _, _ = select.select([bus.sock, child.stdout], [], [], _PAUSE)
                if bus.sock in ready:  # All that the portal has left to say is that it has closed.
                    raise WordhiveError(_ENDED)
                if ready:
                    yield _next_png(child.stdout)
                    time.sleep(_PAUSE)
        finally:
            child.kill()


def _next_png(stream: IO[bytes]) -> bytes:
    """A signature, and chunks that each have a length, a kind, data and a checksum."""
    parts = [stream.read(8)]
    while head := stream.read(8):
        parts += head, stream.read(int.from_bytes(head[:4]) + 4)
        if head.endswith(b"IEND"):
            return b"".join(parts)
    raise WordhiveError(_ENDED)


def paint_out_wordhive(pixels: NDArray[np.uint32], is_screen: bool) -> None:
    """Wayland does not tell a window where it is, so Wordhive finds its own by its border."""
    border = pixels & _HIGH_BITS == _BORDER & _HIGH_BITS
    in_a_row = border.sum(axis=1, keepdims=True) >= _SHORTEST_SIDE
    in_a_column = border.sum(axis=0) >= _SHORTEST_SIDE
    if in_a_row.any() and in_a_column.any():
        ys, xs = np.nonzero(border & (in_a_row | in_a_column))
        pixels[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1] = _GREY
    elif is_screen:  # Wordhive may be there all the same, dimmed or shrunk.
        pixels[:] = _GREY
