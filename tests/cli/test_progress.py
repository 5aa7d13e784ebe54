"""`acey progress`: lists as people paste and save them."""

from pathlib import Path

import pandas as pd
import pytest

from acey_widgets import lessons

BOARD, ENTRY = lessons.catalog("board"), lessons.catalog("entry")
ANN, ZOE = lessons.Progress.of(BOARD[:3]).code, lessons.Progress.of([*BOARD, ENTRY[1]]).code
EXPECTED = {"Ann Lee": [each.id for each in BOARD[:3]], "Zoë": [e.id for e in [*BOARD, ENTRY[1]]]}
MISTYPED = ZOE[:5] + ("7" if ZOE[5] != "7" else "8") + ZOE[6:]
OWN_FILE = Path(__file__).parents[1] / "lessons/samples/format-1.toml"
LISTS = {
    "no heading": f"Ann Lee,{ANN}\nZoë,{ZOE}\n",
    "code first": f"{ANN}\tAnn Lee\n{ZOE}\tZoë",
    "semicolons": f"Class 7b\n\nNom;Progression\r\nAnn Lee;{ANN}\r\n;\r\nZoë;{ZOE}\r\n",
    "a dated title": f"Exported: 2026-01-21\nName,Code\nAnn Lee,{ANN}\nZoë,{ZOE}\n",
    "a form": (
        '"Timestamp","Username","Your name","Progress code","Comments"\n'
        f'"2026/01/05 9:22:11 AM GMT+1","a@school.example","Ann Lee","{ANN}","Fun,\nbut hard"\n'
        f'"2026/01/05 9:23:40 AM GMT+1","z@school.example","Zoë"," {ZOE.lower()} ",""\n'
    ),
    "timestamps and no heading": f"5/1/2026 9:22\tAnn Lee\t{ANN}\n5/1/2026 9:23\tZoë\t{ZOE}\n",
    "two columns of names": f"First name,Last name,Code\nAnn,Lee,{ANN}\nZoë,,{ZOE}\n",
    "a chat": f"Ann Lee: {ANN}\nZoë - {ZOE.replace('-', ' ')}\n",
    "Word's line breaks": f"Ann Lee,{ANN}\vZoë,{ZOE}\u2028",
    "mixed": f"Ann Lee, {ANN}\nZoë {ZOE}\n",
    "an open quotation mark": f'"Ann Lee,{ANN}\nZoë,{ZOE}\n',
    "markdown": f"| Name | Code |\n|---|---|\n| Ann Lee | {ANN} |\n| Zoë | {ZOE} |\n",
    "sent twice": f"Ann Lee,{ANN}\nZoë,{lessons.Progress.of(ENTRY[1:2]).code}\n"
    f" zoë ,{lessons.Progress.of(BOARD).code}\n",
}


@pytest.fixture
def progress(acey):
    def run(text, *options, encoding="utf-8"):
        Path("codes.csv").write_bytes(text.encode(encoding))
        return acey("progress", "codes.csv", "-o", "out.csv", *options)

    return run


def solved():
    table = pd.read_csv("out.csv", index_col="name")
    ticks = table.drop(columns=["solved", "of"])
    assert list(table["solved"]) == list(ticks.sum(axis=1))
    return {name: list(row.index[row == 1]) for name, row in ticks.iterrows()}


@pytest.mark.parametrize("form", LISTS)
def test_every_form_of_a_list_gives_the_same_table(progress, form):
    assert progress(LISTS[form]).status == 0
    assert solved() == EXPECTED


def test_excels_unicode_text_is_read(progress):
    assert progress(LISTS["code first"], encoding="utf-16").status == 0
    assert solved() == EXPECTED


@pytest.mark.parametrize("gap", [",", " "])
def test_a_mistyped_code_is_reported_by_its_line_and_the_rest_is_kept(progress, gap):
    result = progress(f"Bo{gap}{MISTYPED}\n\nAnn Lee{gap}{ANN}\nCy{gap}\nZoë{gap}{ZOE}\n")
    assert result.status == 1
    assert result.err.splitlines() == [
        f"Line 1, Bo, '{MISTYPED}': That progress code has a mistake in it. "
        "Check it letter by letter.",
        "Line 4 has no code: 'Cy'.",
    ]
    assert solved() == EXPECTED


def test_no_line_is_dropped_or_merged_in_silence(progress):
    result = progress(f"Bo,forgot\nAnn,{ANN}\nANN,{ZOE}\n,{ZOE}")
    assert result.err.splitlines() == [
        "Line 1 was taken for a heading: 'Bo, forgot'.",
        "Ann is on lines 2 and 3, which were added together.",
        "Line 4 has a code but no name.",
    ]


