"""The spots that the solver is timed on, as spot files. Tune on `TUNING` only, and report `HELD_OUT`."""

BUTTON = "22+,A2s+,K2s+,Q3s+,J5s+,T6s+,96s+,86s+,75s+,65s,54s,A4o+,K8o+,Q9o+,J9o+,T8o+,98o"
BIG_BLIND = "99-22,AJs-A2s,K2s+,Q2s+,J2s+,T5s+,95s+,85s+,74s+,64s+,53s+,AJo-A3o,K8o+,Q8o+,J8o+,T8o+,98o"
CUTOFF = "22+,A2s+,K6s+,Q8s+,J8s+,T8s+,97s+,87s,76s,65s:0.5,A9o+,KTo+,QTo+,JTo"
EARLY = "55+,A3s+,K9s+,QTs+,JTs,T9s:0.5,AJo+,KQo"
COLD_CALL = "JJ-22,AQs-A8s,A5s:0.5,KTs+,QTs+,JTs,T9s,98s,87s,76s:0.5,AQo,KQo:0.5"
LOOSE_CALL = "TT-22,AJs-A2s,K7s+,Q8s+,J8s+,T7s+,97s+,86s+,75s+,64s+,54s,AQo-A8o,KTo+,QTo+,JTo"
LIMPER = "88-22,A9s-A2s,K9s-K2s,Q5s+,J7s+,T7s+,96s+,85s+,75s+,64s+,53s+,ATo-A2o:0.5,KJo-K9o,Q9o+,J9o+,T9o"
THREE_BET = "99+,ATs+,A5s-A4s,KTs+,QTs+,JTs,T9s:0.5,AJo+,KQo:0.5"
TIGHT_THREE_BET = "TT+,AJs+,A5s:0.5,KQs,AQo+"
CALLS_THREE_BET = "QQ:0.5,JJ-44,AQs-A9s,A5s,KTs+,QTs+,JTs,T9s,98s,87s:0.5,76s:0.5,AQo,KQo:0.5"

LIVE = 'chip = 1\nforce_allin = "20%"\nrake = { rate = "10%", cap = 6 }\n'
ONLINE = 'chip = 1\nforce_allin = "20%"\n'
ONLINE_RAKED = ONLINE + 'rake = { rate = "5%", cap = 300 }\n'
FULL = 'lookahead = "full"\n'


def spot(board, pot, stack, oop, ip, *settings):
    return f'board = "{board}"\npot = {pot}\nstack = {stack}\noop = "{oop}"\nip = "{ip}"\n{"".join(settings)}'


def sizes(streets, bets, raises):
    rules = f"oop = {bets.split()}\nip = {bets.split()}\nraise = {raises.split()}\n"
    return "".join(f"[{street}]\n{rules}" for street in streets.split())


TUNING = {
    "live-turn": spot("Kh 9h 4c 8s", 41, 180, BIG_BLIND, BUTTON, LIVE),
    "deep-turn": spot("Ad Qs 3h 2c", 550, 9750, BIG_BLIND, BUTTON, ONLINE, FULL),
    "three-bet-turn": spot("Jd 8d 5c Td", 3400, 8300, THREE_BET, CALLS_THREE_BET, ONLINE_RAKED, FULL),
    "live-three-bet-flop": spot("Kh 8d 4c", 94, 255, TIGHT_THREE_BET, CALLS_THREE_BET, LIVE),
    "one-suit-flop": spot("Qd Jd 5d", 650, 9750, EARLY, COLD_CALL, ONLINE),
    "full-flop": spot(
        "9s 8s 3h", 2100, 9000, THREE_BET, CUTOFF, ONLINE, FULL, sizes("flop turn river", "60%", "allin")
    ),
}
HELD_OUT = {
    "limped-turn": spot("Ts 7s 6d 2h", 18, 192, LIMPER, CUTOFF, LIVE),
    "paired-turn": spot("Qc 5d 5h 9s", 1100, 9450, BIG_BLIND, CUTOFF, ONLINE_RAKED, FULL),
    "overbet-turn": spot(
        "Ac Jc 4h 7c", 1400, 9300, LOOSE_CALL, EARLY, ONLINE, FULL, sizes("turn river", "25% 75% 150%", "60%")
    ),
    "live-flop": spot("7h 7c 2h", 27, 188, LOOSE_CALL, EARLY, LIVE),
    "three-bet-flop": spot("Th 9h 6c", 2100, 9000, THREE_BET, CALLS_THREE_BET, ONLINE_RAKED),
    "dry-full-flop": spot(
        "As 7d 2c", 650, 3700, CUTOFF, COLD_CALL, ONLINE, FULL, sizes("flop turn river", "75%", "allin")
    ),
}
