"""Fails if the plugin headers have lost or changed anything that a release declared, or hold a
struct that could not grow. The argument is a C compiler."""

import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
FROZEN = "*/include/tengen/*.h"  # a later release's folder has only the headers that differ
CURRENT = HERE.parent.parent / "core" / "include" / "tengen"
STRUCT = re.compile(r"typedef struct (\w+) \{(.*?)\} \w+;")
ENUM = re.compile(r"enum \{(.*?)\};")


def code(header: Path) -> str:
    text = re.sub(r"/\*.*?\*/", "", header.read_text(encoding="utf-8"), flags=re.DOTALL)
    return text.replace("\\\n", "")


def squeezed(text: str) -> str:
    return " ".join(text.split())


def constants(text: str) -> set[str]:
    """Enum values, macros and typedefs of plain types."""
    found = {item.strip() for body in ENUM.findall(squeezed(text)) for item in body.split(",")}
    lines = (squeezed(line) for line in text.splitlines())
    return found | {line for line in lines if re.match(r"#define|typedef [^{]*;", line)}


def faults(old: str, new: str) -> list[str]:
    found = [f"{item} is gone or changed" for item in sorted(constants(old) - constants(new))]
    structs = dict(STRUCT.findall(squeezed(new)))
    for name, body in STRUCT.findall(squeezed(old)):
        now = structs.get(name, "")
        may_grow = body.startswith(" uint32_t size;")
        if not (now.startswith(body) if may_grow else now == body):
            found.append(f"{name} may {'only grow at its end' if may_grow else 'never change'}")
    return found


def ends_without_padding(compiler: str, headers: list[Path]) -> bool:
    """A member added in the padding would leave `size` as it was, and so could not be told."""
    lines = [f'#include "{header}"' for header in headers]
    for name, body in STRUCT.findall(squeezed(" ".join(map(code, headers)))):
        if body.startswith(" uint32_t size;"):
            declaration = body.split(";")[-2]
            last = re.findall(r"\(\*(\w+)\)|(\w+)(?:\[\w+\])?$", declaration)[0]
            member = "".join(last)
            end = f"offsetof({name}, {member}) + sizeof((({name} *)0)->{member})"
            lines.append(f'_Static_assert(sizeof({name}) == {end}, "{name} ends in padding");')
    command = [compiler, "-fsyntax-only", "-I", str(CURRENT.parent), "-x", "c", "-"]
    return subprocess.run(command, input="\n".join(lines), text=True, check=False).returncode == 0


def main() -> int:
    headers = sorted(HERE.glob(FROZEN))
    found = [
        f"{old.name}: {fault}"
        for old in headers
        for fault in faults(code(old), code(CURRENT / old.name))
    ]
    installed = [header for header in sorted(CURRENT.glob("*.h")) if header.name != "app.h"]
    if not ends_without_padding(sys.argv[1], installed):
        found.append("A struct that may grow must end with its last member")
    print("\n".join(found) or f"{len(headers)} headers have only grown")
    return 1 if found or not headers else 0


if __name__ == "__main__":
    sys.exit(main())
