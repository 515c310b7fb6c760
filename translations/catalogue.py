"""Reads and writes a Qt Linguist file."""

from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from extract import Key, Uses

# Qt Linguist keeps an "extra" element when it saves, where it would drop a comment.
PROVENANCE_TAG = "extra-provenance"
MODEL_TRANSLATED = "Model-translated. No native speaker has checked it."


@dataclass
class Translation:
    text: str = ""
    finished: bool = False
    note: str = ""  # the translator's own


@dataclass
class Catalogue:
    language: str
    provenance: str = MODEL_TRANSLATED
    translations: dict[Key, Translation] = field(default_factory=dict)


def path_of(root: Path, language: str) -> Path:
    return root / "translations" / f"tengen_{language}.ts"


def languages_in(root: Path) -> list[str]:
    return sorted(path.stem.removeprefix("tengen_") for path in root.glob("translations/*.ts"))


def read(path: Path) -> Catalogue:
    top = ElementTree.parse(path).getroot()
    catalogue = Catalogue(top.get("language", ""), top.findtext(PROVENANCE_TAG, ""))
    for context in top.iter("context"):
        name = context.findtext("name", "")
        for message in context.iter("message"):
            key = Key(name, message.findtext("source", ""), message.findtext("comment", ""))
            catalogue.translations[key] = Translation(
                message.findtext("translation", ""),
                message.find("translation[@type]") is None,
                message.findtext("translatorcomment", ""),
            )
    return catalogue


def add_message(context: Element, key: Key, uses: Uses, translation: Translation) -> None:
    message = SubElement(context, "message")
    # No line numbers, which would change with every edit.
    for file in dict.fromkeys(file for file, _ in uses.places):
        SubElement(message, "location", filename=f"../{file}")
    SubElement(message, "source").text = key.source
    for tag, text in (("comment", key.sense), ("translatorcomment", translation.note)):
        if text:
            SubElement(message, tag).text = text
    state = {} if translation.finished and translation.text else {"type": "unfinished"}
    SubElement(message, "translation", state).text = translation.text


def write(path: Path, catalogue: Catalogue, texts: dict[Key, Uses]) -> None:
    """Writes exactly these texts, each with the translation that the catalogue has for it."""
    top = Element("TS", version="2.1", language=catalogue.language, sourcelanguage="en")
    SubElement(top, PROVENANCE_TAG).text = catalogue.provenance
    contexts: dict[str, Element] = {}
    for key, uses in texts.items():
        if key.context not in contexts:
            contexts[key.context] = SubElement(top, "context")
            SubElement(contexts[key.context], "name").text = key.context
        translation = catalogue.translations.get(key, Translation())
        add_message(contexts[key.context], key, uses, translation)
    ElementTree.indent(top, " ")
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    draft = path.with_suffix(".new")
    draft.write_bytes(f"{head}{ElementTree.tostring(top, 'unicode')}\n".encode())
    draft.replace(path)
