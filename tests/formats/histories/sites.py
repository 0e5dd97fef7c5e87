"""One hand as each site would write it.

Ann (50) and Bo (40) post 0.50 and 1, and Hero (60) has the button and Ah Td. Hero raises to 3, Ann folds, Bo
raises to 9 and Hero calls: the flop of Tc 7d 2s has a pot of 18.50, with 31 behind. Bo bets 10 and is called.
On the 5h Bo checks, Hero bets 15 and Bo folds. The pot of 38.50 pays 1.50 in rake.
"""

import json

IGNITION = """Bovada Hand #500 TBL#7 HOLDEM No Limit - 2026-05-04 20:15:30
Seat 1: Small Blind ($50 in chips)
Seat 3: Big Blind ($40 in chips)
Seat 6: Dealer [ME] ($60 in chips)
Dealer  [ME] : Set dealer [6]
Small Blind : Small Blind $0.50
Big Blind : Big blind $1
*** HOLE CARDS ***
Small Blind : Card dealt to a spot [8c 3d]
Big Blind : Card dealt to a spot [Ks Qs]
Dealer  [ME] : Card dealt to a spot [Ah Td]
Dealer  [ME] : Raises $3 to $3
Small Blind : Folds (timeout)
Big Blind : Raises $8 to $9
Dealer  [ME] : Calls $6
*** FLOP *** [Tc 7d 2s]
Big Blind : Bets $10
Dealer  [ME] : Calls $10
*** TURN *** [Tc 7d 2s] [5h]
Big Blind : Checks
Dealer  [ME] : Bets $15
Big Blind : Folds
Dealer  [ME] : Return uncalled portion of bet $15
Dealer  [ME] : Hand result $37
*** SUMMARY ***
"""

WPN = """Hand #500 - Holdem (No Limit) - $0.50/$1.00 - 2026/05/04 20:15:30 UTC
Omaha 6-max Seat #6 is the button
Seat 1: Ann ($50.00)
Seat 3: Bo calls ($40.00)
Seat 6: Hero ($60.00)
Ann posts the small blind $0.50
Bo calls posts the big blind $1.00
*** HOLE CARDS ***
Dealt to Hero [Ah Td]
Hero raises $3.00 to $3.00
Ann folds
Bo calls raises $8.00 to $9.00
Hero calls $6.00
*** FLOP *** [Tc 7d 2s]
Main pot $17.60 | Rake $0.90
Bo calls bets $10.00
Hero calls $10.00
*** TURN *** [Tc 7d 2s] [5h]
Bo calls checks
Hero bets $15.00
Bo calls folds
Uncalled bet ($15.00) returned to Hero
*** SUMMARY ***
Total pot $36.75 | Rake $1.50 | JP Fee $0.25
"""

OLD_WPN = """Game started at: 2026/5/4 20:15:30
Game ID: 500 0.50/1 Granite (JP) (Hold'em)
Seat 6 is the button
Seat 1: Ann (50).
Seat 3: Bo (40).
Seat 6: Hero (60).
Player Ann has small blind (0.50)
Player Bo has big blind (1)
Player Hero received card: [Ah]
Player Hero received card: [10d]
Player Hero raises (3)
Player Ann folds
Player Bo raises (8)
Player Hero calls (6)
*** FLOP ***: [10c 7d 2s]
Player Bo bets (10)
Player Hero calls (10)
*** TURN ***: [10c 7d 2s] [5h]
Player Bo checks
Player Hero bets (15)
Player Bo folds
------ Summary ------
Pot: 36.75. Rake 1.50
Player Ann does not show cards.Bets: 0.50. Collects: 0. Loses: 0.50.
Player Bo does not show cards.Bets: 19. Collects: 0. Loses: 19.
*Player Hero mucks (does not show cards). Bets: 19. Collects: 36.75. Wins: 17.75.
"""

EIGHTS = """#Game No : 500
***** 888poker Hand History for Game 500 *****
$0.60/$1 Blinds No Limit Holdem - *** 04 05 2026 20:15:30
Table Lund 6 Max (Real Money)
Seat 6 is the button
Total number of players : 3
Seat 1: Ann ( $50 )
Seat 3: Bo ( $40 )
Seat 6: Hero ( $60 )
Ann posts small blind [$0.50]
Bo posts big blind [$1]
** Dealing down cards **
Dealt to Hero [ Ah, Td ]
Hero raises [$3]
Ann folds
Bo raises [$8]
Hero calls [$6]
** Dealing flop ** [ Tc, 7d, 2s ]
Bo bets [$10]
Hero calls [$10]
** Dealing turn ** [ 5h ]
Bo checks
Hero bets [$15]
Bo folds
** Summary **
Hero collected [ $37 ]
"""

