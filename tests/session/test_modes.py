"""Modes stack, and leaving one restores the one below."""

from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from acey_widgets import Game, players
from acey_widgets.engine.match import Match
from acey_widgets.session.viewer import MOST_MODES
from tests.session.support import Client, lost_by_a_miss


def storage(client):
    return client.snapshot["panels"]["record"]["storage"]


def branched():
    client = Client(lost_by_a_miss())
    client.do("replay.open")
    client.do("replay.seek", step=1)
    client.do("replay.branch")
    client.do("game.play", text="12/6 6/3")
    return client


def way_back(client):
    labels = []
    while label := client.snapshot["back"]:
        labels.append(label)
        client.do("mode.leave")
    assert client.game.dumps() == lost_by_a_miss().dumps()
    return [label.removeprefix("Back to the ") for label in labels]


def test_a_finished_game_outlasts_a_replay_of_its_branch():
    client = branched()
    client.do("replay.open")
    client.do("replay.branch")
    assert way_back(client) == ["replay", "game", "replay", "game"]


def test_a_finished_game_outlasts_a_retry_in_its_branch():
    client = branched()
    client.do("review.show")
    client.do("review.retry")
    client.do("review.again")
    assert way_back(client) == ["review", "game", "replay", "game"]


def test_a_finished_game_outlasts_a_position_set_up_in_its_branch():
    client = branched()
    assert client.refusal("setup.again")
    client.do("editor.open")
    client.do("editor.play")
    assert way_back(client) == ["game", "replay", "game"]


def test_a_branch_is_stored_only_while_it_can_be_reached_and_a_retry_never():
    client = branched()
    branch = storage(client)
    assert (branch["keep"], branch["aside"]) == (True, True)
    client.do("review.show")
    client.do("review.retry")
    assert (storage(client)["keep"], branch["key"] in storage(client)["open"]) == (False, True)
    way_back(client)
    assert storage(client)["open"] == branch["open"][:1]


def test_the_stack_has_a_limit_that_loses_nothing():
    client = Client(lost_by_a_miss())
    while client.send("replay.branch" if client.viewer.mode.is_still else "replay.open")["ok"]:
        assert len(client.viewer.modes) <= MOST_MODES
    assert len(way_back(client)) == MOST_MODES - 1


def lasting(client):
    """All of a board but what tells of the latest change."""
    passing = ("revision", "game", "cause", "say", "frames", "log")
    snapshot = {name: value for name, value in client.snapshot.items() if name not in passing}
    record = snapshot["panels"]["record"]["storage"] | {"unused": None}
    snapshot["panels"] = snapshot["panels"] | {"record": record}
    return snapshot, client.do("record.text")["lines"], client.game, client.game.history


def half_played(variant, seed):
    position = "white: 24 20 13(2) 8 off(10); black: 19 13 11 6(2) off(10)"
    game, bot = Game(variant, position=position, seed=seed), players.named("random", seed=seed)
    for _ in range(7):
        bot.act(game)
    return game


