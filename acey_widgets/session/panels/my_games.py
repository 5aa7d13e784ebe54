"""My games: the finished games that the browser keeps, and the report over them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TypedDict

from acey_widgets.analysis.coach.findings import Findings
from acey_widgets.analysis.coach.scores import Score, score_game
from acey_widgets.analysis.jobs import Job, Slow
from acey_widgets.display.charts import error_rate_chart
from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Side
from acey_widgets.lessons import writer
from acey_widgets.lessons.drills.sitting import Sitting
from acey_widgets.lessons.own_games import OWN_GAMES, Puzzle
from acey_widgets.session import kept_game
from acey_widgets.session.kept_game import MOST_GAMES, Analysis, Summary
from acey_widgets.session.modes.practising import begin_sitting
from acey_widgets.session.modes.replaying import Replaying
from acey_widgets.session.modes.reviewing import Reviewed, begin_review
from acey_widgets.session.panel import Panel
from acey_widgets.session.panels.practice import MOST_OUTCOMES, RestoreHistory, about_puzzles
from acey_widgets.session.panels.record import reading
from acey_widgets.session.protocol.panels import NoData
from acey_widgets.session.protocol.reading import Intent
from acey_widgets.session.protocol.sheets import Block, Button
from acey_widgets.session.table import Seat, Table, recorded_seats
from acey_widgets.session.views.sheets import CHART_WIDTH, chart_block
from acey_widgets.text.messages import joined, msg, nmsg, pmsg, speaking
from acey_widgets.text.refused import Refused

_UNREADABLE = msg("That game cannot be opened.")


class KeptGameRow(TypedDict):
    key: str
    title: str
    buttons: list[Button]


class GameList(TypedDict):
    """The games that are `stale` have no analysis that can be read, and are to be given one.

    The first block of `report` introduces the rows.
    """

    report: list[Block]
    rows: list[KeptGameRow]
    stale: list[str]


class ListGames(Intent[GameList], name="games.list", query=True):
    """`games` has each one's key, side and summary, newest first."""

    games: list[object]


class AnalyseGame(Intent[Analysis], name="games.analyse", query=True):
    text: str
    side: Side | None = None


class ReviewGame(Intent[None], name="games.review"):
    """`first` is the action at which a choice began that is to be shown first."""

    text: str
    side: Side | None = None
    scores: list[int] | None = None
    first: int | None = None


class ReplayGame(Intent[None], name="games.replay"):
    text: str


class SolvePuzzles(Intent[None], name="games.practise"): ...


class ReadPuzzleFile(Intent[str], name="games.puzzles", query=True):
    """The puzzles of the games that were last listed, as a lesson file."""


