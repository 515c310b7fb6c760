"""Plays an installed Tengen in its real window, with a space and Korean letters in the home path.

The first program is played under a German locale, and the second in Korean. Each then opens the
data folder of the first release, whose third-party plugin is PLUGIN.
Usage: play.py PLUGIN PROGRAM...
"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "window"))

from desktop import desktop
from screen_reader_test import Listener, started

# For each program in turn: its environment, the name of a point, and the start of the reply.
SETTINGS = (
    ({"LANG": "de_DE.UTF-8"}, "E5, empty", "White plays"),
    ({"LANGUAGE": "ko"}, "E5, 빈자리", "백 "),
    ({}, "E5, empty", "White plays"),
)


def make_german_locale(folder):
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", f"{folder}/de_DE.UTF-8"], check=True)
    os.environ["LOCPATH"] = f"{folder}:/usr/lib/locale"
    german = os.environ | {"LANG": "de_DE.UTF-8"}
    assert subprocess.check_output(["locale", "decimal_point"], env=german) == b",\n"


def move_into(home, variables):
    home.mkdir()
    os.environ.update({"HOME": str(home), "LANG": "C.UTF-8", "LANGUAGE": ""} | variables)
    os.chdir(home)


def check_plugins(program):
    listing = subprocess.check_output([program.with_name("tengen-cli"), "plugins", "--json"])
    plugins = json.loads(listing)
    assert any(plugin.get("id") == "opponent-montecarlo" for plugin in plugins), plugins
    for plugin in plugins:
        assert Path(plugin["path"]).is_relative_to(program.resolve().parent.parent), plugin
        assert plugin["interfaces"], plugin


def check_gtp(program):
    command = [program.with_name("tengen-cli"), "gtp"]
    replies = subprocess.check_output(command, input=b"boardsize 5\nkomi 7.5\nfinal_score\n")
    assert b"= W+7.5" in replies, replies
    command += ["--opponent", "network", "--level", "5", "--seed", "1"]
    replies = subprocess.check_output(command, input=b"boardsize 5\ngenmove b\n")
    assert b"= C3" in replies, replies


def play(user, program, point, reply):
    with started(user, program):
        user.expect(focus=point)
        user.keys("Return", speech=reply)
        user.keys("r e s i g n Return")
        user.wait("saved result", lambda: b"W+R" in stored())
    assert b"KM\x007.5\x00" in stored() and b"KM\x007,5" not in stored()


def stored():
    return b"".join(file.read_bytes() for file in Path.home().glob(".local/share/tengen/*.sqlite"))


def copy_released_library(plugin):
    library = Path.home() / ".local/share/tengen/library.sqlite"
    library.parent.mkdir(parents=True)
    shutil.copyfile(Path(__file__).parent.parent / "released/library-1.sqlite", library)
    with closing(sqlite3.connect(library)) as settings, settings:
        settings.execute("UPDATE settings SET value = ? WHERE key = 'plugins.added'", [str(plugin)])


def upgrade(user, program, plugin):
    """See tests/released/README.md."""
    copy_released_library(plugin)
    with started(user, program):
        user.expect(focus="7-7, empty")
        user.keys("ctrl+shift+u", focus="Ann")
        user.keys("Tab", focus="Rank")
        rank = user.focus.queryText().getText(0, -1)
        assert "17 kyu" in rank and "3 wins, 1 loss" in rank, rank
        user.keys("Escape", focus="7-7")
        user.keys("ctrl+g", focus="Search")
        user.keys("m a r k e r", speech="1 of 14 games")
        user.keys("Return", focus="1-3, white, dead", speech="Scoring")
        user.keys("F6", speech="step 2 of 7")
        user.keys("alt+h p", focus="Switched off: format-ugf")
        plugins = [row.name for row in user.focus.parent]
        assert "Opponent: Frozen" in plugins, plugins


def main(plugin, *programs):
    assert os.geteuid() != 0, "this must run as an ordinary user"
    with desktop("1280x900") as folder:
        os.environ["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
        make_german_locale(folder)
        user = Listener()
        for number, program in enumerate(programs):
            variables, point, reply = SETTINGS[number]
            move_into(Path(folder, f"바둑 집 {number}"), variables)
            check_plugins(program)
            check_gtp(program)
            play(user, program, point, reply)
            move_into(Path(folder, f"헌 집 {number}"), {})
            upgrade(user, program, plugin)


if __name__ == "__main__":
    main(*[Path(name).absolute() for name in sys.argv[1:]])