class StackedModes(RuleBasedStateMachine):
    """The model is a plain list of what was on show each time a mode was entered."""

    @initialize(variant=st.sampled_from(["american", "european", None]), seed=st.integers(0, 9))
    def begin(self, variant, seed):
        self.client = Client(half_played(variant, seed) if variant else lost_by_a_miss())
        self.client.viewer.used = True
        self.client.viewer.table.set_match(Match(3))
        self.below = []
        self.earlier = Counter()

    def shows(self, panel):
        return panel in self.client.snapshot["panels"]

    def enter(self, intent, **fields):
        before = lasting(self.client)
        if self.client.send(intent, **fields)["ok"]:
            self.below.append(before)

    @precondition(lambda self: self.shows("coach"))
    @rule(pick=st.integers(0, 99))
    def play(self, pick):
        client, snapshot = self.client, self.client.snapshot
        if offers := snapshot["offers"]:
            source, *steps = offers["routes"][pick % len(offers["routes"])].split()
            client.do("game.move", source=source, dice=[int(step[0]) for step in steps])
        elif snapshot["doubles"]:
            client.do("game.name", number=1 + pick % 6)
        else:
            command = "confirm" if snapshot["phase"] == "confirm" else "roll"
            assert client.send(f"game.{command}")["ok"] == (snapshot["whyNot"][command] is None)

    @rule()
    def undo(self):
        allowed = self.client.snapshot["whyNot"]["undo"] is None
        assert self.client.send("game.undo")["ok"] == allowed
        assert not (allowed and self.client.snapshot["pace"]["step"])

    @rule(quick=st.booleans())
    def set_pace(self, quick):
        # An option belongs to the viewer, so it would outlast the mode that it was set in.
        if not self.below:
            self.client.viewer.set_options(quick=quick)

    @precondition(lambda self: self.client.snapshot["pace"])
    @rule(finish=st.booleans(), steps=st.integers(1, 12))
    def let_it_play(self, finish, steps):
        client = self.client
        if client.snapshot["pace"]["race"]:
            client.do("game.finish", on=finish)
        for _ in range(steps):
            pace, game = client.snapshot["pace"], client.game
            before = game.action_count, client.snapshot["phase"]
            if pace["step"] == "move" and pace["race"] != "finishing":
                assert min(len(game.legal_steps()), len(game.legal_plays())) <= 1
            client.do("game.auto")
            assert (before != (game.action_count, client.snapshot["phase"])) == bool(pace["step"])

    @rule(side=st.sampled_from(["white", "black"]))
    def resign(self, side):
        allowed = not self.below and self.client.game.winner is None
        assert self.client.send("match.resign", side=side)["ok"] == allowed

    @rule()
    def next_game(self):
        winner = None if self.below else self.client.game.winner
        assert self.client.send("match.next")["ok"] == bool(winner)
        if winner:
            self.earlier[winner] += 1
            if self.earlier[winner] == 3:
                self.earlier.clear()

    @invariant()
    def the_match_counts_each_game_of_the_lowest_mode_once_and_no_other(self):
        table = self.client.viewer.modes[0].table
        score = self.earlier + Counter([table.game.winner])
        assert table.match == Match(3, score["white"], score["black"])

    @precondition(lambda self: self.shows("coach"))
    @rule()
    def hint(self):
        if self.client.send("coach.hint")["ok"]:
            assert self.client.snapshot["panels"]["coach"]["hint"]

    @precondition(lambda self: self.shows("tools"))
    @rule(tool=st.sampled_from(["replay", "editor"]))
    def open_tool(self, tool):
        self.enter(f"{tool}.open")

    @precondition(lambda self: self.shows("replay"))
    @rule(step=st.integers(0, 30), branch=st.booleans())
    def seek(self, step, branch):
        last = self.client.snapshot["panels"]["replay"]["last"]
        self.client.do("replay.seek", step=step % (last + 1))
        if branch:
            self.enter("replay.branch")

    @precondition(lambda self: self.shows("editor"))
    @rule(point=st.integers(1, 24), play=st.booleans())
    def edit(self, point, play):
        self.client.send("editor.move", side="white", source="off", target=str(point))
        # On the lowest game "Play from here" replaces it. Higher up it is one more branch.
        if play and self.client.send("editor.play")["ok"] and len(self.below) == 1:
            self.below.clear()
            self.earlier.clear()
            self.client.viewer.table.set_match(Match(3))

    @precondition(lambda self: self.shows("review"))
    @rule(side=st.sampled_from(["white", "black"]))
    def retry(self, side):
        self.enter("review.show", side=side)
        if "Try again" in str(self.client.snapshot["panels"]["reviewing"]["buttons"]):
            self.enter("review.retry")

    @precondition(lambda self: self.below)
    @rule()
    def leave(self):
        self.client.do("mode.leave")
        assert lasting(self.client) == self.below.pop()

    @invariant()
    def there_is_a_way_back_from_every_mode(self):
        assert len(self.client.viewer.modes) == len(self.below) + 1
        assert bool(self.client.snapshot["back"]) == bool(self.below)

    @invariant()
    def a_hint_is_only_shown_where_there_is_a_choice(self):
        snapshot = self.client.snapshot
        if snapshot["panels"].get("coach", {}).get("hint"):
            assert snapshot["offers"] or snapshot["doubles"]

    def teardown(self):
        while getattr(self, "below", None):
            self.leave()


TestStackedModes = StackedModes.TestCase
TestStackedModes.settings = settings(max_examples=40, stateful_step_count=40)
