"""Prove that each exercise in a lesson file can be solved."""

import argparse

from acey_widgets import lessons
from acey_widgets.text.messages import shown


def _positive(text: str) -> int:
    if not (text.isdecimal() and int(text)):
        raise argparse.ArgumentTypeError(f"{text} is not a whole number above 0")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="default: the built-in course")
    parser.add_argument(
        "--limit",
        type=_positive,
        default=lessons.SEARCH_LIMIT,
        help="how far to search in one exercise before giving up (default: %(default)s)",
    )
    parser.add_argument(
        "--plays",
        action="store_true",
        help="list each exercise's plays by what the learner is told",
    )


def run(arguments: argparse.Namespace) -> int:
    report = lessons.check(*arguments.files, limit=arguments.limit, plays=arguments.plays)
    print(shown(str(report)))
    return int(not report.ok)
