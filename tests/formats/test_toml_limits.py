import pytest

from trainer.formats.toml_table import load_toml
from trainer.poker.errors import InputError


@pytest.mark.parametrize("part", ["a", '"a.b"', " 'a' ", r'"\""', "“a”"])
@pytest.mark.parametrize("shape", ["{} = 1", "[{}]", "[[{}]]", "x = {{ {} = 1 }}"])
def test_a_key_of_very_many_parts_is_refused(part, shape):
    with pytest.raises(InputError, match="dotted parts"):
        load_toml(shape.format(".".join([part] * 60_000)))


@pytest.mark.parametrize("depth", [13, 300, 100_000])
@pytest.mark.parametrize(("start", "end"), [("[", "]"), ("{a = ", "}")])
def test_deep_nesting_is_refused(depth, start, end):
    with pytest.raises(InputError, match="nested too deeply"):
        load_toml(f"pot = {start * depth}1{end * depth}")


def test_dots_in_ranges_and_comments_are_no_keys():
    weights = " ".join(["0.5"] * 1326)
    assert load_toml(f'# {"." * 70}\noop = "{weights}"\na.b.c = [[1]]') == {
        "oop": weights,
        "a": {"b": {"c": [[1]]}},
    }
