"""What the board says, what the opponent's actions say, and what the next card may bring."""

import numpy as np

from trainer.poker.actions import Move, Street
from trainer.poker.cards import COMBOS, Floats
from trainer.poker.draws import Draw, draws
from trainer.poker.hand_classes import HandClass, hand_classes
from trainer.poker.texture import Connection, texture
from trainer.study.reasons.figures import HandFigures
from trainer.study.reasons.next_cards import RANK_WORDS, SUIT_WORDS, worth_on
from trainer.study.reasons.plain_board import flush_is_possible, one_card_wins
from trainer.study.reasons.thought import BoardSign, in_ten, only
from trainer.wording.actions import percent

# Shares of the opposing range, from which each is worth a sentence.
NEWLY_BETTER, BUSTED, MANY_DRAWS, FEW_DRAWS, LITTLE_CHANGED = 0.08, 0.12, 0.25, 0.12, 0.06
FEW_STRONG, MANY_STRONG, HITS_THEM, MISSES_THEM = 0.2, 0.4, 0.3, 0.55
LIVE_DRAW = 0.08  # how often it goes ahead on the next card
SECOND_BEST = 0.3  # of the better hands, that a completed draw still loses to
A_THREAT = 0.15  # of the hands that are beaten now, that a card must put ahead
STILL_AHEAD = 0.72  # of the hands that go on
_DID = {
    (Move.CHECK,): "checked",
    (Move.CALL,): "called on",
    (Move.BET,): "bet",
    (Move.RAISE,): "raised on",
    (Move.CHECK, Move.CALL): "called on",
    (Move.CHECK, Move.RAISE): "check-raised on",
    (Move.BET, Move.CALL): "bet and called your raise on",
    (Move.BET, Move.RAISE): "re-raised on",
}


def their_actions(figures: HandFigures) -> str:
    """ "They called on the flop, then raised on the turn"; empty if they have not acted."""
    done: list[tuple[str, list[str]]] = []
    for street, moves in zip(Street, figures.bettor.moves, strict=False):
        if moves:
            did = _DID.get(moves[:2], "raised on")
            if done and done[-1][0] == did:
                done[-1][1].append(str(street))
            else:
                done.append((did, [str(street)]))
    told = [f"{did} the {_listed(streets)}" for did, streets in done]
    if not told or (figures.multiway and not figures.scene.to_call):
        return ""
    who = "The bettor" if figures.multiway else "They"
    return f"{who} {', '.join(told[:-1])}, then {told[-1]}" if told[1:] else f"{who} {told[0]}"


def shown_weakness(figures: HandFigures) -> str:
    """Where their checks leave few strong hands. A check on the flop is routine, and says nothing."""
    strong, moves = _strong(figures), [move for street in figures.bettor.moves for move in street]
    if strong > FEW_STRONG or figures.street is Street.FLOP or moves[-1:] != [Move.CHECK] or figures.multiway:
        return ""
    return f"{their_actions(figures)}: {only(strong)} of their hands are top pair or better."


def shown_strength(figures: HandFigures) -> str:
    """Where their calls or bets leave many."""
    strong, moves = _strong(figures), {move for street in figures.bettor.moves for move in street}
    if (
        strong < MANY_STRONG
        or moves <= {Move.CHECK}
        or figures.made < HandClass.OVERPAIR
        or not their_actions(figures)
    ):
        return ""
    return f"{their_actions(figures)}: {in_ten(strong)} of their hands are top pair or better."


def board_note(figures: HandFigures, wanted: BoardSign) -> str:
    """The most telling thing about the board: what one card does, or else something of a wanted kind."""
    notes = (
        (BoardSign.DANGER, _danger),
        (BoardSign.WET, _wet),
        (BoardSign.MISSED, _missed),
        (BoardSign.DRY, _dry),
        (BoardSign.BLANK, _blank),
    )
    said = (one_card_wins, *(note for kind, note in notes if kind in wanted), flush_is_possible)
    return next((text for note in said if (text := note(figures))), "")


