"""How `surface-1.txt` writes the parameters of a function or class: `(first,second=,*named)`."""

import inspect
from enum import Enum

_MARKS = {inspect.Parameter.KEYWORD_ONLY: "*", inspect.Parameter.VAR_POSITIONAL: "..."}


def parameters(thing):
    """An `=` marks one that may be left out. None for what is not called."""
    if not callable(thing) or (inspect.isclass(thing) and issubclass(thing, Enum)):
        return None
    try:
        found = inspect.signature(getattr(thing, "py_func", thing)).parameters.values()
    except ValueError:  # an exception with no constructor of its own
        return None
    return [
        ("..." if each.kind is each.VAR_KEYWORD else _MARKS.get(each.kind, ""))
        + each.name
        + "=" * (each.default is not each.empty)
        for each in found
    ]
