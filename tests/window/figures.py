"""Measures the window's start, memory, idling and repaints, beside any other programs named.

Usage: figures.py BUILD-FOLDER [PROGRAM...]
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from desktop import desktop, running

STARTS = 7
IDLE_SECONDS = 5


def start(program, then):
    """The seconds until its window is on the screen, and what `then` makes of its process."""
    watch = ("xprop", "-root", "-spy", "_NET_ACTIVE_WINDOW")
    with running(*watch, stdout=subprocess.PIPE) as spy:
        spy.stdout.readline()
        began = time.monotonic()
        with running(program, stderr=subprocess.DEVNULL) as process:
            while spy.stdout.readline().split()[-1] == "0x0":
                pass
            return time.monotonic() - began, then(process.pid)


def resident_mb(pid):
    """With its child processes."""
    folder = Path("/proc", str(pid))
    pages = int((folder / "statm").read_text().split()[1])
    children = " ".join(path.read_text() for path in folder.glob("task/*/children")).split()
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(map(resident_mb, children))


def cpu_ms(pid):
    threads = Path("/proc", str(pid)).glob("task/*/schedstat")
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e6


def idle(pid):
    time.sleep(2)
    before = cpu_ms(pid)
    time.sleep(IDLE_SECONDS)
    return resident_mb(pid), cpu_ms(pid) - before


def main(build, *others):
    with desktop("1920x1200"):
        for program in (f"{build}/bin/tengen", *others):
            first, (memory, cpu) = start(program, idle)
            later = [start(program, lambda _: time.sleep(0.5))[0] for _ in range(STARTS)]
            print(
                f"{Path(program).name}: first start {first:.2f} s,",
                f"median of {STARTS} more {statistics.median(later):.2f} s,",
                f"{memory:.0f} MB resident, {cpu:.1f} ms of CPU in {IDLE_SECONDS} s idle",
                flush=True,
            )
        subprocess.run([f"{build}/test-programs/window-widgets-test", "--repaints"], check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
