"""The four doors of the Drill page, and the modes behind each."""

from dataclasses import dataclass
from enum import Enum, Flag, auto

from trainer.strategies.player_types import MODELS
from trainer.study.drill.spec import Mode

Guide = tuple[tuple[str, str], ...]  # questions to ask oneself, each with its heading

# Every page that names the routine's steps takes them from here.
ROUTINE: Guide = (
    ("Recap", "Who raised, who acts last, what has been bet, and what do the cards make?"),
    ("Range", "What can they have after those actions, and what does your whole range want to do?"),
    ("Hand", "To bet: do worse hands call, or better ones fold? To call: do you win enough for the price?"),
    ("Exploit", "Is there a read that changes the answer? With none, keep to the plan."),
)


class Door(Enum):
    PLAN = ("Your game plan", "Which hands to play, and the rules to know by heart")
    TABLE = ("Table decisions", "Limped and multiway pots, against players like those you will meet")
    SOLVER = ("One on one", "Flop, turn and river against one opponent, graded by the solver")
    READS = ("Beat real players", "Where they stray from theory, and how to profit")


class Uses(Flag):
    """The options that a mode has a use for."""

    NOTHING = 0
    FILTERS = auto()  # of the solved library
    NATURAL = auto()
    DICE = auto()
    CLOCK = auto()
    GAME = auto()
    OPPONENT = auto()
    TABLE_FILTERS = auto()


@dataclass(frozen=True, slots=True)
class ModeInfo:
    door: Door
    name: str
    about: str
    uses: Uses = Uses.CLOCK
    guide: Guide = ROUTINE


_SOLVED = Uses.FILTERS | Uses.GAME | Uses.NATURAL | Uses.DICE | Uses.CLOCK
_PREFLOP = (
    ("Your seat", "The fewer players are left to act, the more hands you can play."),
    ("The action", "A raise from an early seat means a stronger range than one from a late seat."),
    ("Your hand", "Pairs, high cards and suited hands play best. Weak offsuit hands fold."),
)
_PLAYBOOK = (
    ("Your hand", "Which group is it in? Mind the kicker, and drop two if one card beats you."),
    ("How many", "One opponent, or several?"),
    ("What they did", "Has anyone bet or raised, and how much? Who bet the round before?"),
)
_FIRST_STRATEGY = (
    ("Your role", "The caller checks to the raiser."),
    ("Your group", "A strong hand, a medium hand, a strong draw, or a weak draw or nothing?"),
    ("Their checks", "A second check says more than the first."),
)
_ARITHMETIC = (
    ("Pot odds", "The call, divided by the pot after the call."),
    ("Minimum defence", "The pot before the bet, divided by the pot with the bet in it."),
    ("Bluff share", "The same as the pot odds that your bet offers."),
)
_BASICS = (
    ("Take your time", "Work it out before you look at the answers."),
    ("Count", "Cards that you can see are in nobody else's hand, and cannot come."),
)
_WITH_A_READ = (
    *ROUTINE[:3],
    ("Exploit", f"What does this player do differently, and so should you? {MODELS}"),
)

# A door opens on the first of its modes.
MODES = {
    Mode.PREFLOP: ModeInfo(
        Door.PLAN, "Preflop", "Learn your charts by heart", Uses.GAME | Uses.NATURAL | Uses.CLOCK, _PREFLOP
    ),
    Mode.PLAYBOOK: ModeInfo(
        Door.PLAN, "The playbook", "Its rules, flop to river", Uses.GAME | Uses.CLOCK, _PLAYBOOK
    ),
    Mode.FIRST_STRATEGY: ModeInfo(
        Door.PLAN, "First strategy", "Four groups, by heart", Uses.FILTERS | Uses.CLOCK, _FIRST_STRATEGY
    ),
    Mode.ARITHMETIC: ModeInfo(
        Door.PLAN, "Table arithmetic", "Pot odds, defence, bluff share", guide=_ARITHMETIC
    ),
    Mode.BASICS: ModeInfo(Door.PLAN, "The basics", "Who wins, outs, chips, luck and combos", guide=_BASICS),
    Mode.TABLE: ModeInfo(
        Door.TABLE,
        "At a full table",
        "Decisions from simulated hands, as often as they come up",
        Uses.TABLE_FILTERS | Uses.GAME | Uses.CLOCK,
    ),
    Mode.THREE_WAY: ModeInfo(
        Door.TABLE, "Three-way, solved", "Pots of three, graded by the solver", Uses.NATURAL | Uses.CLOCK
    ),
    Mode.DECISION: ModeInfo(Door.SOLVER, "One decision", "A new board and hand every time", _SOLVED),
    Mode.STREET: ModeInfo(Door.SOLVER, "One street", "Play until the next card comes", _SOLVED),
    Mode.HAND: ModeInfo(Door.SOLVER, "Full hand", "To showdown, then a review", _SOLVED),
    Mode.ROUTINE: ModeInfo(Door.SOLVER, "The routine", "Recap, range, hand, exploit", _SOLVED),
    Mode.PAINT: ModeInfo(Door.SOLVER, "Paint your range", "An action for each kind of hand", Uses.FILTERS),
    Mode.REAL_PLAYERS: ModeInfo(
        Door.READS,
        "Theory or real players",
        "Hands where ordinary players call for another play",
        Uses.FILTERS | Uses.CLOCK,
    ),
    Mode.EXPLOIT: ModeInfo(
        Door.READS,
        "Exploit a read",
        "Beat a type of player",
        Uses.FILTERS | Uses.CLOCK | Uses.OPPONENT,
        _WITH_A_READ,
    ),
    Mode.BLUFF_CATCH: ModeInfo(
        Door.READS, "Catch bluffs", "River calls, with a read", Uses.FILTERS | Uses.CLOCK, _WITH_A_READ
    ),
}


def modes_behind(door: Door) -> list[Mode]:
    return [mode for mode, info in MODES.items() if info.door is door]
