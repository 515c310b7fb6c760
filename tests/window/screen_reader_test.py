"""Plays the real program as a screen reader's user does: keys in, AT-SPI out.

Usage: screen_reader_test.py PROGRAM
"""

import contextlib
import os
import subprocess
import sys
import time
from pathlib import Path

from desktop import desktop, running

PATIENCE = 40  # seconds; only a failing run waits that long
CELLS = 32  # of a braille display


class Listener:
    """Works the program with xdotool, and keeps what a screen reader would be told."""

    def __init__(self):
        # These connect to the bus as they are imported, so the desktop must be there first.
        import pyatspi
        from gi.repository import GLib

        self.atspi = pyatspi
        self.events = GLib.MainContext.default()
        self.gone = GLib.Error  # what asking a closed dialog anything raises
        self.focus = None
        self.said = []
        self.braille = ""
        pyatspi.setTimeout(PATIENCE * 1000, PATIENCE * 1000)
        for kind in ("object:state-changed:focused", "object:state-changed:showing"):
            pyatspi.Registry.registerEventListener(self.hear, kind)
        pyatspi.Registry.registerEventListener(self.feel, "object:text-selection-changed")

    def feel(self, event):
        """Orca draws the text of these roles, on the focus and on a change of selection."""
        with contextlib.suppress(self.gone):
            is_drawn = event.source.getRoleName() in ("unknown", "list item")
            self.braille = ""
            if is_drawn and "Text" in self.atspi.listInterfaces(event.source):
                self.braille = event.source.queryText().getText(0, -1)[:CELLS]

    def hear(self, event):
        if not event.detail1:
            return
        if event.type.endswith("focused"):
            self.focus = event.source
            self.feel(event)
        else:
            with contextlib.suppress(self.gone):
                if event.source.getRoleName() == "notification":
                    self.said.append(event.source[0].name)

    def wait(self, what, condition):
        deadline = time.monotonic() + PATIENCE
        while True:
            while self.events.iteration(False):
                pass
            with contextlib.suppress(self.gone):
                if result := condition():
                    return result
            if time.monotonic() > deadline:
                state = f"on {self.focus_name()!r}, heard {self.said}, braille {self.braille!r}"
                raise AssertionError(f"no {what}: {state}")
            time.sleep(0.01)

    def focus_name(self):
        return self.focus.name if self.focus else ""

    def keys(self, keys, *, focus=None, speech=None, braille=None):
        """Presses keys, then waits for the focus to be on a name, and for speech and braille."""
        self.said.clear()
        subprocess.run(["xdotool", "key", *keys.split()], check=True)
        self.expect(focus=focus, speech=speech, braille=braille)

    def expect(self, *, focus=None, speech=None, braille=None):
        if braille:
            self.wait(f"braille {braille!r}", lambda: self.braille == braille)
        if focus:
            self.wait(f"focus on {focus!r}", lambda: self.focus_name().startswith(focus))
        if speech:
            self.wait(repr(speech), lambda: speech in "\n".join(self.said))

    def type_move(self, move, speech):
        self.keys(" ".join(move) + " Return", speech=speech)
        assert "\n".join(self.said).count(speech) == 1, f"doubled: {self.said}"

    def window(self):
        window = self.focus
        while window.parent.getRoleName() != "application" and window.getRoleName() != "dialog":
            window = window.parent
        return window

    def controls(self, parent):
        for child in parent:
            state = child.getState()
            if state.contains(self.atspi.STATE_SHOWING):
                if state.contains(self.atspi.STATE_FOCUSABLE):
                    yield child
                # What a box holds is reached through the box, and goes by its name.
                if child.getRoleName() not in ("combo box", "spin button"):
                    yield from self.controls(child)

    def check_names(self):
        controls = list(self.controls(self.window()))
        assert controls, "nothing can take the focus"
        for control in controls:
            assert control.name, f"a {control.getRoleName()} in {control.parent} has no name"
            if control.getRoleName() == "combo box":
                # On macOS its name is its value, and VoiceOver reads this label.
                kinds = [relation.getRelationType() for relation in control.getRelationSet()]
                assert self.atspi.RELATION_LABELLED_BY in kinds, f"{control.name} has no label"

    def tab_round(self):
        """The names that Tab visits until it is back."""
        start = self.focus
        names = []
        while not names or self.focus != start:
            before = self.focus
            self.keys("Tab")
            self.wait("move of the focus", lambda before=before: self.has_left(before))
            names.append(self.focus_name())
            assert len(names) < 60, f"Tab goes round {names}"
        return names

    def has_left(self, before):
        # A group passes the focus on to one of its cells.
        return self.focus != before and self.focus.getRoleName() not in ("panel", "list")

    def has(self, control, state):
        return control.getState().contains(getattr(self.atspi, "STATE_" + state))

    def point(self, vertex):
        return next(cell for cell in self.focus.parent if cell.name.startswith(vertex + ","))