class MyGamesPanel(Panel):
    """A kept game opens over the one on the board, which waits."""

    name = "games"
    shown_with = "review"

    def view(self) -> NoData:
        return {}

    def on_list(self, intent: ListGames) -> GameList:
        games = kept_game.read_games(intent.games)
        self.viewer.history.puzzles = kept_game.puzzles_in(games)
        summaries = {key: summary for key, (_, summary) in games.items() if summary}
        rows = [
            _row(key, summary.title(side) if summary else msg("A game"))
            for key, (side, summary) in games.items()
        ]
        report = [_about_the_list(len(games)), *_report(summaries, self._puzzle_blocks())]
        return {
            "report": report,
            "rows": rows,
            "stale": [key for key in games if key not in summaries],
        }

    def on_analyse(self, intent: AnalyseGame) -> Job[Analysis]:
        return Job.of(partial(_analyse, intent.text, intent.side), lengthy=True)

    def on_review(self, intent: ReviewGame) -> Slow[None]:
        def review(game: Game, scores: Sequence[Score]) -> Slow[None]:
            own_sides = [intent.side] if intent.side else [*Side]
            reviewed = Reviewed(self._table_for(game), game.copy(), scores, own_sides)
            return begin_review(self.viewer, reviewed, first=intent.first)

        def scored(game: Game) -> Slow[None]:
            if (scores := kept_game.read_scores(game, intent.scores or [])) is not None:
                return review(game, scores)
            return Job.of(partial(score_game, game), lengthy=True).then(partial(review, game))

        return reading(intent.text, _UNREADABLE).then(scored)

    def on_replay(self, intent: ReplayGame) -> Slow[None]:
        return reading(intent.text, _UNREADABLE).then(
            lambda game: self.viewer.enter(Replaying(self.viewer, self._table_for(game)))
        )

    def on_history(self, intent: RestoreHistory) -> None:
        self.viewer.history.restore(intent.outcomes[-MOST_OUTCOMES:])

    def on_practise(self, intent: SolvePuzzles) -> Slow[None]:
        viewer = self.viewer
        sitting = Sitting(viewer.table.game.rules, viewer.history, OWN_GAMES)
        return begin_sitting(viewer, sitting)

    def on_puzzles(self, intent: ReadPuzzleFile) -> Job[str]:
        if not (puzzles := [*self.viewer.history.puzzles.values()]):
            raise Refused(msg("These games have no puzzles."))
        return Job.of(partial(_lesson_file, puzzles, self.viewer.language))

    def _table_for(self, game: Game) -> Table:
        """With the game's own players, and not those of the board."""
        seats = dict.fromkeys(Side, Seat()) | recorded_seats(game)
        table = self.viewer.table.beside(game)
        table.seat(seats)
        return table

    def _puzzle_blocks(self) -> list[Block]:
        history = self.viewer.history
        buttons: list[Button] = [
            {"label": msg("Solve the puzzles"), "intent": SolvePuzzles.wire_name, "primary": True},
            {"label": msg("Save as a lesson file"), "intent": ReadPuzzleFile.wire_name},
        ]
        due = buttons if history.unsolved_puzzles() else buttons[1:]
        return [{"text": about_puzzles(history), "buttons": due}] if history.puzzles else []


def _report(summaries: Mapping[str, Summary], puzzles: list[Block]) -> list[Block]:
    tallies = {key: each.tally for key, each in reversed([*summaries.items()]) if each.tally}
    findings, keys = Findings([*tallies.values()]), [*tallies]
    shared = len(tallies) < len(summaries)
    left_out = msg("Games of two people at one screen are not in the report.") if shared else ""
    if not findings.choices:
        return [{"text": joined([findings.about_skill if tallies else None, left_out])}]
    blocks: list[Block] = [*puzzles, {"text": findings.about_skill}]
    if findings.error_rates[1:]:
        blocks.append(chart_block(error_rate_chart(findings.error_rates, width=CHART_WIDTH)))
    blocks += [{"text": findings.about_luck}, {"text": findings.about_habits}]
    for weakness in findings.weaknesses:
        number, action = weakness.costliest
        example: Button = {
            "label": msg("See an example"),
            "intent": ReviewGame.wire_name,
            "game": keys[number],
            "fields": {"first": action},
        }
        blocks.append(
            {"bold": weakness.title + ":", "text": weakness.summary, "buttons": [example]}
        )
    return [*blocks, {"text": joined([findings.caveat, left_out])}]


def _about_the_list(count: int) -> Block:
    limit = msg("This browser keeps the latest {most}.", most=MOST_GAMES)
    if not count:
        return {"text": joined([msg("The games that you finish will be listed here."), limit])}
    return {"bold": nmsg("{n} finished game.", "{n} finished games.", count), "text": limit}


def _row(key: str, title: str) -> KeptGameRow:
    buttons: list[Button] = [
        {"label": pmsg("of a game", "Review"), "intent": ReviewGame.wire_name, "game": key},
        {"label": msg("Replay"), "intent": ReplayGame.wire_name, "game": key},
    ]
    return {"key": key, "title": title, "buttons": buttons}


def _analyse(record: str, side: Side | None) -> Analysis:
    game = Game.loads(record)
    if game.winner is None:
        raise Refused(msg("This game is not over yet."))
    return kept_game.analysis_of(game, side, score_game(game))


def _lesson_file(puzzles: Sequence[Puzzle], language: str) -> str:
    with speaking(language):
        return writer.dumps([each.lesson() for each in puzzles], msg("Puzzles from real games"))
