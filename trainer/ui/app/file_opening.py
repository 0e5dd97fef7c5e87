"""Open, paste and drop: whatever the user brings goes to the page that reads it, by its content."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from trainer.formats.multiway_file import named_players
from trainer.formats.recognise import Kind, parse_spot_or_range, recognise, recognise_file
from trainer.formats.settings.imported import Imported
from trainer.formats.text import read_text
from trainer.poker.errors import InputError
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.multiway.spot import MultiwaySpot
from trainer.poker.ranges import Range
from trainer.store.multiway.library import is_three_way_pack
from trainer.store.packs import is_pack
from trainer.store.solve_file import is_solve_file
from trainer.ui.context import Context
from trainer.ui.navigation import Histories, ThreeWayLine
from trainer.ui.widgets.dialogs import choose_paths
from trainer.ui.widgets.work_dialog import WorkDialog

_FOLDER = "open.folder"
_MOST_NOTES = 12


@dataclass(frozen=True, slots=True)
class _Read:
    title: str
    content: Imported | Range | MultiwaySpot
    notes: tuple[str, ...]


def choose_files(context: Context, parent: QWidget, *, folder: bool = False) -> None:
    title = "Open a folder of hand histories" if folder else "Open a spot, a range, solver settings or hands"

    def chosen(paths: list[Path]) -> None:
        open_paths(context, paths)
        context.settings.set(_FOLDER, str(paths[0].parent))

    choose_paths(parent, title, chosen, folder, context.settings.get(_FOLDER, ""))


def open_paths(context: Context, paths: Sequence[Path]) -> None:
    if len(paths) == 1 and is_solve_file(paths[0]):
        _open_solve(context, paths[0])
    elif paths:
        context.tasks.run(lambda _: _read_paths(paths), partial(_deliver, context), owner=context, light=True)


def open_text(context: Context, text: str) -> None:
    context.tasks.run(lambda _: _read_pasted(text), partial(_deliver, context), owner=context, light=True)


def _open_solve(context: Context, path: Path) -> None:
    WorkDialog(f"Opening {path.name}", context.tasks, None).run(
        lambda watch: context.engine.open_solve(path, watch=watch),
        lambda opened: context.navigator.explore(opened[0], title=path.stem, accuracy=opened[1]),
    )


def _read_paths(paths: Sequence[Path]) -> Histories | _Read | list[Path]:
    """Any number of histories, any number of packs, or one file of another kind."""
    if any(path.is_dir() or recognise_file(path).holds_hands for path in paths):
        return Histories(tuple(paths))
    if all(map(is_pack, paths)):
        return list(paths)
    if len(paths) > 1:
        raise InputError(
            f"those are {len(paths)} files: open spots, ranges and solver settings one at a time"
        )
    return _read(read_text(paths[0]), paths[0].stem, paths[0].name)


def _read_pasted(text: str) -> Histories | _Read:
    return Histories(text=text) if recognise(text).holds_hands else _read(text, "Pasted spot", "the text")


def _read(text: str, title: str, name: str) -> _Read:
    try:
        named = named_players(text) if recognise(text) is Kind.SPOT else None
        if isinstance(named, MultiwaySpot) and len(named.players) > 2:
            return _Read(title, named, ())
        return _Read(title, *parse_spot_or_range(text))
    except InputError as error:
        raise InputError(f"cannot open {name}: {error}") from None


def _deliver(context: Context, opened: Histories | _Read | list[Path]) -> None:
    if isinstance(opened, Histories):
        context.navigator.go("hands", opened)
    elif isinstance(opened, list):
        from trainer.ui.pages.build.library_dialog import add_pack  # late, since Build is slow to import

        for path in opened:
            (_add_three_way_pack if is_three_way_pack(path) else add_pack)(context, path)
    elif isinstance(opened.content, MultiwaySpot):
        context.navigator.go("build", ThreeWayLine(MultiwaySituation.after(opened.content), opened.title))
    elif isinstance(opened.content, Range):
        context.navigator.go("build", opened.content)
        if opened.notes:
            context.notices.notify(". ".join(opened.notes))
    else:
        context.navigator.build(opened.content.spot, opened.title)
        if opened.notes:
            _show_notes(opened.notes)


def _add_three_way_pack(context: Context, path: Path) -> None:
    WorkDialog(f"Adding {path.name}", context.tasks, None).run(
        lambda watch: context.three_way_library.add_pack(path, watch),
        lambda added: context.notices.notify(f"Flops added to {added[0].id}: {added[1]:,}", "good"),
    )


def _show_notes(notes: tuple[str, ...]) -> None:
    """In a box, since a passing notice could be missed, and the solve would then differ unexplained."""
    box = QMessageBox(QApplication.activeWindow())
    box.setWindowTitle("Not quite the same tree")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText("\n\n".join(("The spot is open, but differs from the file's:", *notes[:_MOST_NOTES])))
    if len(notes) > _MOST_NOTES:
        box.setDetailedText("\n".join(notes))
    box.finished.connect(lambda: box.deleteLater())  # the lambda also keeps a box with no parent alive
    box.open()
