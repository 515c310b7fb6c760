"""Fails if the plugin headers have lost or changed anything that revision 1 declared."""

import re
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
FROZEN = HERE / "revision-1" / "include" / "tengen"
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


def main() -> int:
    headers = sorted(FROZEN.glob("*.h"))
    found = [
        f"{old.name}: {fault}"
        for old in headers
        for fault in faults(code(old), code(CURRENT / old.name))
    ]
    print("\n".join(found) or f"{len(headers)} headers have only grown")
    return 1 if found or not headers else 0


if __name__ == "__main__":
    sys.exit(main())
