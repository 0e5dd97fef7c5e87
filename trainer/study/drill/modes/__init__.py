"""The script of one deal, for each mode."""

from collections.abc import Callable

from trainer.study.drill.modes.arithmetic import arithmetic
from trainer.study.drill.modes.basics import basics
from trainer.study.drill.modes.exploit import bluff_catch, exploit
from trainer.study.drill.modes.first_strategy import first_strategy
from trainer.study.drill.modes.play import full_hand, one_decision, one_street, paint_range
from trainer.study.drill.modes.playbook import playbook
from trainer.study.drill.modes.preflop import preflop
from trainer.study.drill.modes.real_players import real_players
from trainer.study.drill.modes.routine import routine
from trainer.study.drill.modes.table import table_decision
from trainer.study.drill.modes.three_way import three_way
from trainer.study.drill.spec import Mode
from trainer.study.drill.stage import Stage
from trainer.study.drill.steps import Script

SCRIPTS: dict[Mode, Callable[[Stage], Script[None]]] = {
    Mode.DECISION: one_decision,
    Mode.STREET: one_street,
    Mode.HAND: full_hand,
    Mode.ROUTINE: routine,
    Mode.PAINT: paint_range,
    Mode.PREFLOP: preflop,
    Mode.PLAYBOOK: playbook,
    Mode.ARITHMETIC: arithmetic,
    Mode.BASICS: basics,
    Mode.TABLE: table_decision,
    Mode.THREE_WAY: three_way,
    Mode.FIRST_STRATEGY: first_strategy,
    Mode.REAL_PLAYERS: real_players,
    Mode.EXPLOIT: exploit,
    Mode.BLUFF_CATCH: bluff_catch,
}
