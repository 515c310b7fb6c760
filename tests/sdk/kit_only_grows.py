"""Fails unless a program written against the released kit still compiles and links.

kit_only_grows.py KIT-LIBRARY C-COMPILER [FLAG...]
kit_only_grows.py --freeze KIT-FOLDER      prints a release's declarations

Names, types, the values of constants and the places of members are held. Bodies, comments and
parameter names are free, and a struct may gain members at its end."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from only_grows import code, squeezed

HERE = Path(__file__).resolve().parent
CORE = HERE.parent.parent / "core"
FROZEN = HERE / "release-2" / "kit.txt"

# Each is a change that would break somebody: a header, a pattern in it, and what takes its place.
BREAKS = [
    ("board.h", r"\bboard_count\b", "board_tally"),
    ("board.h", r"board_count\(const Board \*board, int", "board_count(const Board *board, long"),
    ("board.h", r"\bother_colour\b", "enemy_colour"),
    ("board.h", r"PointList border;", "PointList rim;"),
    ("board.h", r"int16_t points", "int32_t points"),
    ("board.h", r"int width;\s+int height;", "int height; int width;"),
    ("notes.h", r"\bNoteText\b", "NoteLine"),
    ("symmetry.h", r"SYMMETRY_COUNT = 8", "SYMMETRY_COUNT = 9"),
    ("life.h", r"LIFE_NO_EYE, LIFE_FALSE_EYE", "LIFE_FALSE_EYE, LIFE_NO_EYE"),
    ("report.h", r"\bREPORT_INFO\b", "REPORT_NEWS"),
    ("report.h", r"#define TR\(text\)", "#define TR(text, context)"),
    ("ladder.h", r"(?s).+", ""),
]


def declarations(header: Path) -> list[str]:
    """A macro by its head, a function without its body, and all else as it stands."""
    text = code(header)
    found = re.findall(r"^#define (?!KIT_\w+_H$)\w+(?:\(.*?\))?", text, flags=re.MULTILINE)
    statement, depth = "", 0
    for character in re.sub(r"^#.*", "", text, flags=re.MULTILINE):
        statement += character
        depth += (character == "{") - (character == "}")
        is_inline = statement.lstrip().startswith("static inline")
        if depth == 0 and character == ("}" if is_inline else ";"):
            found.append(squeezed(statement.split("{")[0]) + ";" if is_inline else statement)
            statement = ""
    return [re.sub(r"^(static inline|extern) ", "", squeezed(item)) for item in found]


def frozen() -> dict[str, list[str]]:
    sections = (part.splitlines() for part in FROZEN.read_text(encoding="utf-8").split("\n\n"))
    return {lines[0].strip("[]"): lines[1:] for lines in sections}


def declared_name(declaration: str) -> str:
    """The first word before a bracket or the end, or in (*name)."""
    return "".join(re.findall(r"\(\*(\w+)\)|(\w+)(?:\[|\((?!\*)|$)", declaration)[0])


def same_type(new: str, old: str) -> str:
    return f"__builtin_types_compatible_p(__typeof__({new}), __typeof__({old}))"


def held(condition: str, name: str) -> str:
    return f'_Static_assert({condition}, "{name} has changed");'


def struct_test(name: str, body: str) -> list[str]:
    lines = [f"typedef struct {name} {name}_tag; typedef struct {{{body}}} old_{name};"]
    lines.append(held(same_type(name, f"{name}_tag"), name))
    for member in map(declared_name, body.split(";")[:-1]):
        same = same_type(f"(({name} *)0)->{member}", f"((old_{name} *)0)->{member}")
        place = f"offsetof({name}, {member}) == offsetof(old_{name}, {member})"
        lines.append(held(f"{same} && {place}", f"{name}.{member}"))
    return lines


def enum_test(name: str, body: str) -> list[str]:
    items = [item.strip() for item in body.split(",")]
    lines = ["enum {" + ", ".join(f"old_{item}" for item in items) + "};"]
    lines += [held(f"(int){key} == (int)old_{key}", key) for key, *_ in map(str.split, items)]
    return [*lines, f"{name} use_{name};"] if name else lines


def test_of(declaration: str) -> list[str]:
    """C that compiles and links only while the declaration holds."""
    if macro := re.fullmatch(r"#define (\w+)(\(.*\))?", declaration):
        name, parameters = macro[1], (macro[2] or "").replace("...", "1, 2")
        return [f"#ifndef {name}\n#error {name} is gone\n#endif", f"EXPAND({name}{parameters})"]
    if struct := re.fullmatch(r"typedef struct (\w+) \{(.*)\} \w+;", declaration):
        return struct_test(struct[1], struct[2])
    if enum := re.fullmatch(r"(?:typedef )?enum (\w*) ?\{(.*)\}.*;", declaration):
        return enum_test(enum[1], enum[2])
    name = declared_name(declaration)
    old = re.sub(rf"\b{name}\b", f"old_{name}", declaration, count=1)
    use = f"__typeof__({name}) *const use_{name} = &{name};"
    return [f"typedef {old}", held(same_type(name, f"old_{name}"), name), use]


def build(core: Path, headers: list[str], command: list[str], folder: Path) -> tuple[bool, str]:
    """Each header is a file of its own, since it has to bring its names by itself."""
    start = "#include <stddef.h>\n#define DROP(...)\n#define EXPAND(...) KEEP(__VA_ARGS__)\n"
    start += "#define KEEP(...) DROP(__VA_ARGS__)\n"
    sources = {"main.c": "int main(void) { return 0; }"}
    for header in headers:
        lines = [line for item in frozen()[header] for line in test_of(item)]
        sources[f"use_{header}.c"] = f"#include <kit/{header}>\n{start}" + "\n".join(lines)
    for name, text in sources.items():
        (folder / name).write_text(text + "\n", encoding="utf-8")
    paths = ["-I", str(core), "-I", str(CORE / "include")]
    done = subprocess.run(
        [command[0], "-std=c11", *paths, *sources, *command[1:], "-lm", "-o", "user"],
        cwd=folder,
        capture_output=True,
        text=True,
        check=False,
    )
    return done.returncode == 0, done.stderr


def unnoticed_breaks(command: list[str], folder: Path) -> list[str]:
    found = []
    shutil.copytree(CORE / "kit", folder / "kit")
    for header, pattern, replacement in BREAKS:
        path = folder / "kit" / header
        whole = path.read_text(encoding="utf-8")
        path.write_text(re.sub(pattern, replacement, whole), encoding="utf-8")
        if build(folder, [header], command, folder)[0]:
            found.append(f"The check missed this change of {header}: {pattern} to {replacement}")
        path.write_text(whole, encoding="utf-8")
    if not build(folder, ["board.h"], command, folder)[0]:
        found.append("The check fails on a copy that is whole")
    if build(folder, ["board.h"], command[:-1], folder)[0]:
        found.append("The check missed that the library has lost its functions")
    return found


def main() -> int:
    if sys.argv[1] == "--freeze":
        headers = sorted(Path(sys.argv[2]).glob("*.h"))
        print("\n\n".join("\n".join([f"[{h.name}]", *declarations(h)]) for h in headers))
        return 0
    command = [*sys.argv[2:], str(Path(sys.argv[1]).resolve())]
    with tempfile.TemporaryDirectory() as folder:
        holds, errors = build(CORE, list(frozen()), command, Path(folder))
        found = unnoticed_breaks(command, Path(folder)) if holds else [errors or "It did not build"]
    count = sum(map(len, frozen().values()))
    print("\n".join(found) or f"{count} declarations hold, and {len(BREAKS)} breaks were noticed")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
