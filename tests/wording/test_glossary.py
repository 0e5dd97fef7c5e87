import html
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.study.course.lessons import lessons
from trainer.wording.glossary import find_terms, link_terms, terms


def linked(text):
    return re.findall(r'<a href="term:([^"]+)">([^<]+)</a>', link_terms(text))


def test_the_longest_wording_wins_and_only_its_first_mention_is_a_link():
    text = "Range advantage is not nut advantage. A bluff-catcher beats a bluff, and only a bluff."
    assert linked(text) == [
        ("range-advantage", "Range advantage"),
        ("nut-advantage", "nut advantage"),
        ("bluff-catcher", "bluff-catcher"),
        ("bluff", "bluff"),
    ]


def test_parts_of_words_are_left_alone():
    assert linked("Every pair is strange; tip the dealer.") == []


def test_markup_in_the_text_stays_text():
    assert link_terms('<img src="x"> & EV') == '&lt;img src=&quot;x&quot;&gt; &amp; <a href="term:ev">EV</a>'


@given(
    st.lists(st.sampled_from(["equity", "<b>", "&amp;", " ", "İP", "a \u017fet", "EV"]) | st.text()).map(
        "".join
    )
)
def test_linking_changes_no_character(text):
    shown = re.sub(r'<a href="term:[a-z-]+">|</a>', "", link_terms(text)).replace("<br>", "\n")
    assert shown == html.escape(text)


def test_no_wording_belongs_to_two_terms():
    counts = Counter(alias.lower() for term in terms().values() for alias in term.aliases)
    assert [alias for alias, count in counts.items() if count > 1] == []


def test_every_term_names_a_lesson():
    assert {term.lesson for term in terms().values()} <= {lesson.id for lesson in lessons()}


@pytest.mark.parametrize(
    ("query", "first"),
    [(" BLUFF catcher ", "bluff-catcher"), ("gto", "equilibrium"), ("casino's cut", "rake")],
)
def test_a_search_finds_names_other_wordings_and_meanings(query, first):
    assert find_terms(query)[0].key == first
