"""What goes on the one page that the user takes to the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from trainer.poker import formulas
from trainer.poker.money import money_text
from trainer.poker.seats import Seat
from trainer.poker.sizes import round_to_chip
from trainer.strategies.preflop.chart_keys import ChartKey, Facing, nearest_key
from trainer.strategies.preflop.chart_strategy import style_for
from trainer.strategies.preflop.charts import Chart, ChartBook
from trainer.strategies.preflop.games import CashGame
from trainer.strategies.preflop.pots import FOUR_BET, THREE_BET_IN_POSITION, THREE_BET_OUT_OF_POSITION
from trainer.study.progress.leaks import Leak

# Twelve fit on a page: those that come up most, spread over the seats.
_CHARTS = (
    *((Facing.UNOPENED, seat, None) for seat in (Seat.UTG, Seat.HJ, Seat.CO, Seat.BTN)),
    *((Facing.LIMPERS, seat, None) for seat in (Seat.MP, Seat.CO, Seat.BTN, Seat.BB)),
    (Facing.RAISE, Seat.CO, Seat.MP),
    (Facing.RAISE, Seat.BTN, Seat.CO),
    (Facing.RAISE, Seat.BB, Seat.BTN),
    (Facing.THREE_BET, Seat.CO, Seat.BTN),
)
_BETS = {"1/3 pot": 1 / 3, "1/2": 1 / 2, "2/3": 2 / 3, "pot": 1.0, "2 pots": 2.0}
FOOTNOTE = (
    "UTG: first to act. MP: middle. HJ: two before the button. CO: one before. BTN: button. BB: big blind. "
    "Read this away from the table: card rooms may forbid notes during play."
)
_ROUTINE = (
    "1. Recap: position, the action so far, the cards.",
    "2. Range: what does my whole range want? More equity: bet often. More of the nuts: bet large.",
    "3. Hand: the nuts and strong draws bet, middling hands check. Can it stand a raise?",
    "4. Exploit: is there a read? A broken habit says most.",
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Sheet:
    game: str
    profile: str
    charts: tuple[tuple[str, Chart, tuple[bool, ...]], ...]  # a title, the chart, and which combos get there
    sizes: tuple[str, ...]
    formulas: tuple[tuple[str, ...], ...]  # rows of a table
    routine: tuple[str, ...]
    leaks: tuple[str, ...]


def sheet_for(name: str, game: CashGame, book: ChartBook, leaks: Sequence[Leak]) -> Sheet:
    style = style_for(game.live, True)
    players = max(game.players, 6)  # a shorter table plays the late seats of these charts
    keys = dict.fromkeys(nearest_key(ChartKey(style, *wanted), players) for wanted in _CHARTS)
    found = [f"{number}. {leak.text}." for number, leak in enumerate(leaks, 1)]
    pool = ["Big turn and river bets are seldom bluffs here, coaches say: do not pay them off."] * game.live
    return Sheet(
        game=game.name,
        profile=name,
        charts=tuple((_title(key), book.chart(key), tuple(book.arriving(key).weights > 0)) for key in keys),
        sizes=_sizes(game),
        formulas=_formulas(),
        routine=_ROUTINE,
        leaks=(*(found or ["Not enough answers yet to name one."]), *pool),
    )


def _title(key: ChartKey) -> str:
    raiser = "" if key.against is None else f" from {key.against!s}"
    return f"{key.seat!s}: {key.facing.label.lower()}{raiser}"


def _sizes(game: CashGame) -> tuple[str, ...]:
    over_limper = game.open_size + game.limp_size
    inside, outside = (
        money_text(round_to_chip(times * game.open_size, game.chip))
        for times in (THREE_BET_IN_POSITION, THREE_BET_OUT_OF_POSITION)
    )
    return (
        f"Open to {money_text(game.open_size)}; over a limper, {money_text(over_limper)}.",
        f"Three-bet to {THREE_BET_IN_POSITION} times the raise ({inside}) in position, "
        f"{THREE_BET_OUT_OF_POSITION} times ({outside}) out of it. Four-bet to {FOUR_BET} times.",
        "After the flop, bet a third or two thirds of the pot; on the river, all-in too. "
        "Raise to three times the bet.",
    )


def _formulas() -> tuple[tuple[str, ...], ...]:
    rows = {
        "Equity to call: b/(1+2b)": formulas.equity_needed,
        "Bluff share: b/(1+2b)": formulas.bluff_share,
        "Minimum defence: 1/(1+b)": formulas.minimum_defence,
    }
    return (
        ("A bet of b pots", *_BETS),
        *((name, *(f"{formula(bet):.0%}" for bet in _BETS.values())) for name, formula in rows.items()),
    )