def play_the_computer(user):
    user.expect(focus="E5, empty")
    user.expect(speech="How well do you know Go?")
    user.expect(speech="F1 lists the keys")
    assert user.focus.parent.name == "Go board"
    assert user.focus.parent.childCount == 81
    user.check_names()
    user.keys("Right", focus="F5, empty", braille="F5, empty")
    user.keys("Return", speech="Black plays F5", braille="F5, black")
    user.expect(focus="F5, black", speech="White plays")
    user.keys("space", speech="taken")
    user.keys("ctrl+z", focus="F5, empty")
    visited = user.tab_round()
    assert visited[0] == "I am new to Go", visited
    assert visited[4:8] == ["Last message", "Pass", "Resign", "Move"], visited


def visit_dialogs(user):
    user.keys("F10", focus="New game")
    user.keys("Right", focus="Redo")
    user.keys("Escape", focus="Edit")
    user.keys("Escape", focus="F5, empty")
    for keys, first in (
        ("F1", "Text"),
        ("ctrl+b", "Text"),
        ("ctrl+comma", "Language"),
        ("ctrl+i", ""),
        ("alt+h p", ""),
        ("alt+h a", "Close"),
    ):
        user.keys(keys, focus=first)
        user.wait("dialog", lambda: user.window().getRoleName() == "dialog")
        user.check_names()
        user.keys("Escape", focus="F5, empty")


