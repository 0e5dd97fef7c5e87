"""`bluffcatcher progress`: sums up a profile, and backs it up, restores, repairs or exports it."""

import argparse
from pathlib import Path
from typing import Any

from trainer.cli.command import Output, TerminalWatch
from trainer.store import backup
from trainer.store.export import export_csv
from trainer.store.overview import load_report, load_standing
from trainer.store.profiles import Profiles
from trainer.study.attempt import AttemptKind, local_now
from trainer.study.progress.leaks import no_leaks_text
from trainer.study.progress.plan import time_text
from trainer.study.progress.rating import Rating
from trainer.study.progress.report import KIND_LABELS, ProgressReport, figure_text
from trainer.study.progress.skills import Skill
from trainer.study.progress.standing import Standing
from trainer.study.progress.tally import Tally


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--profile", metavar="NAME", help="default: the one that the window used last")
    chore = parser.add_mutually_exclusive_group()
    chore.add_argument("--backup", type=Path, metavar="FILE", help="save the whole profile to a file")
    chore.add_argument(
        "--restore", type=Path, metavar="FILE", help="add a backup to the profile it came from"
    )
    chore.add_argument("--csv", type=Path, metavar="FILE", help="write every attempt as CSV")
    chore.add_argument("--repair", action="store_true", help="rebuild a damaged profile, keeping its file")


def run(arguments: argparse.Namespace) -> Output:
    profiles = Profiles()
    name, note = _do_chore(profiles, profiles.find(arguments.profile), arguments)
    with profiles.readable(name) as profile:
        standing = load_standing(profile, local_now())
        reports = [load_report(profile, kind) for kind in AttemptKind if profile.count(kind)]
    count = sum(report.total.count for report in reports)
    data = {
        "attempts": count,
        "profile": name,
        "profiles": profiles.names(),
        "hours": standing.minutes() / 60,
        "goal_hours": standing.goal.hours,
        "trip": standing.goal.trip and standing.goal.trip.isoformat(),
        "streak": standing.streak,
        "reviews_due": standing.reviews_due,
        "rating": _rating_data(standing.readiness.rating) if standing.readiness.rated else None,
        "ready": standing.readiness.ready,
        "skills": {
            skill: _rating_data(rating) for skill in Skill if (rating := standing.readiness.shown(skill))
        },
        "kinds": {report.kind: _report_data(report) for report in reports},
        "leaks": [{"text": leak.text, "bb_per_100_flops": leak.cost} for leak in standing.leaks],
    }
    lines = [note] if note else []
    return Output(data, "\n".join([*lines, *_summary(name, count, standing, reports)]))


def _do_chore(profiles: Profiles, name: str, arguments: argparse.Namespace) -> tuple[str, str]:
    """Returns the profile to sum up, and a note of what was done."""
    with TerminalWatch() as watch:
        if arguments.backup:
            backup.back_up(profiles, name, arguments.backup)
            return name, f"Backed up to {arguments.backup}"
        if arguments.restore:
            restored = backup.restore(profiles, arguments.restore, watch)
            return restored.name, restored.text
        if arguments.csv:
            return name, f"Wrote {export_csv(profiles, name, arguments.csv, watch):,} rows to {arguments.csv}"
        return name, backup.repair(profiles, name, watch).text if arguments.repair else ""


def _rating_data(rating: Rating) -> dict[str, Any]:
    return {"value": rating.value, "margin": rating.margin, "answers": rating.answers}


def _tally_data(tally: Tally) -> dict[str, Any]:
    return {
        "attempts": tally.count,
        "correct": tally.correct,
        "ev_loss_pct": tally.percent.mean,
        "ev_loss_pct_margin": tally.percent.margin,
        "ev_loss_bb": tally.blinds.mean,
        "seconds": tally.seconds.mean,
    }


def _report_data(report: ProgressReport) -> dict[str, Any]:
    return _tally_data(report.total) | {
        f"by_{facet}": {value: _tally_data(tally) for value, tally in tallies.items()}
        for facet, tallies in report.breakdowns.items()
    }


def _summary(name: str, count: int, standing: Standing, reports: list[ProgressReport]) -> list[str]:
    lines = [
        f"Profile   {name}",
        f"Attempts  {count:,}",
        f"Studied   {time_text(standing.minutes())} of {standing.goal.hours:g} h",
        f"Streak    {standing.streak} {'day' if standing.streak == 1 else 'days'}",
    ]
    if (readiness := standing.readiness).rated:
        lines.append(f"Rating    {readiness.rating.text.replace('±', '+/-')}: {readiness.title.lower()}")
    if reports:
        lines += ["", f"{'':<20}{'answers':>9}{'correct':>9}  lost per decision, of the pot"]
    for report in reports:
        right, lost = figure_text(report.total.right, "%", 0), figure_text(report.total.percent, "%", 2, True)
        line = f"{KIND_LABELS[report.kind]:<20}{report.total.count:>9,}{right:>9}  {lost}"
        lines.append(line.replace("±", "+/-").replace("–", "-"))  # for a terminal that has only ASCII
    leaks = [f"  {leak.text} ({leak.evidence})" for leak in standing.leaks]
    return [*lines, "", "Leaks", *(leaks or [f"  {no_leaks_text(standing.decisions)}"])]
