"""The `bluffcatcher` command: the window with no arguments, else a subcommand."""

import sys


def main() -> int:
    if len(sys.argv) > 1:
        from trainer.cli.main import run

        return run(sys.argv[1:])
    from trainer.ui.app.launch import launch

    return launch()


if __name__ == "__main__":
    sys.exit(main())
