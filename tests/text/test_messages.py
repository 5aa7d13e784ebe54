"""Messages: English until they are asked for in another language."""

import copy
import json
import pickle
import re
from pathlib import Path

import pytest
from babel.messages.catalog import Catalog

from acey_widgets import Game, IllegalMove
from acey_widgets.display.narration import called, tell
from acey_widgets.engine.events import GameWon, Rolled
from acey_widgets.engine.terms import Side
from acey_widgets.text import languages
from acey_widgets.text.front_end import words_for
from acey_widgets.text.messages import (
    as_data,
    capitalised,
    from_data,
    joined,
    msg,
    nmsg,
    shown,
    speaking,
    translated,
)
from acey_widgets.text.pseudo import PSEUDO
from acey_widgets.text.wording import checkers, dice_of, listed, whereabouts
from tools.translations.catalogues import as_mo

ROLL_FIRST = "Las blancas deben tirar antes de mover."


def refusal():
    with pytest.raises(IllegalMove) as caught:
        Game(turn="white").play("in/20")
    return caught.value


def test_an_exception_stays_english_and_can_be_shown_in_spanish():
    with speaking("es"):
        error = refusal()
        assert f"{error}" == error.message == "White must roll before moving."
        assert shown(str(error)) == shown(str(ValueError(error.message))) == ROLL_FIRST


@pytest.mark.parametrize("carry", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_message_survives_the_way_to_another_process(carry):
    text = carry("> " + joined([refusal().message, "", None, capitalised(whereabouts(8))]))
    assert json.dumps(text) == '"> White must roll before moving. On your 8-point"'
    assert translated(text, "es") == f"> {ROLL_FIRST} En tu casilla 8"


def test_a_message_survives_being_stored_as_json():
    text = joined([capitalised(listed([checkers(2), "Zoë"])), Side.WHITE.noun], ": ")
    again = from_data(json.loads(json.dumps(as_data(translated(text, "es")))))
    assert again == "Two checkers and Zoë: White"
    assert translated(again, "es") == "Dos fichas y Zoë: las blancas"


def test_a_message_that_a_class_stored_still_opens():
    stored = json.loads((Path(__file__).parent / "samples/message.json").read_bytes())
    assert from_data(stored) == "Two checkers and Zoë: White"
    assert translated(from_data(stored), "es") == "Dos fichas y Zoë: las blancas"


def test_a_translation_can_be_translated_back_also_as_a_field():
    spanish = translated(whereabouts("bar"), "es")
    assert translated(spanish, "en") == "on the bar"
    assert msg("You have no checker {where}.", where=spanish) == "You have no checker on the bar."


@pytest.mark.parametrize(
    ("text", "spanish"),
    [
        (tell([Rolled(Side.BLACK, (6, 5))]), "Las negras tiran 6-5."),
        (tell([Rolled(Side.BLACK, (6, 5))], {Side.BLACK: "Ada"}), "Ada (Negras) tira 6-5."),
        (tell([GameWon(Side.WHITE, 1)]), "Las blancas ganan y se anotan un punto."),
        (tell([GameWon(Side.WHITE, 12)]), "Las blancas ganan y se anotan doce puntos."),
        (listed([checkers(1), dice_of(4, 6), 7]), "una ficha, cuatro seises y 7"),
        (msg("{a:.1%}; {b:,}; {c:.2f}", a=0.125, b=12000, c=-0.5), "12,5\xa0%; 12.000; -0,50"),
        (called(Side.WHITE, {Side.WHITE: "{side} {#2} 1.5"}), "{side} {#2} 1.5 (Blancas)"),
    ],
)
def test_spanish_minds_number_gender_and_figures_and_leaves_names_alone(text, spanish):
    assert translated(text, "es") == spanish


def test_the_pseudo_language_is_two_fifths_longer_and_has_no_plain_letter():
    english = refusal().message
    disguised = translated(english, PSEUDO)
    assert not re.search("[A-Za-z]", disguised)
    assert len(disguised) == pytest.approx(1.4 * len(english), abs=1)


@pytest.mark.parametrize(("given", "tag"), [(None, "en"), (" ES ", "es"), ("es_419", "es")])
def test_a_language_is_read_as_people_write_it(given, tag):
    assert languages.as_language(given) == tag


@pytest.mark.parametrize("given", ["klingon", "xx", "../es", "", 7])
def test_an_unknown_language_is_refused_with_those_there_are(given):
    with pytest.raises(ValueError, match="choose one of 'en', 'es'"):
        languages.as_language(given)


def test_a_language_is_added_by_a_file_whose_gaps_and_slips_stay_english(tmp_path, monkeypatch):
    polish = Catalog("pl", fuzzy=False)
    polish.add(("{count} checker", "{count} checkers"), ("pion", "{n} piony", "{n} pionów"))
    polish.add("on your {point}-point", "na {polu}")
    polish.add("Undo", "Cofnij")
    (tmp_path / "pl.mo").write_bytes(as_mo(polish))
    monkeypatch.setenv(languages.MORE_FOLDERS, str(tmp_path))
    assert languages.as_language("pl-PL") == "pl"
    said = [translated(each, "pl") for each in (*map(checkers, (1, 22, 5)), whereabouts(8))]
    assert said == ["pion", "22 piony", "5 pionów", "on your 8-point"]
    assert translated(nmsg("{n} cat", "{n} cats", 2), "pl") == "2 cats"
    words = words_for("board", "pl")
    assert words["plurals"][:6] == "201112"
    assert ["Cofnij"] in words["messages"].values()


def test_a_file_that_is_no_catalogue_is_named(tmp_path, monkeypatch):
    (tmp_path / "fi.mo").write_text('msgid ""')
    monkeypatch.setenv(languages.MORE_FOLDERS, str(tmp_path))
    with pytest.raises(ValueError, match=r"fi\.mo is not a compiled catalogue"):
        languages.as_language("fi")


def test_a_bundle_holds_its_english_and_is_sent_only_its_own_translations():
    assert words_for("board", "en")["messages"] == {}
    spanish = words_for("board", "es")["messages"]
    assert spanish["Direction of travel"] == ["Sentido de avance"]
    assert spanish["roll the dice|Roll"] != ["Roll"]
    assert "Learn to play" not in spanish


def test_the_bundle_keeps_the_names_that_a_stack_trace_shows():
    bundle = (languages.FOLDER.parents[1] / "static/board.js").read_text("utf-8")
    assert "function createController(" in bundle
