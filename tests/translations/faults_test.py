"""The check of the catalogues finds each kind of fault."""

import sys
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent.parent / "translations"))

from catalogue import Catalogue, Translation
from extract import Key, Uses, keys_in_code, keys_in_lesson
from faults import catalogue_faults


def faults(context, english, text, file="a.c"):
    key = Key(context, english)
    catalogue = Catalogue("ko", translations={key: Translation(text, True)})
    return " ".join(catalogue_faults(catalogue, "ko", {key: Uses([(file, 1)])}))


class Faults(unittest.TestCase):
    def test_a_sound_translation_has_none(self):
        self.assertEqual(faults("core", "%B takes %1 {stone|stones}", "%1점, %b"), "")
        self.assertEqual(faults("Ui", "&Open", "열기(&O)"), "")

    def test_each_kind_is_named(self):
        self.assertIn("missing", faults("core", "Pass", ""))
        self.assertIn("lacks the placeholder %2", faults("core", "%1 plays %2", "%1"))
        self.assertIn("adds the placeholder %3", faults("Ui", "%1", "%1 %3"))
        self.assertIn("accelerator", faults("Ui", "&Open", "&열기"))
        self.assertIn("plural", faults("core", "%1 {stone|stones}", "%1 {돌"))
        self.assertIn("lacks the point D4", faults("core", "Play D4.", "D5에", "a.sgf"))

    def test_a_text_that_is_gone_is_stale(self):
        catalogue = Catalogue("ko", translations={Key("Ui", "Old"): Translation("옛", True)})
        self.assertEqual(list(catalogue_faults(catalogue, "ko", {})), ["stale: 'Old'"])

    def test_texts_are_found_in_code_and_lessons(self):
        code = '/* TR("no") */ f(TR("One "\n "text"), Ui::tr("Games", "how many"));'
        found = [key for key, _ in keys_in_code(code, "a.c")]
        self.assertEqual(found, [Key("core", "One text"), Key("Ui", "Games", "how many")])
        lesson = "(;GN[Ladder 12];B[aa]C[RIGHT Well done.])"
        self.assertEqual(
            [key.source for key, _ in keys_in_lesson(lesson)], ["Ladder", "Well done."]
        )


if __name__ == "__main__":
    unittest.main()
