"""The presets of the tree that come with the program."""

import tomllib
from functools import cache

from trainer.paths import RESOURCES
from trainer.poker.actions import Street
from trainer.ui.pages.build.form import BLANK, STREET_FIELDS


@cache
def shipped_presets() -> dict[str, dict[str, str]]:
    presets = {}
    for name, values in tomllib.loads((RESOURCES / "tree-presets.toml").read_text("utf-8")).items():
        texts = {field: BLANK[field] for field in STREET_FIELDS}
        everywhere = {key: text for key, text in values.items() if isinstance(text, str)}
        for street in map(str, Street):
            texts |= {f"{street}.{key}": text for key, text in (everywhere | values.get(street, {})).items()}
        presets[name] = texts
    return presets
