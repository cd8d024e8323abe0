"""What the reader says, reworded for the Import dialog.

The dialog has fields in place of flags. It leaves out a parser's own words, which are English.
"""

from dataclasses import replace

from baccarat.common.sentences import Sentence, say

FOR_THE_DIALOG = {
    # Translators: Here and below, Codes, Shoes and Result column are fields of the Import dialog.
    "not-a-coded-result": say(
        "import-not-coded", "{given} is not a result. Correct it, or give its meaning under Codes."
    ),
    # Translators: Leave the letters, and R=B,B=P,G=T, as they are.
    "colours-ambiguous": say(
        "import-colours",
        "These results look like colours, so B is ambiguous: it may be Banker, or blue for Player. "
        "If R is Banker and B is Player, write R=B,B=P,G=T under Codes.",
    ),
    "digits-ambiguous": say(
        "import-digits",
        "The results are digits ({digits}), which are ambiguous: each source numbers them its own "
        "way. Say what they mean under Codes, as in {codes}.",
    ),
    "bad-code": say(
        "import-bad-code",
        "Cannot use the code {given}. Give each code one meaning, as in 0=B,1=P,2=T.",
    ),
    # Translators: Leave 'Shoe 1' and 'Shoe 2' in English.
    "several-result-columns": say(
        "import-several-columns",
        "Several columns hold results: {columns} could each be the winner, which is ambiguous. If "
        "only one is, name it under Result column. If each is a shoe, use the headings 'Shoe 1', "
        "'Shoe 2'.",
    ),
    # Translators: The quoted choices are the messages split-lines and split-none.
    "or-all-columns": say(
        "import-all-columns",
        "Under Shoes, choose “Each line is a shoe”, or “It is all one shoe” to read across.",
    ),
    "unknown-result-words": say(
        "import-unknown-words",
        "The column {column} holds words that are not results: {given}. If they name the winner, "
        "say which is which under Codes, as in WORD=B,WORD=P,WORD=T.",
    ),
    "codes-suggested": say(
        "import-codes-suggested",
        "The column {column} holds digits or words that are ambiguous as results: {given}. "
        "The cards or totals suggest writing {codes} under Codes.",
    ),
    "name-and-code": say(
        "import-name-and-code",
        "If {column} is the winner, name it under Result column, and say what its words mean under "
        "Codes.",
    ),
    # Translators: Leave p1,p2,p3,b1,b2,b3,result as it is.
    "card-order-ambiguous": say(
        "import-card-order",
        "The rows hold cards, but their order is ambiguous without headings that say whose they "
        "are. Add a first line such as p1,p2,p3,b1,b2,b3,result.",
    ),
    "not-text": say(
        "import-not-text",
        "This is not a spreadsheet, or text in a usual encoding. If it is text, save it as UTF-8.",
    ),
    # Translators: The quoted choices are split-bead-plate, split-none and split-lines.
    "six-rows": say(
        "import-six-rows",
        "Six rows of results are ambiguous. Under Shoes, choose “It is a Bead Plate” to read them "
        "down each column, “It is all one shoe” to read them across, or “Each line is a shoe”.",
    ),
    "bad-json": say(
        "import-bad-json", "This is not valid JSON. Check line {line}, column {column}."
    ),
    "bad-json-line": say("import-bad-json-line", "This is not valid JSON. Check column {column}."),
    "bad-quoting": say(
        "import-bad-quoting",
        "The cells cannot be told apart. Look for a stray quotation mark, up to line {line}.",
    ),
    "sheet-damaged": say("import-sheet-damaged", "This spreadsheet is damaged or locked."),
}


def for_the_dialog(sentence: Sentence) -> Sentence:
    """Its id and values stay, since programs rely on them."""
    sentence = replace(sentence, following=tuple(map(for_the_dialog, sentence.following)))
    if not (reworded := FOR_THE_DIALOG.get(sentence.id)):
        return sentence
    advice = reworded.fill(**sentence.values)
    return replace(sentence, english="{advice}").fill(advice=advice)
