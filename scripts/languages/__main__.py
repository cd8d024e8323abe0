"""Bring every catalogue into step with the English, and list what is left to translate."""

import sys

from baccarat.common.languages import TRANSLATED
from languages.catalogues import faults, load, save, updated
from languages.extracting import all_english

english, left = all_english(), []
for language in sys.argv[1:] or TRANSLATED:
    save(language, catalogue := updated(load(language), english))
    left += [f"{language}: {fault}" for fault in faults(catalogue, english)]
print("\n".join(left) or "Every message is translated.")
sys.exit(bool(left))
