"""`surface-1.txt` lists the first release's public functions and classes, as printed by it. Never edit it."""

import pkgutil
import subprocess
import sys
from pathlib import Path

import trainer
from tests.released.surface import parameters

HERE = Path(__file__).parent


def breaks(entry):
    name, _, listed = entry.partition("(")
    try:
        now = parameters(pkgutil.resolve_name(name))
    except (ImportError, AttributeError):
        return f"{name} is gone"
    if not listed:
        return None
    then = [each for each in listed.rstrip(")").split(",") if each]
    return None if accepts(now or [], then) else f"{entry} now takes {now}"


def accepts(now, then):
    """Whether every call that the old parameters took is still taken."""

    def in_order(listed):
        return [each.rstrip("=") for each in listed if not each.startswith(("*", "..."))]

    def names(listed, optional):
        return {each.strip("*=") for each in listed if each.endswith("=") == optional}

    return (
        in_order(now)[: len(in_order(then))] == in_order(then)
        and names(now, False) <= names(then, False)
        and names(then, False) | names(then, True) <= names(now, False) | names(now, True)
    )


def test_a_changed_signature_is_noticed():
    assert accepts(["a", "b=", "c=", "*d="], ["a", "b"])
    for now in (["a"], ["b", "a"], ["a", "b", "c"], ["a", "*b"], ["a", "b", "*c"]):
        assert not accepts(now, ["a", "b"])
    assert not accepts(["a"], ["a="])


def test_every_released_function_and_class_is_where_it_was():
    entries = (HERE / "surface-1.txt").read_text("utf-8").split()
    assert [fault for entry in entries if (fault := breaks(entry))] == []


def test_the_package_offers_the_documented_names_without_loading_them_first():
    assert [getattr(trainer, name).__name__ for name in trainer.__all__] == trainer.__all__
    script = "import sys, trainer; print([name for name in sys.modules if name.startswith('trainer.')])"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=HERE.parents[1], text=True) == "[]\n"
