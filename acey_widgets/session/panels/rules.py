"""The rules in force: their card, and the questions that lead to others."""

from __future__ import annotations

from typing import TypedDict

from acey_widgets.display.rule_cards import Section, rule_card, sections
from acey_widgets.engine.rules import as_rules, rules_in_words
from acey_widgets.session.panel import ALWAYS, Panel
from acey_widgets.session.protocol.panels import NoData
from acey_widgets.session.protocol.reading import Intent
from acey_widgets.session.rule_questions import RulesForm, rules_form


class CardOnScreen(TypedDict):
    title: str
    sections: list[Section]


class ReadCard(Intent[CardOnScreen], name="rules.card", query=True): ...


class ReadCardToPrint(Intent[str], name="rules.page", query=True): ...


class ReadRulesForm(Intent[RulesForm], name="rules.form", query=True):
    """With no `variant`, the rules in force are the ones chosen."""

    variant: str | None = None
    questions: bool = False


class RulesPanel(Panel):
    """It changes nothing, so every board has it in every mode."""

    name = "rules"
    shown_with = ALWAYS

    def view(self) -> NoData:
        return {}

    def on_card(self, intent: ReadCard) -> CardOnScreen:
        rules = self.viewer.mode.rules_in_force
        return {"title": rules_in_words(rules), "sections": sections(rules)}

    def on_page(self, intent: ReadCardToPrint) -> str:
        return str(rule_card(self.viewer.mode.rules_in_force, language=self.viewer.language))

    def on_form(self, intent: ReadRulesForm) -> RulesForm:
        rules = as_rules(intent.variant or self.viewer.mode.rules_in_force)
        return rules_form(rules, self.viewer.language, with_questions=intent.questions)
