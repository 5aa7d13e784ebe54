"""The check of the catalogues fails for each thing that it is there for."""

import io

import pytest

from tools.translations import catalogues, sources
from tools.translations.__main__ import problems, update

ENGLISH = "{side} wins **{chance:.0%}**."
RIGHT = "{Side} {side:gana|ganan} el **{chance:.0%}**."


def template(*texts, source="a.py"):
    made = sources.blank()
    for text in texts:
        made.add(text, locations=[(source, None)])
    return made


def translate(folder, spanish, **more):
    catalogue = sources.blank("es")
    catalogue.add(ENGLISH, spanish, **more)
    (folder / "es.po").write_bytes(catalogues.as_po(catalogue))


@pytest.mark.parametrize(
    ("spanish", "fault"),
    [
        (RIGHT, None),
        ("", "no translation for 1"),
        ("Ganan el **{chance:.0%}**.", "{side} is left out"),
        (RIGHT + " {bando}", "there is no field {bando}"),
        (RIGHT.replace(":.0%", ""), "another format"),
        (RIGHT + " {", "a brace belongs to no field"),
        (RIGHT.replace("**", "", 1), "** is not closed"),
    ],
)
def test_a_missing_or_faulty_translation_is_found(tmp_path, spanish, fault):
    translate(tmp_path, spanish)
    update(tmp_path, template(ENGLISH))
    found = list(problems(tmp_path, template(ENGLISH)))
    assert [fault in each for each in found] == ([True] if fault else [])


def test_a_translation_that_is_marked_as_doubtful_is_missing(tmp_path):
    translate(tmp_path, RIGHT, flags=["fuzzy"])
    update(tmp_path, template(ENGLISH))
    assert "no translation" in "".join(problems(tmp_path, template(ENGLISH)))


def test_a_choice_is_refused_in_the_front_end(tmp_path):
    translate(tmp_path, RIGHT)
    update(tmp_path, template(ENGLISH))
    assert "makes no choices" in "".join(problems(tmp_path, template(ENGLISH, source="js/a.js")))


def test_a_new_message_and_an_uncompiled_edit_are_stale(tmp_path):
    translate(tmp_path, RIGHT)
    update(tmp_path, template(ENGLISH))
    found = " ".join(problems(tmp_path, template(ENGLISH, "New.")))
    assert "messages.pot is stale" in found
    assert "es.po is stale" in found
    translate(tmp_path, f"¡{RIGHT}!")
    assert [each[:14] for each in problems(tmp_path, template(ENGLISH))] == ["es.mo is stale"]


def extracted(code):
    file = io.BytesIO(code.encode())
    file.name = "a.py"
    return [texts for _, _, texts, _ in sources._python(file)]


def test_a_message_inside_another_is_extracted():
    assert extracted('msg("a {b}", b=pmsg("c", "d"))') == [("a {b}",), ("c", "d")]


@pytest.mark.parametrize("code", ['msg(f"{a}")', 'msg("{a}", b=1)', 'nmsg("{a}", "{a}s", 2)'])
def test_a_message_that_is_marked_wrongly_is_refused(code):
    with pytest.raises(ValueError, match=r"a\.py:1"):
        extracted(code)