@pytest.mark.parametrize("email", ["", "a@school.example,"])
def test_a_comma_in_a_name_needs_quotes_and_never_cuts_the_name_short(progress, email):
    others = f"Zoë,{email}{ZOE}\nBo,{email}{ZOE}\n"
    result = progress(f"Name,{email and 'Email,'}Code\nLee, Ann,{email}{ANN}\n{others}")
    assert (result.status, list(solved())) == (1, ["Bo", "Zoë"])
    assert result.err.startswith("Line 2 has its code in another column")
    assert progress(f'"Lee, Ann",{email}{ANN}\n{others}').status == 0
    assert list(solved()) == ["Bo", "Lee, Ann", "Zoë"]


def test_a_column_for_each_week_is_added_up_whatever_an_absent_week_holds(progress):
    rows = [f"Ann Lee,absent,{ANN}", f"Zoë,{ZOE},{ANN}", f"Bo,{ANN},", f"Cy,{ANN},{ANN}"]
    assert progress("\n".join(["Name,Week 1,Week 2", *rows])).status == 0
    assert solved().items() >= EXPECTED.items()


def test_an_unclear_column_of_names_is_asked_for(progress):
    text = f"Red,Ann Lee,{ANN}\nBlue,Zoë,{ZOE}\n"
    assert "column 1 ('Red') or 2 ('Ann Lee'). Say which" in progress(text).err
    assert "no column '9'" in progress(text, "--name", "9").err
    assert progress(text, "--name", "2").status == 0
    assert solved() == EXPECTED


def test_the_screen_has_a_column_for_each_exercise_of_one_topic(progress):
    lines = progress(LISTS["no heading"], "--lessons", "board").out.splitlines()
    assert lines[1].split() == ["Ann", "Lee", f"3/{len(BOARD)}", *"xxx", *"." * (len(BOARD) - 3)]
    assert lines[4] == f" 1  {BOARD[0].title}"


def test_a_track_is_counted_in_the_variant_that_is_named(progress):
    track = lessons.track("quick", "european")
    text = f"Ann,{lessons.Progress.of(track).code}"
    assert "Add --variant" in progress(text, "--lessons", "quick").err
    progress(text, "--lessons", "quick", "--variant", "european")
    assert solved() == {"Ann": [each.id for each in track]}


def test_a_teachers_own_exercises_count_once_their_file_is_named(progress):
    own = lessons.load(OWN_FILE)
    text = f"Ann,{lessons.Progress.of(own[1:2]).code}"
    assert "--lessons FILE" in progress(text).err
    assert progress(text, "--lessons", OWN_FILE).err == ""
    assert solved() == {"Ann": [own[1].id]}


def test_a_name_that_looks_like_a_formula_stays_text(progress):
    progress("".join(f"{name}\t{ANN}\n" for name in ("=1+1", "@SUM(1)", "-2", "Zoë")))
    assert list(solved()) == ["'-2", "'=1+1", "'@SUM(1)", "Zoë"]
    assert Path("out.csv").read_bytes().startswith(b'\xef\xbb\xbf"name"')


def test_a_file_without_codes_or_not_of_text_is_explained(acey, progress):
    assert "There is no progress code in it" in progress("Name,Code\n").err
    assert "no names" in progress(f"2026-01-05 09:20,{ANN}").err
    assert "save it as CSV" in progress("PK\x03\x04\0\0\0\x08\0\0\0\0\0\0\x01").err
    assert "Name another file" in acey("progress", "codes.csv", "-o", "codes.csv").err


def test_two_weeks_files_with_the_same_ids_are_counted_apart(progress):
    for week, dice in enumerate(["6-5", "4-3"], 1):
        keys = f'id = "1"\ndice = "{dice}"\ngoal.enter = 2'
        Path(f"{week}.toml").write_text(f'format = 2\ntitle = "Week {week}"\n[[lesson]]\n{keys}')
    code = lessons.Progress.of(lessons.load("2.toml")).code
    result = progress(f"Ann,{code}", "--lessons", "1.toml", "--lessons", "2.toml")
    assert solved() == {"Ann": ["Week 2: 1"]}
    assert "Week 1, of 1" in result.out


@pytest.mark.parametrize(
    "command", [("progress", "codes.csv"), ("worksheet", "board")], ids=lambda words: words[0]
)
def test_no_command_replaces_a_read_only_file(acey, command):
    Path("codes.csv").write_text(LISTS["no heading"], encoding="utf-8")
    (kept := Path("kept")).write_text("marks")
    kept.chmod(0o444)
    result = acey(*command, "-o", kept)
    assert (result.status, kept.read_text()) == (1, "marks")
    assert "read-only" in result.err
