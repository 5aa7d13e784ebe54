"""Every intent of the protocol, sound and malformed, on every kind of board."""

import random
from base64 import b64encode
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acey_widgets import Board, Compare, Course, Game, Replay, Side, lessons
from acey_widgets.analysis.coach.scores import score_game
from acey_widgets.session.kept_game import analysis_of
from acey_widgets.session.protocol.reading import INTENTS, fields_of
from tests.lessons.support import KINDS_SAMPLE, sample
from tests.session.support import MUST_HIT, lost_by_a_miss, unmarked
from tests.widgets.support import do, send

KINDS = ["hit-first", "board-checkers", "quiz-score", "entry-closed", "game-american"]
EXERCISES = [each for each in lessons.catalog() if each.id in KINDS]
RECORD = lost_by_a_miss().copy(2).dumps()
KEPT = analysis_of(lost_by_a_miss(), Side.WHITE, score_game(lost_by_a_miss()))
SOUND = {
    "again": [[], ["quiz-score"]],
    "arrows": [[], [["white", "13", "8"]]],
    "before": [0, 3],
    "button": ["european", "quick", "computer", "again", "onward", "skipped"],
    "code": [lessons.Progress.of(EXERCISES[:1]).code],
    "dice": ["1-2", "", [3], [6], [6, 3]],
    "exercise": ["quiz-score", "gone"],
    "file": [b64encode(RECORD.encode()).decode()],
    "first": [None, 1],
    "forward": [True, False],
    "fresh": [False],
    "games": [[], [["a", "white", KEPT["summary"]]]],
    "highlights": [[], [["black", "bar"]]],
    "index": [0, 1, 2, 3, 4],
    "marks": [["#1"]],
    "match": [None, 3],
    "missed": [[], ["quiz-score"]],
    "names": [{"white": "Zoë"}],
    "number": [0, 4],
    "on": [True, False],
    "page": [None, "quiz", "finish"],
    "outcomes": [[["hit", False, "a:1"]]],
    "place": ["waiting", "6"],
    "players": [{"white": "human", "black": "novice"}],
    "playing": [True, False],
    "position": ["", "white: 1 off(14)", "white: off(15)"],
    "quick": [True, False],
    "question": ["white-enter"],
    "questions": [False],
    "receipt": [""],
    "refused": ["closed_point"],
    "scores": [None, KEPT["scores"]],
    "seats": [{}, {"black": "novice"}],
    "short": [True, False],
    "side": ["white", "black"],
    "source": ["waiting", "12", "24"],
    "spot": ["13", "black-bar", "white-off"],
    "start": [None, "8", "white-bar"],
    "step": [0, 1, 3],
    "target": ["21", "6", "bar", "off"],
    "text": [RECORD, lost_by_a_miss().dumps(), "12/6 6/3", "in/21"],
    "topic": ["hitting"],
    "track": [None, "quick"],
    "variant": ["european"],
}
DOCUMENTS = {
    "record.picture",
    "record.page",
    "rules.page",
    "editor.lesson",
    "games.puzzles",
    "games.analyse",
    "keeper.work",
}
JUNK = [None, True, -99, 10**30, 1.5, "", "\x00\ud800", "x" * 3000, [], [[]], {}, {"a": 1}]


def after(board, *steps):
    for intent, fields in steps:
        assert "failure" not in send(board, intent, **fields)
    return board


def playing(**traits):
    return Board(lost_by_a_miss().copy(1), **traits)


BOARDS = {
    "rolling": lambda: Board(Game(seed=1), hand_dice=True),
    "moving": playing,
    "naming": lambda: after(
        Board(Game(turn="white", dice=["1-2"], seed=1)),
        ("game.roll", {}),
        ("game.play", {"text": "in/22"}),
    ),
    "confirming": lambda: after(playing(), ("game.play", {"text": "12/3"})),
    "stopped": lambda: after(
        playing(tutor=True), ("game.play", {"text": "12/3"}), ("game.confirm", {})
    ),
    "reviewed": lambda: after(Board(lost_by_a_miss()), ("review.show", {})),
    "retrying": lambda: after(BOARDS["reviewed"](), ("review.retry", {})),
    "listed": lambda: after(playing(), ("games.list", {"games": SOUND["games"][1]})),
    "won": lambda: after(Board(Game(seed=1), match_to=2), ("match.resign", {"side": "white"})),
    "editing": lambda: after(Board(Game(seed=1)), ("editor.open", {})),
    "sketching": lambda: after(playing(), ("sketch.open", {})),
    "seating": lambda: after(playing(black="novice"), ("record.open", {"file": SOUND["file"][0]})),
    "replay": lambda: Replay(lost_by_a_miss()),
    "compare": lambda: Compare(MUST_HIT, dice="6-3", seed=1).boards[0],
    "choosing": lambda: Course(track="choose"),
    "track": lambda: Course(track="quick"),
    "number": lambda: Course(sample("enter")),
    "demo": lambda: Course(sample("hit-and-back")),
    **{kind: lambda kind=kind: Course(EXERCISES, start=kind) for kind in KINDS},
}