PARTY = """***** Hand History for Game 500 *****
$100 USD NL Texas Hold'em - Monday, May 04, 20:15:30 EDT 2026
Table Reno (Real Money)
Seat 6 is the button
Total number of players : 4/6
Seat 6: Hero ( $60 USD )
Seat 2: Idle ( $100 USD )
Seat 3: Bo ( $40 USD )
Seat 1: Ann ( $50 USD )
Ann posts small blind [$0.50 USD].
Bo posts big blind [$1 USD].
** Dealing down cards **
Dealt to Hero [  Ah Td ]
Hero raises [$3 USD]
Ann folds
Ann: Bo calls [$2 USD]
Bo raises [$8 USD]
Hero calls [$6 USD]
** Dealing Flop ** [ Tc, 7d, 2s ]
Bo bets [$10 USD]
Hero calls [$10 USD]
** Dealing Turn ** [ 5h ]
Bo checks
Hero bets [$15 USD]
Bo folds
Hero wins $52 USD
"""

BETONLINE = """BetOnline Poker Game #500: Hold'em No Limit ($0.50/1.00) - 2026/05/04 20:15:30 EDT
Table 'Stud Farm' 10-Max, Seat #9 is the button
Seat 9: Hero (60.00 in chips) - The button
Seat 4: Idle (0.00 in chips) - Sitting out
Seat 0: Ann (50.00 in chips) - Small Blind
Seat 2: Bo (40.00 in chips) - Big Blind
Idle: ante processed 0.00
Ann: posts small blind 0.50
Bo: posts big blind 1.00
*** HOLE CARDS ***
Dealt to Hero [Ah 10d]
Ann has left the table
Hero: raises 3.00 to 3.00
Bo: raises 8.00 to 9.00
Hero: calls 6.00
*** FLOP *** [10c 7d 2s]
Bo: bets 10.00
Hero: calls 10.00
*** TURN *** [10c 7d 2s][5h]
Bo: checks
Hero: bets 15.00
Bo: folds
*** SUMMARY ***
Total pot 37.00 | Rake 1.50
Board [10c 7d 2s 5h]
Total pot 37.00 | Rake 1.50
"""

POKERNOW_ENTRIES = """\
-- starting hand #7 (id: abc500)  (No Limit Texas Hold'em) (dealer: "Hero @ h1") --
Player stacks: #1 "Ann, B. @ a1" (50.00) | #3 "Bo @ b1" (40.00) | #6 "Hero @ h1" (60.00)
Your hand is A♥, 10♦
"Ann, B. @ a1" posts a small blind of 0.50
"Bo @ b1" posts a big blind of 1.00
"Hero @ h1" raises to 3.00
"Ann, B. @ a1" folds
"Bo @ b1" raises to 9.00
"Hero @ h1" calls 9.00
Flop:  [10♣, 7♦, 2♠]
"Bo @ b1" bets 10.00
"Hero @ h1" calls 10.00
Turn: 10♣, 7♦, 2♠ [5♥]
"Bo @ b1" checks
"Hero @ h1" bets 15.00
"Bo @ b1" folds
Uncalled bet of 15.00 returned to "Hero @ h1"
"Hero @ h1" collected 37.00 from pot
-- ending hand #7 --
"Hero @ h1" shows a A♥, 10♦."""


def pokernow_log(entries=POKERNOW_ENTRIES, order=-1, delimiter=","):
    rows = [
        ('"' + entry.replace('"', '""') + '"', "2026-05-04T20:15:30.123Z", str(number))
        for number, entry in enumerate(entries.split("\n"))
    ]
    return "".join(delimiter.join(row) + "\n" for row in [("entry", "at", "order"), *rows[::order]])


def ohh_text(reraise=8, call=6, **changes):
    def street(name, cards, *actions):
        keys = ("player_id", "action", "amount", "cards")
        return {
            "street": name,
            "cards": cards,
            "actions": [dict(zip(keys, a, strict=False)) for a in actions],
        }

    blinds = (7, "Post SB", 0.5), (0, "Post BB", 1), (2, "Dealt Cards", 0, ["Ah", "Td"])
    seats = (7, 1, "Ann", 50), (0, 3, "Bo", 40), (2, 6, "Hero", 60)
    hand = {
        "site_name": "Home",
        "game_number": "500",
        "start_date_utc": "2026-05-04T20:15:30Z",
        "game_type": "Holdem",
        "bet_limit": {"bet_type": "NL", "bet_cap": 0},
        "currency": "USD",
        "dealer_seat": 6,
        "big_blind_amount": 1,
        "hero_player_id": 2,
        "players": [dict(zip(("id", "seat", "name", "starting_stack"), each, strict=True)) for each in seats],
        "rounds": [
            street(
                "Preflop", "", *blinds, (2, "Raise", 3), (7, "Fold"), (0, "Raise", reraise), (2, "Call", call)
            ),
            street("Flop", ["Tc", "7d", "2s"], (0, "Bet", 10), (2, "Call", 10)),
            street("Turn", ["5h"], (0, "Check"), (2, "Bet", 15), (0, "Fold")),
        ],
        "pots": [{"amount": 38.5, "rake": 1.5}],
    }
    return json.dumps({"ohh": hand | changes}, indent=1) + "\n\n"


SITES = {
    "Ignition #500": IGNITION,
    "WPN #500": WPN,
    "WPN #500 ": OLD_WPN,
    "888 #500": EIGHTS,
    "partypoker #500": PARTY,
    "BetOnline #500": BETONLINE,
    "PokerNow #7": pokernow_log(),
    "Home #500": ohh_text(),
}
