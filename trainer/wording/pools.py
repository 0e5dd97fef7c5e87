"""Pools, and their estimates, in words."""

from trainer.wording.units import Unit

_TITLES = {"fitted": "Home games", "vegas": "Las Vegas", "sticky": "Sticky Vegas", "tough": "Tough Vegas"}


def pool_title(name: str) -> str:
    """A pool of the user's own goes by its name."""
    return _TITLES.get(name, name)


def estimate_text(value: float, margin: float, unit: Unit) -> str:
    """With no more digits than the margin leaves meaning in.

    >>> [estimate_text(37.46, margin, Unit().at(2)) for margin in (3.73, 0.37, 0)]
    ['$37 ± $4', '$37.46 ± $0.37', '$37.46']
    """
    step = 1 / unit.number(1)
    if margin >= step:
        value, margin = (round(each / step) * step for each in (value, margin))
    return unit.text(value) + (f" ± {unit.text(margin)}" if margin >= 0.005 else "")
