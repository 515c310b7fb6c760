"""A desktop of its own for a test or a benchmark: a display, a session bus and a home folder."""

import contextlib
import os
import subprocess
import tempfile
from collections.abc import Iterator


@contextlib.contextmanager
def running(*command: str, **options) -> Iterator[subprocess.Popen]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def first_line(process: subprocess.Popen) -> str:
    line = process.stdout.readline().strip()
    if not line:
        raise RuntimeError(f"{process.args[0]} did not start")
    return line


@contextlib.contextmanager
def desktop(size: str) -> Iterator[str]:
    """Points this process's environment at the new desktop, and gives the home folder."""
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with contextlib.ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        for name in list(os.environ):
            if name.startswith(("XDG_", "QT_", "LC_", "AT_SPI_", "WAYLAND_", "LANG")):
                del os.environ[name]
        os.environ.update(HOME=home, XDG_RUNTIME_DIR=home, LANG="C.UTF-8")
        os.environ["GSETTINGS_BACKEND"] = "memory"
        screen = ("-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset")
        server = stack.enter_context(running("Xvfb", "-displayfd", "1", *screen, **quiet))
        os.environ["DISPLAY"] = ":" + first_line(server)
        bus = ("dbus-daemon", "--session", "--nofork", "--print-address")
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = first_line(
            stack.enter_context(running(*bus, **quiet))
        )
        ready = ("openbox", "--startup", "echo ready")
        first_line(stack.enter_context(running(*ready, **quiet)))
        yield home
