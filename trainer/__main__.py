"""The `bluffcatcher` command: the window with no arguments, else a subcommand."""

import os
import signal
import sys
from typing import NoReturn

INTERRUPTED = 130


def main() -> int:
    try:
        if len(sys.argv) > 1:
            from trainer.cli.main import run

            return run(sys.argv[1:])
        signal.signal(signal.SIGINT, _leave)  # until there is a window to close
        from trainer.ui.app.launch import launch

        return launch()
    except KeyboardInterrupt:
        _leave()


def _leave(*_: object) -> NoReturn:
    """A library that is loading would print an exception, or swallow it. Nothing is unsaved yet."""
    print("bluffcatcher: interrupted", file=sys.stderr, flush=True)
    os._exit(INTERRUPTED)


if __name__ == "__main__":
    sys.exit(main())