def play_a_whole_game(user):
    user.keys("ctrl+n", focus="Opponent")
    user.check_names()
    assert user.focus.queryText().getText(0, -1) == "An even game for me"
    user.keys("Down Down", speech="Another person")
    user.keys("Tab Tab Tab", focus="Board size")
    user.keys("5")
    user.keys("Return", focus="C3, empty", speech="New game")
    for move in ("b1", "c1", "b2", "c2", "b3", "c3", "b4", "c4", "b5", "c5", "e1", "e2"):
        user.type_move(move, f"plays {move.upper()}")
    user.keys("a", speech="E1")
    user.type_move("pass", "Black passes")
    user.type_move("d1", "White plays D1, captures 1")
    user.type_move("e1", "suicide")

    # A point can be clicked where it says it is, and pressed without a mouse.
    box = user.point("E4").queryComponent().getExtents(user.atspi.DESKTOP_COORDS)
    middle = [str(box.x + box.width // 2), str(box.y + box.height // 2)]
    subprocess.run(["xdotool", "mousemove", *middle, "click", "1"], check=True)
    user.expect(focus="E4, black", speech="Black plays E4")
    user.point("D4").queryAction().doAction(0)
    user.expect(speech="White plays D4")

    user.keys("ctrl+p ctrl+p", speech="White passes")
    user.keys("Right", focus="E4, black, dead")
    user.check_names()
    user.keys("Return", speech="alive")
    user.keys("Return", speech="dead")
    user.keys("ctrl+u", focus="Sums")
    sums = user.focus.queryText().getText(0, -1)
    assert "10" in sums and "15" in sums and "25" in sums, sums
    user.keys("Escape Tab Tab", focus="Accept")
    user.keys("Return", focus="E4", speech="White wins by 12.5")
    user.check_names()


def look_through_it(user):
    user.keys("ctrl+l Home Down", focus="1. Black B1")
    user.check_names()
    user.keys("w", focus="2. White C1", braille="2. White C1")
    user.keys("Up", focus="1. Black B1")
    user.keys("ctrl+t Right", focus="2. White C1")
    user.check_names()
    user.keys("ctrl+k", focus="Comment")
    user.check_names()
    user.keys("Escape ctrl+shift+p Tab", focus="Column")
    user.check_names()


def openers(parent, role):
    """The menu items or buttons below `parent` that promise a dialog."""
    for child in parent:
        if child.getRoleName() == role and "…" in child.name:
            yield child
        elif child.getRoleName() not in ("list", "table", "tree", "combo box", "dialog"):
            yield from openers(child, role)


def open_and_close(user, opener, behind=()):
    """Also the dialogs that this one opens. Returns how many there were in all."""
    behind = (*behind, user.window())
    name = opener.name
    user.said.clear()
    opener.queryAction().doAction(0)

    def is_refused():
        windows = (*behind[0], *behind[0].parent) if user.said else behind
        dialogs = [w for w in windows if w.getRoleName() == "dialog" and user.has(w, "SHOWING")]
        return user.said and all(dialog in behind for dialog in dialogs)

    user.wait(f"answer to {name}", lambda: user.window() not in behind or is_refused())
    dialog = user.window()
    if dialog in behind:
        return 0
    count = 1
    for button in list(openers(dialog, "push button")):
        # A button may have closed this dialog on its way to the next.
        if user.window() == dialog and user.has(button, "SHOWING") and user.has(button, "ENABLED"):
            count += open_and_close(user, button, behind)
    if user.window() == dialog:
        user.keys("Escape")
    user.wait(
        f"focus after {name}", lambda: user.window() in behind and user.has(user.focus, "FOCUSED")
    )
    return count


def close_every_dialog(user):
    menus = next(child for child in user.window() if child.getRoleName() == "menu bar")
    count = sum(open_and_close(user, item) for item in list(openers(menus, "menu item")))
    assert count >= 25, f"only {count} dialogs were found"


def return_from_dialogs(user, record):
    """The completions of a path outlast their dialog, and a profile closes two dialogs at once."""
    user.keys("ctrl+o", focus="File name")
    user.keys("Tab Tab Tab Tab shift+Tab shift+Tab shift+Tab shift+Tab")
    subprocess.run(["xdotool", "type", str(record)], check=True)
    user.keys("Return", speech="Opened", focus="K10, empty")
    user.keys("ctrl+End j", focus="Q10, white")
    close_every_dialog(user)
    user.keys("Right", focus="R10, empty")
    for last_keys, point in (("Escape", "R10"), ("A n n Return", "E5")):
        user.keys("ctrl+shift+u", focus="Player")
        user.keys("alt+a", focus="Name")
        if last_keys == "Escape":
            user.keys("Escape", focus="Player")
        user.keys(last_keys, focus=point)
    user.keys("Right", focus="F5, empty")


def read_rows_in_braille(user):
    user.keys("ctrl+shift+r", braille="Q10 ...X...........[O]... white")
    user.keys("Down", focus="Q9, empty", braille="Q9  ...............[.]... empty")
    assert user.focus.queryAction().getName(0) == "SetFocus", "a routing key would play"
    user.keys("Return", speech="Black plays Q9", braille="Q9  ...............[X]... black")

    user.keys("ctrl+b", focus="Text")
    text = user.focus.queryText()

    def line():
        return text.getTextAtOffset(text.caretOffset, user.atspi.TEXT_BOUNDARY_LINE_START)[0]

    assert line().strip() == "9 ...............X...", line()
    text.setCaretOffset(text.caretOffset - 15)  # as a routing key does
    user.keys("Return", speech="White plays A9")
    assert line().strip() == "9 O..............X...", line()
    user.keys("Escape", focus="A9, white")


def hear_its_own_voice(user, spoken):
    assert not spoken.exists(), "it spoke before it was asked to"
    for keys, words in (
        ("ctrl+shift+v", "Speak without a screen reader: on"),
        ("Right", "B9, empty"),
        ("Return", "Black plays B9"),
        ("ctrl+n", "New game. Opponent"),
    ):
        user.keys(keys)
        user.wait(words, lambda words=words: spoken.exists() and words in spoken.read_text())
    assert spoken.read_text().count("B9, empty") == 1, spoken.read_text()
    user.keys("Escape", focus="B9, black")
    user.keys("ctrl+shift+v", speech="reader: off")
    for point in ("C9", "D9", "E9"):
        user.keys("Right", focus=point)
    assert "C9" not in spoken.read_text(), "it speaks on"


def hear_announcements(user):
    """As Orca does from version 45 on. It would say "notification" before each notification."""
    heard = []
    user.atspi.Registry.registerEventListener(
        lambda event: heard.append(event.any_data), "object:announcement"
    )
    user.keys("Right", focus="F9, empty OX...[.].........X...")
    assert user.braille == "", "the text would be brailled after the name"
    user.keys("Return", focus="F9, white OX...[O].........X...")
    user.wait("announcement", lambda: "White plays F9" in "".join(heard))
    assert not user.said, user.said


def stand_in_for_speech(home):
    """Puts a program in place of the system's speech, and gives the file that it writes."""
    program = Path(home, "spd-say")
    program.write_text('#!/bin/sh\necho "$*" >>"$HOME/spoken"\n')
    program.chmod(0o755)
    os.environ["PATH"] = f"{home}:{os.environ['PATH']}"
    return Path(home, "spoken")


@contextlib.contextmanager
def started(user, *command):
    user.focus = None
    with running(*command) as program:
        yield program
        assert program.poll() is None, "the program has ended"


def main(program):
    with desktop("1280x900") as home:
        os.environ["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
        spoken = stand_in_for_speech(home)
        user = Listener()
        with started(user, program):
            play_the_computer(user)
            visit_dialogs(user)
            play_a_whole_game(user)
            look_through_it(user)
        record = Path(home, "기보 1.sgf")
        record.write_text("(;SZ[13];B[gg])")
        with started(user, program, str(record)):
            user.expect(focus="G7, black")
            large = Path(home, "large.sgf")
            large.write_text("(;SZ[19];B[dj];W[pj])")
            return_from_dialogs(user, large)
        with started(user, program, str(large)):
            user.expect(speech="Opened")
            user.keys("ctrl+End j", focus="Q10, white")
            read_rows_in_braille(user)
            hear_its_own_voice(user, spoken)
            hear_announcements(user)
        with started(user, program, str(record)):
            user.expect(focus="G7, black")
        with started(user, program):
            user.expect(focus="G7, black")
            user.keys("shift+Tab")
            user.wait("tabs", lambda: user.focus.getRoleName() == "page tab list")
            assert user.focus.queryComponent().getSize()[1] > 0, "the tabs came back out of sight"


if __name__ == "__main__":
    main(sys.argv[1])
