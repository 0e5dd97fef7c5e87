"""Where the frozen app starts."""

import multiprocessing
import pkgutil
import sys


def main() -> int:
    multiprocessing.freeze_support()
    if sys.argv[1:2] == ["--warm-up"]:  # the window's child at first launch: see trainer/ui/compiling.py
        pkgutil.resolve_name(sys.argv[2] if sys.argv[2:] else "trainer.solver.solve:warm_up")()
        return 0
    from trainer.__main__ import main as run

    return run()


sys.exit(main())
