"""A lesson's Markdown as the HTML that a label can show, with glossary links and coloured cards."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from trainer.poker.cards import RANKS, SUIT_SIGNS, SUITS, parse_cards
from trainer.wording.glossary import link_terms


def to_html(text: str, seen: set[str]) -> str:
    """`seen` holds the terms that have a link already. Code spans are cards, in a class named by the suit."""
    return str(markdown().render(text, {"seen": seen}))


@cache
def markdown() -> MarkdownIt:
    reader = MarkdownIt("commonmark", {"html": False}).enable("table")
    reader.add_render_rule("text", _text)
    reader.add_render_rule("code_inline", _cards)
    return reader


def _text(_renderer: Any, tokens: Sequence[Token], at: int, _options: Any, env: dict[str, Any]) -> str:
    return link_terms(tokens[at].content, env["seen"])


def _cards(_renderer: Any, tokens: Sequence[Token], at: int, _options: Any, _env: Any) -> str:
    return "&nbsp;".join(
        f'<span class="{SUITS[card & 3]}">{RANKS[card >> 2]}{SUIT_SIGNS[card & 3]}</span>'
        for card in parse_cards(tokens[at].content)
    )
