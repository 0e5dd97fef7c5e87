"""Small spots with three players."""

from trainer.formats.multiway_file import parse_multiway

NAMES = ("BB", "CO", "BTN")
RANGES = ("QQ-JJ,AKs,KQs:0.5,T9s", "AA:0.4,TT,AJs,QJs,AKo:0.25", "JJ,KQs,AQs,T9s:0.7,76s")
WIDE = ("22+,A2s+,KTs+,QJs,ATo+", "55+,A8s+,KJs+,JTs,T9s,AJo+,KQo", "TT-22,A2s+,K9s+,87s,76s,KJo+,QJo")


def text(board, *, pot=60, stacks=(100, 100, 100), ranges=RANGES, top="", menus=""):
    players = "".join(
        f'[[player]]\nname = "{name}"\nrange = "{hands}"\nstack = {stack}\n'
        for name, hands, stack in zip(NAMES, ranges, stacks, strict=False)
    )
    return f'board = "{board}"\npot = {pot}\nchip = 1\n{top}\n{players}{menus}'


def spot(board, **settings):
    return parse_multiway(text(board, **settings))


def menu(street, bets=(), raises=(), most=1):
    return f"[{street}]\nbet = {list(bets)}\nraise = {list(raises)}\nmax_raises = {most}\n"
