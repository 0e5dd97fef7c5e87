import pytest

from tests.formats.settings.test_settings import RIVER
from trainer.formats.recognise import parse_settings
from trainer.poker.errors import InputError
from trainer.solver import memory


def test_the_check_of_free_memory_can_be_overruled(monkeypatch):
    spot = parse_settings(RIVER).spot
    monkeypatch.setenv(memory.OVERRIDE, "0.5")
    with pytest.raises(InputError, match=f"To try anyway, set {memory.OVERRIDE} to 2"):
        memory.check_memory(spot, 1_000_000_000)
    memory.allow_memory(1_000_000_000)
    assert memory.free_memory() == 2e9
    monkeypatch.setenv(memory.OVERRIDE, "lots")
    with pytest.raises(InputError, match="number of gigabytes"):
        memory.free_memory()