def games(board):
    return [(mode, mode.table.game.history) for mode in board._viewer.modes]


def obeys(board, intent, fields):
    before = games(board)
    reply = send(board, intent, **fields)
    assert "failure" not in reply, (intent, fields)
    assert reply["ok"] or games(board) == before, (intent, fields)
    assert board.position == board.game.position
    return reply


def tries(intent):
    fields = len(fields_of(intent))
    return max(16, 8 * fields**2) if fields else 1


def in_pseudo_language(name):
    board = BOARDS[name]()
    board.language = "en-XA"
    return board


@cache
def fuzzed(name):
    """Each intent is tried on the board as it is set up, and then a long run of all of them.

    Gives the intents that were obeyed, and the unmarked words that were sent.
    """
    chance, obeyed, english = random.Random(7), set(), set()

    def attempt(board, intent, junk):
        fields = {
            field: chance.choice(JUNK if chance.random() < junk else SOUND[field])
            for field in fields_of(intent)
        }
        revision = board.snapshot["revision"]
        reply = obeys(board, intent, fields)
        if not (junk or intent in DOCUMENTS):  # A refusal may quote junk.
            changed = board.snapshot["revision"] > revision
            english.update(unmarked([reply, changed and board.snapshot]))
        return reply["ok"]

    board = in_pseudo_language(name)
    for intent in INTENTS:
        if any(attempt(board, intent, 0) for _ in range(tries(intent))):
            obeyed.add(intent)
            board.close()
            board = in_pseudo_language(name)
    for intent in chance.choices(list(INTENTS), k=400):
        attempt(board, intent, 0.2)
    return obeyed, english


@pytest.mark.parametrize("name", BOARDS)
def test_any_run_of_sound_and_malformed_messages_is_obeyed_or_changes_nothing(name):
    assert fuzzed(name)[0] < INTENTS.keys()


@pytest.mark.parametrize("name", BOARDS)
def test_no_snapshot_or_reply_has_a_word_that_cannot_be_translated(name):
    users_text = "\n".join([KINDS_SAMPLE.read_text("utf-8"), RECORD]).lower()
    english = {found for found in fuzzed(name)[1] if found[1].lower() not in users_text}
    # The front end never sends an exercise the wrong kind of answer: that is a programmer's error.
    assert {found for found in english if "is not answered by" not in found[1]} == set()


@pytest.mark.parametrize("side", ["white", "black"])
@pytest.mark.parametrize("name", sorted(BOARDS.keys() - {"reviewed", "won"}))
def test_a_side_can_resign_from_python_on_any_board_and_take_it_back(name, side):
    board = BOARDS[name]()
    game = board.game
    game.resign(side)
    assert game.state.resigned == side
    for intent in ("review.show", "record.picture", "record.page", "tools.audit"):
        obeys(board, intent, {})
    game.undo()
    assert game.winner is None


def test_the_fuzzer_gets_every_intent_obeyed_somewhere():
    assert INTENTS.keys() - set().union(*(fuzzed(name)[0] for name in BOARDS)) == set()


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["white", "black", "scoring", "x"]), inner, max_size=2)
    ),
    max_leaves=5,
)
MESSAGES = st.sampled_from(list(INTENTS)).flatmap(
    lambda intent: st.tuples(
        st.just(intent) | JSON,
        st.fixed_dictionaries({f: st.sampled_from(SOUND[f]) | JSON for f in fields_of(intent)}),
    )
)


@settings(max_examples=200)
@given(st.sampled_from(list(BOARDS)), st.lists(MESSAGES, max_size=6))
def test_no_json_crashes_a_handler_or_half_changes_a_game(name, messages):
    board = BOARDS[name]()
    for intent, fields in messages:
        obeys(board, intent, fields)
    do(board, "mode.check")
    board.close()
