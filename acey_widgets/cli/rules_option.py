"""The option --variant, which several commands share."""

import argparse

from acey_widgets.engine.rules import RULE_SETS, as_rules
from acey_widgets.text.refused import Refused


def _code(text: str) -> str:
    try:
        return as_rules(text).code
    except Refused as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_variant(parser: argparse.ArgumentParser, default: str | None) -> None:
    """Its value is the code of any rules."""
    parser.add_argument(
        "--variant",
        type=_code,
        default=default,
        metavar="RULES",
        help=f"{', '.join(RULE_SETS)}, or a code such as american.exact_bear_off "
        f"(default: {default or 'both variants'})",
    )