def has_live_draws(figures: HandFigures) -> bool:
    """Whether many worse hands are drawing, and to something that would win."""
    drawing = figures.draws_behind
    strong = float(drawing @ (draws(figures.board) <= Draw.OPEN_ENDED))  # gutshots alone make no board wet
    return (
        strong >= FEW_DRAWS
        and float(drawing.sum()) >= MANY_DRAWS
        and figures.outdrawn_by(drawing) >= LIVE_DRAW
    )


def value_plan(figures: HandFigures, staying: Floats) -> str:
    """For a hand that is ahead of the hands that go on: which cards change that."""
    if figures.on_river or figures.multiway or not staying.any():
        return ""
    cards, street = figures.next_cards, figures.next_street
    ahead, threats = cards.ahead_of(staying), _threats(figures, staying * figures.beaten)
    good = float((ahead >= STILL_AHEAD).mean())
    if not figures.beating.any() and not cards.behind(staying).any():
        return f"No {street} can hurt you: think only of how to get more money in."
    if good >= 0.95:
        return f"If they call, you are still well ahead on almost any {street}: plan to keep betting."
    named = cards.named(ahead < STILL_AHEAD) or cards.named(threats)
    if good >= 0.6:
        careful = f", with more care after {named}" if named else ""
        return f"If they call, you are still well ahead on most {street}s: plan to bet again{careful}."
    return f"If they call, the {street} to fear is {cards.named(threats)}." if cards.named(threats) else ""


def threat_plan(figures: HandFigures) -> str:
    if figures.closing or figures.multiway or figures.drawing:
        return ""
    named = figures.next_cards.named(_threats(figures, figures.worse))
    short = named and "," not in named
    return (
        f"Take care if the {figures.next_street} is {named}, which helps many hands that you beat now."
        if short
        else ""
    )


def outs_words(figures: HandFigures, better: Floats) -> str:
    """A draw's cards, as a player would count them; or else those that overtake these hands, if any."""
    if figures.on_river:
        return ""
    cards = figures.next_cards
    drawing = figures.drawing and figures.made > HandClass.STRAIGHT
    outs = int(cards.completing.sum()) if drawing else figures.outs(better)
    chance = f"({percent(outs / len(cards.cards))} on the {figures.next_street})"
    if not drawing or not outs:
        return f"{outs} cards put you ahead of most of them {chance}" if outs > 1 else ""
    beaten = cards.behind_once_completed(better)
    warning = f", though {in_ten(beaten)} of those better hands would still beat you" * (
        beaten >= SECOND_BEST
    )
    warning = warning or ", though a single card in their hand could then beat it" * cards.completes_weakly
    return f"{outs} cards complete your draw {chance}{warning}"


def _threats(figures: HandFigures, worse: Floats) -> np.ndarray:
    return figures.next_cards.behind(worse) >= A_THREAT


def _strong(figures: HandFigures) -> float:
    return float(figures.opposing @ (hand_classes(figures.board) <= HandClass.TOP_PAIR_WEAK_KICKER))


def _listed(words: list[str]) -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} and {words[-1]}"


def _high_card(figures: HandFigures) -> str:
    return f"{RANK_WORDS[max(figures.board) >> 2]}-high"


def _last_card(figures: HandFigures) -> str:
    return f"The {RANK_WORDS[figures.board[-1] >> 2]} on the {figures.street!s}"


def _overtaken(figures: HandFigures) -> Floats:
    """The hands that the last card put ahead."""
    before = worth_on(figures.board[:-1])
    return figures.better * (before <= before[figures.scene.hand])


