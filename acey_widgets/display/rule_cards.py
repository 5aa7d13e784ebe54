"""All of one set of rules on one page, written from the `Rules` value."""

from __future__ import annotations

from typing import Literal, NamedTuple

from acey_widgets.display.escaping import escaped
from acey_widgets.display.paper import PaperPage, page_html, printed
from acey_widgets.display.svg import diagram
from acey_widgets.engine.rules import AMERICAN, RULE_OPTIONS, Rules, as_rules, rules_in_words
from acey_widgets.text.languages import as_language
from acey_widgets.text.messages import joined, msg, pmsg, speaking

_STYLE = """
.acey-rule-card{columns:19em 2;column-gap:2em}
.acey-rule-card>*{break-inside:avoid;padding-bottom:.7em}
.acey-rule-card svg{width:100%}
"""
_PICTURE = "white: 24 22(2) 19(2); black: 22 21(2) 20(2)"
"""Any rules can lead to it, since no checker has moved on."""
_DOUBLES = {
    (False, False): msg("A double is four moves of its number. Then your turn is over."),
    (False, True): msg("A double is four moves of its number. Then you roll again."),
    (True, False): msg(
        "A double is four moves of its number, and then four of its complement: 7 minus that "
        "number. Then your turn is over."
    ),
    (True, True): msg(
        "A double is four moves of its number, and then four of its complement: 7 minus that "
        "number. Then you roll again."
    ),
}
"""By whether a complement follows, and whether another roll does."""
_NAVY_WORDS = msg(
    "A checker is a man, to hit is to kick, and the bar is the fence. A man who is kept waiting, "
    "so that he can kick later, is Oscar."
)


class Section(NamedTuple):
    """One paragraph of a card."""

    heading: str
    text: str


class RuleCard(PaperPage):
    """One page to print."""

    __slots__ = ()


def rule_card(rules: Rules | str = AMERICAN, *, language: str | None = None) -> RuleCard:
    """All of these rules as one HTML page, to read or to print."""
    rules = as_rules(rules)
    with speaking(as_language(language)):
        caption = msg("White's way round, with White's numbers. Black goes the other way.")
        picture = diagram(_PICTURE, homes=True, direction=True, caption=caption)
        paragraphs = "".join(
            f"<div><h2>{escaped(heading)}</h2><p>{printed(text)}</p></div>"
            for heading, text in sections(rules)
        )
        body = f'<div class="acey-rule-card"><div>{picture}</div>{paragraphs}</div>'
        return RuleCard(page_html(card_title(rules), body, _STYLE))


def card_title(rules: Rules) -> str:
    """The heading of a card."""
    return msg("Acey-Deucey: {topics}", topics=rules_in_words(rules))


def sections(rules: Rules) -> list[Section]:
    """The rules in the order in which a game meets them. Only what is in force is said."""
    paragraphs: dict[str, list[str | Literal[False]]] = {
        pmsg("on a rule card", "The aim"): [
            msg(
                "Each side has fifteen checkers, which all start off the board. Bring yours in, "
                "take them round to your home board, your points 1 to 6, and bear them off."
            )
        ],
        pmsg("on a rule card", "Starting"): [
            msg("Each side rolls one die. The higher goes first, with a new roll of both dice."),
            rules.start_roll != "any" and _sentence(rules, "start_roll"),
            rules.start_roll != "any" and msg("Until then, any other roll is lost."),
        ],
        pmsg("on a rule card", "Entering"): [
            msg("A die enters a waiting checker: a 1 on 24, a 2 on 23, and so on to a 6 on 19."),
            _sentence(rules, "enter_all_first"),
            rules.cross_after_entering
            and not rules.enter_all_first
            and _sentence(rules, "cross_after_entering"),
        ],
        pmsg("on a rule card", "Moving"): [
            msg(
                "Each die moves one checker forward by its number. Two or more opposing checkers "
                "close a point. One checker may use both dice, if the point between is open."
            ),
            msg("Play every die that you can. If either fits but not both, play the larger."),
        ],
        pmsg("on a rule card", "Hitting"): [
            msg(
                "Land on a lone opposing checker, and it goes to the bar. It comes back in as a "
                "waiting checker does, and its side may move nothing else until it has."
            )
        ],
        pmsg("on a rule card", "Doubles"): [
            _DOUBLES[rules.doubles_complement, rules.doubles_reroll]
        ],
        pmsg("on a rule card", "Acey-deucey"): [
            msg(
                "When you roll a 1 and a 2, play them. Then name any double, and play its four "
                "moves."
            ),
            rules.acey_deucey_complement
            and msg("Then play four of its complement: 7 minus that number."),
            msg("Then you roll again.")
            if rules.acey_deucey_reroll
            else msg("Then your turn is over."),
        ],
        pmsg("on a rule card", "Lost dice"): [
            msg(
                "If part of a roll or of a double cannot be played, play what you can. Whatever "
                "would have followed is lost."
            )
        ],
        pmsg("on a rule card", "Bearing off"): [
            msg(
                "Once all your checkers are home, a die bears one off from the point of its number."
            ),
            _sentence(rules, "exact_bear_off"),
            _sentence(rules, "freeze_when_home"),
        ],
        pmsg("on a rule card", "Winning"): [
            msg("The first side to bear off every checker wins."),
            _sentence(rules, "scoring"),
        ],
        pmsg("on a rule card", "The Navy's words"): [rules.name == "navy" and _NAVY_WORDS],
    }
    texts = {heading: joined(filter(None, sentences)) for heading, sentences in paragraphs.items()}
    return [Section(heading, text) for heading, text in texts.items() if text]


def _sentence(rules: Rules, option: str) -> str:
    return RULE_OPTIONS[option].sentences[getattr(rules, option)]
