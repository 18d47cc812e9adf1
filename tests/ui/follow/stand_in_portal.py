"""A ScreenCast portal on a private bus, whose stream is a pipe of PNGs."""

import os
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from threading import Event, Thread

from jeepney import (
    DBusAddress,
    HeaderFields,
    MessageType,
    message_bus,
    new_method_return,
    new_signal,
)
from jeepney.io.blocking import open_dbus_connection

from tests.screenshots.drawing import encoded

SCREEN, WINDOW = 1, 2
_SESSION = "/org/freedesktop/portal/desktop/session/1"
# It can start no service, so the system's own portal is never reached.
_CONFIG = """<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


@contextmanager
def private_bus(folder):
    (folder / "bus.conf").write_text(_CONFIG)
    command = ["dbus-daemon", "--print-address", f"--config-file={folder}/bus.conf"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon:
        try:
            yield daemon.stdout.readline().strip()
        finally:
            daemon.terminate()


class Portal(Thread, ExitStack):
    def __init__(self, address):
        Thread.__init__(self)
        ExitStack.__init__(self)
        self.kinds = SCREEN | WINDOW
        self.answer = 0
        """The user's: 0 shares, 1 declines, and None leaves the question open."""
        self.wanted = []
        self._is_over = Event()
        self._stream = self._client = None
        self._bus = self.enter_context(open_dbus_connection(address, enable_fds=True))
        self._bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.portal.Desktop"))
        self.start()
        self.callback(self.join)
        self.callback(self._is_over.set)

    @property
    def is_streaming(self):
        return self._stream is not None

    def show(self, image):
        self._stream.write(encoded(image))

    def cut_stream(self):
        self._stream.close()

    def close_session(self):
        """Only those who have asked the bus for this signal get it."""
        self._signal(None, "Session", "Closed", "a{sv}", {})

    def run(self):
        while not self._is_over.is_set():
            with suppress(TimeoutError):
                message = self._bus.receive(timeout=0.02)
                if message.header.message_type == MessageType.method_call:
                    self._client = message.header.fields[HeaderFields.sender]
                    self._obey(message, message.header.fields[HeaderFields.member])

    def _obey(self, call, method):
        if method == "Get":
            self._bus.send(new_method_return(call, "v", (("u", self.kinds),)))
        elif method == "OpenPipeWireRemote":
            reading, writing = os.pipe()
            self._bus.send(new_method_return(call, "h", (reading,)))
            os.close(reading)
            self._stream = self.enter_context(os.fdopen(writing, "wb", buffering=0))
        else:
            self._bus.send(new_method_return(call, "o", ("/request",)))
            if method == "SelectSources":
                self.wanted.append({name: value for name, (_, value) in call.body[1].items()})
            results = {
                "session_handle": ("s", _SESSION),
                "streams": ("a(ua{sv})", [(7, {})]),
                "restore_token": ("s", f"token {len(self.wanted)}"),
            }
            if (answer := self.answer if method == "Start" else 0) is not None:
                self._signal(self._client, "Request", "Response", "ua{sv}", answer, results)

    def _signal(self, to, interface, name, types, *body):
        source = DBusAddress(_SESSION, interface=f"org.freedesktop.portal.{interface}")
        signal = new_signal(source, name, types, body)
        if to:
            signal.header.fields[HeaderFields.destination] = to
        self._bus.send(signal)
