import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.formats.amounts import parse_amount
from trainer.formats.text import MOST_TEXT, decode, decoder_for, read_text
from trainer.poker.errors import InputError


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["AA", "Jörg: calls €5", "pot = “5”\n# café"])
def test_short_text_in_any_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_stream_reads_the_same_wherever_it_is_cut(encoding):
    text = "plain at first\nJörg: calls €5 é"
    data = text.encode(encoding)
    for cut in range(4, len(data)):
        decoder = decoder_for(data[:cut])
        assert decoder.decode(data[:cut]) + decoder.decode(data[cut:], final=True) == text


def test_files_that_cannot_be_read_say_why(tmp_path):
    files = {"large": b"A" * (MOST_TEXT + 1), "picture": b"\x89PNG\0\0", "archive": b"PK\x03\x04"}
    files["unmarked"] = "AA".encode("utf-16-le")
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    reasons = {
        "large": "larger than 4 MB",
        "picture": "not a text",
        "archive": "unpack",
        "unmarked": "save it as UTF-8",
        "absent": "cannot read",
    }
    for name, reason in reasons.items():
        with pytest.raises(InputError, match=reason):
            read_text(tmp_path / name)


@given(st.integers(0, 10**11), st.sampled_from(["{}", "${}", "{} €", "£ {}", "{} USD"]))
def test_amounts_read_past_currency_signs_and_separators(cents, form):
    english = f"{cents // 100:,}.{cents % 100:02}"
    german = english.translate(str.maketrans(",.", ".,"))
    for text in (english, english.replace(",", ""), english.replace(",", "\xa0"), german):
        assert parse_amount(form.format(text)) == cents / 100


@pytest.mark.parametrize("text", ["", "abc", "-5", "1,2345", "0,500", "1.2.3", "nan", "1e5", "12 34"])
def test_what_is_not_clearly_an_amount_is_refused(text):
    with pytest.raises(InputError, match="is not an amount"):
        parse_amount(text)
