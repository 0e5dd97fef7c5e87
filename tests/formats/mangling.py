"""Files as people save them, and as accidents leave them."""

import random

import pytest

SAVED_AS = {
    "plain": lambda text: text.encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, high byte first": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
    "stray spaces": lambda text: ("\n \n  " + text.replace("\n", " \t\n\n  ")).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
}
however_saved = pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)

_SCRAPS = [*"0123456789.,:;[]()#=\"'$%@+-/\\ \n\0é€♠²٣", "nan", "inf", "1e999", "9" * 30, "[[", "true", ""]


def mangled(text, dice: random.Random):
    """The text after one to three accidents."""
    for _ in range(dice.randint(1, 3)):
        lines, at = text.split("\n"), dice.randrange(len(text) + 1)
        line = dice.randrange(len(lines))
        text = dice.choice(
            [
                text[:at],
                text[:at] + dice.choice(_SCRAPS) + text[at:],
                text[:at] + dice.choice(_SCRAPS) + text[at + 1 :],
                text[:at] + text[at + dice.randint(1, 12) :],
                "\n".join(lines[:line] + lines[line + 1 :]),
                "\n".join([*lines[:line], dice.choice(lines), *lines[line:]]),
            ]
        )
    return text


def manglings(text, count=300):
    dice = random.Random(0)
    return [mangled(text, dice) for _ in range(count)]
