"""The main lines of game records, in any format that tengen-cli reads."""

import re
import subprocess
import tempfile
from pathlib import Path

from game import BLACK, WHITE, Game


def read_record(cli: Path, path: Path) -> Game | None:
    """None for a record that has set-up stones, or is not on a 19x19 board."""
    with tempfile.TemporaryDirectory() as folder:
        converted = Path(folder) / "game.sgf"
        subprocess.run([cli, "convert", path, converted], check=True, capture_output=True)
        text = converted.read_text(encoding="utf-8")
    if "SZ[19]" not in text or re.search(r"\bA[BW]\[", text):
        return None
    game = Game(19)
    for match in re.finditer(r";([BW])\[([a-s])([a-s])\]|\[(?:[^\\\]]|\\.)*\]|(\))", text):
        if match[4]:
            break  # the end of the first variation
        if match[1]:
            if (BLACK if match[1] == "B" else WHITE) != game.to_move:
                break
            game = game.after((ord(match[3]) - ord("a")) * 19 + ord(match[2]) - ord("a"))
    return game
