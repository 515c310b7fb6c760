"""What can be wrong with a translation, short of its meaning."""

import re
from collections.abc import Iterator

from catalogue import Catalogue
from extract import Key, Uses

QT_PLACEHOLDER = r"%L?(?:\d\d?|n)"
CORE_PLACEHOLDER = r"%[1-9BWbw%]"
PLURAL = r"\{[^{}|%]*\|[^{}|%]*\}"
POINT = r"(?<![A-Za-z0-9])[A-HJ-T]\d\d?(?![A-Za-z0-9])"
FILE_PATTERN = r"\(\*[^()]*\)$"


def differences(what: str, pattern: str, english: str, text: str) -> Iterator[str]:
    # A stone's name may need its capital elsewhere than in English.
    wanted, found = ({m.upper() for m in re.findall(pattern, t)} for t in (english, text))
    yield from (f"lacks the {what} {part}" for part in sorted(wanted - found))
    yield from (f"adds the {what} {part}" for part in sorted(found - wanted))


def accelerators(text: str) -> list[str]:
    return [letter.upper() for letter in re.findall(r"&(\S)", text) if letter != "&"]


def accelerator_faults(english: str, text: str) -> Iterator[str]:
    wanted, found = accelerators(english), accelerators(text)
    if len(wanted) != len(found):
        yield f"has {len(found)} accelerators in place of {len(wanted)}"
    elif wanted != found and re.search(r"\(&.\)", text):
        yield f"must keep the English accelerator, as (&{wanted[0]})"
    elif found and not (found[0].isalnum() and ord(found[0][0]) < 0x1100):
        yield f"has an accelerator that no key types: add (&{wanted[0]})"


def text_faults(key: Key, uses: Uses, text: str) -> Iterator[str]:
    english = key.source
    if key.context == "Ui":
        yield from differences("placeholder", QT_PLACEHOLDER, english, text)
        yield from accelerator_faults(english, text)
        yield from differences("file pattern", FILE_PATTERN, english, text)
    else:
        yield from differences("placeholder", CORE_PLACEHOLDER, english, text)
    if uses.in_lesson:
        yield from differences("point", POINT, english, text)
    is_template = key.context == "core" and not uses.in_lesson
    if re.search("[{|}]", re.sub(PLURAL, "", text) if is_template else text):
        yield "has a plural that is broken, or out of place"
    if english.count("\n") != text.count("\n"):
        yield "has another number of lines"


def catalogue_faults(catalogue: Catalogue, language: str, texts: dict[Key, Uses]) -> Iterator[str]:
    if catalogue.language != language:
        yield f"says that its language is {catalogue.language!r}"
    if not catalogue.provenance.startswith("Model-translated"):
        yield "is not marked as model-translated, as the app says that it is"
    for key, uses in texts.items():
        translation = catalogue.translations.get(key)
        if not translation or not translation.finished or not translation.text.strip():
            yield f"missing: {key.source!r} ({uses.places[0][0]})"
        else:
            for fault in text_faults(key, uses, translation.text):
                yield f"{translation.text!r}, for {key.source!r}, {fault}"
    yield from (f"stale: {key.source!r}" for key in catalogue.translations if key not in texts)
