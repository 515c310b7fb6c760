"""Plays an installed Tengen in its real window, with a space and Korean letters in the home path.

Usage: play.py PROGRAM...
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "window"))

from desktop import desktop
from screen_reader_test import Listener, started


def move_into(home):
    home.mkdir()
    os.environ.update(HOME=str(home), LANG="C.UTF-8", LANGUAGE="")
    os.chdir(home)


def check_plugins(program):
    listing = subprocess.check_output([program.with_name("tengen-cli"), "plugins", "--json"])
    plugins = json.loads(listing)
    assert any(plugin.get("id") == "opponent-montecarlo" for plugin in plugins), plugins
    for plugin in plugins:
        assert Path(plugin["path"]).is_relative_to(program.resolve().parent.parent), plugin
        assert plugin["interfaces"], plugin


def play_and_learn(user, program):
    with started(user, program):
        user.expect(focus="E5, empty")
        user.keys("Return", speech="White plays")
        user.type_move("resign", "")
    assert list(Path.home().glob(".local/share/tengen/*")), "nothing was saved in the home folder"


def main(programs):
    assert os.geteuid() != 0, "this must run as an ordinary user"
    with desktop("1280x900") as folder:
        os.environ["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
        user = Listener()
        for number, program in enumerate(programs):
            move_into(Path(folder, f"바둑 집 {number}"))
            check_plugins(program)
            play_and_learn(user, program)


if __name__ == "__main__":
    main([Path(name).absolute() for name in sys.argv[1:]])
