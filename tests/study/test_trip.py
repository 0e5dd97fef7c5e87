from datetime import date

import numpy as np
import pytest

from trainer.poker.errors import InputError
from trainer.study.trip import RoomVisit, TripResult, typed_amounts


def visit(hours=4.0, won=0.0, **more):
    plain = {"day": date(2030, 3, 1), "room": "Orleans", "game": "Live $1/$2", "big_blind": 2.0}
    return RoomVisit(**plain | more, hours=hours, bought=5000.0, cashed=5000 + won)


@pytest.mark.parametrize(("sessions", "swing"), [(1, 170), (3, 170), (8, 190), (40, 300)])
def test_the_margin_covers_the_true_rate(sessions, swing):
    # Source: sessions drawn from a random walk with a known drift, of $10 an hour.
    dice, covered = np.random.default_rng(5), []
    for _ in range(400):
        hours = dice.uniform(1, 8, sessions)
        result = TripResult([visit(each, dice.normal(10 * each, swing * each**0.5)) for each in hours])
        covered.append(abs(result.hourly - 10) <= result.margin)
    assert 0.92 <= np.mean(covered) < 1


def test_sessions_that_agree_by_luck_prove_nothing():
    result = TripResult([visit(4, 120), visit(5, 150), visit(3, 90)])
    assert (result.hourly, result.curve) == (30, ([0, 4, 9, 12], [0, 120, 270, 360]))
    assert result.margin > 50 and "luck alone" in result.meaning


def test_hours_and_money_as_people_type_them():
    hours = ("3:30", "3.5", "3,5", "3h30", "3 h 30 min", "3.5 hours")
    typed = {typed_amounts({"hours": each, "bought": "$200 + 100", "cashed": "1,250"}) for each in hours}
    assert typed == {(3.5, 300, 1250)}
    for name, text in (("hours", "late"), ("bought", "-5"), ("cashed", "")):
        with pytest.raises(InputError) as refusal:
            typed_amounts({"hours": "3", "bought": "1", "cashed": "1", name: text})
        assert refusal.value.field == name
    with pytest.raises(InputError, match="at most 48 hours"):
        visit(hours=330)