def _danger(figures: HandFigures) -> str:
    board, made = figures.board, hand_classes(figures.board)
    suit, suited = figures.main_suit
    flushes = float(figures.better @ (made == HandClass.FLUSH))
    if flushes >= NEWLY_BETTER and figures.made > HandClass.FLUSH:
        count = RANK_WORDS[suited - 2]
        return f"With {count} {SUIT_WORDS[suit]}s on the board, {in_ten(flushes)} of their hands are flushes."
    if (
        suited == 3
        and figures.made > HandClass.FLUSH
        and figures.draw > Draw.FLUSH_DRAW
        and not figures.on_river
    ):
        near = float(figures.opposing @ ((made == HandClass.FLUSH) | (draws(board) <= Draw.FLUSH_DRAW)))
        if near >= MANY_DRAWS:
            return (
                f"With three {SUIT_WORDS[suit]}s out, {in_ten(near)} of their hands "
                "have a flush or a draw to one."
            )
    straights = float(figures.better @ (made == HandClass.STRAIGHT))
    if straights >= 2 * NEWLY_BETTER and figures.made > HandClass.STRAIGHT:
        return f"A straight is possible, and {in_ten(straights)} of their hands have one."
    if (
        figures.street is Street.FLOP
        and not their_actions(figures).count(" on ")
        and _strong(figures) >= HITS_THEM
    ):
        strong = f"{in_ten(_strong(figures))} of their hands are top pair or better"
        return f"Their range is strong on this flop: {strong}." * (not figures.scene.to_call)
    if figures.street is Street.FLOP or not figures.paired:
        return ""
    holders = np.equal(COMBOS >> 2, board[-1] >> 2).any(axis=1)
    hit = float(_overtaken(figures) @ holders)
    return f"{_last_card(figures)} hurt you: it put {in_ten(hit)} of their hands ahead." * (
        hit >= NEWLY_BETTER
    )


def _missed(figures: HandFigures) -> str:
    if figures.street is Street.FLOP and not figures.scene.to_call:
        unpaired = float(figures.opposing @ (hand_classes(figures.board) >= HandClass.ACE_HIGH))
        missed = (
            f"This {_high_card(figures)} flop misses them: {in_ten(unpaired)} of their hands have no pair."
        )
        return missed * (unpaired >= MISSES_THEM and len({card >> 2 for card in figures.board}) == 3)
    if not figures.on_river or sum(card & 3 == figures.board[-1] & 3 for card in figures.board) >= 3:
        return ""
    drew = (draws(figures.board[:4]) <= Draw.GUTSHOT) & (hand_classes(figures.board) >= HandClass.ACE_HIGH)
    busted = float(figures.worse @ (drew & (hand_classes(figures.board) != HandClass.BOARD_PLAYS)))
    return f"Draws missed on this river: {in_ten(busted)} of their hands are busted draws." * (
        busted >= BUSTED
    )


def _drawing(figures: HandFigures) -> float:
    return float(figures.opposing @ (draws(figures.board) <= Draw.GUTSHOT))


def _wet(figures: HandFigures) -> str:
    share = float(figures.draws_behind.sum())
    if not has_live_draws(figures):
        return ""
    flush = float(figures.draws_behind @ (draws(figures.board) <= Draw.FLUSH_DRAW))
    kind = (
        "a flush"
        if flush > 0.85 * share
        else "a straight"
        if flush < 0.15 * share
        else "a flush or a straight"
    )
    return f"On this board {in_ten(share)} of their hands are drawing to {kind}."


def _looks_dry(figures: HandFigures) -> bool:
    rainbow = len({card & 3 for card in figures.board}) == len(figures.board)
    return rainbow and texture(figures.board).connection is not Connection.CONNECTED


def _dry(figures: HandFigures) -> str:
    share = _drawing(figures)
    if figures.on_river or share > FEW_DRAWS or not _looks_dry(figures) or figures.made < HandClass.SET:
        return ""
    return f"There is little to fear from draws: {only(share)} of their hands have one."


def _blank(figures: HandFigures) -> str:
    if figures.street is Street.FLOP or _overtaken(figures).sum() > LITTLE_CHANGED:
        return ""
    last, earlier = figures.board[-1], figures.board[:-1]
    if last >> 2 in (card >> 2 for card in earlier) or sum(card & 3 == last & 3 for card in earlier) >= 2:
        return ""
    if last >> 2 in COMBOS[figures.scene.hand] >> 2 or figures.ties > LITTLE_CHANGED:
        return ""
    before = worth_on(earlier)
    passed = float(figures.worse @ (before > before[figures.scene.hand]))
    if passed > LITTLE_CHANGED:
        return ""
    return f"{_last_card(figures)} changed little: almost every hand that you beat before it, you still beat."
