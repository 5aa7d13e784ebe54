"""The pages of a course that stand in the board's place: the tracks, a quiz's result, the end."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple

from acey_widgets.analysis.jobs import Slow
from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game
from acey_widgets.engine.rules import VARIANTS, Rules, as_rules
from acey_widgets.engine.terms import Side
from acey_widgets.lessons import TRACKS, track
from acey_widgets.session.modes.branch import Branch
from acey_widgets.session.modes.exercising import Exercising, Stop
from acey_widgets.session.modes.practising import begin_practice
from acey_widgets.session.modes.still import Picture, Still
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.panels import PageOfHost, Panels
from acey_widgets.session.protocol.reading import Intent
from acey_widgets.session.quiz_score import QUIZ, questions
from acey_widgets.session.table import Seat
from acey_widgets.session.views.prose import prose
from acey_widgets.session.views.scene import scene
from acey_widgets.text.messages import joined, msg, nmsg, pmsg
from acey_widgets.text.refused import Refused

_DIFFERENCE = msg(
    "**American** is the simpler game; in **European**, lucky rolls give longer turns and the "
    "finish takes exact numbers."
)
_ABOUT_TRACKS = {
    "quick": msg("New to the game? Play your first in about ten minutes."),
    "backgammon": msg("You know backgammon, and want only what differs."),
    "full": msg("Every rule, with puzzles and a quiz."),
}
_FINISHED = {
    "quick": msg("You can play Acey-Deucey!"),
    "backgammon": msg("You can play Acey-Deucey!"),
    None: msg("You have finished the course!"),
}


class ChooseRules(Intent[None], name="rules.choose"):
    variant: str


class Offer(NamedTuple):
    """A button, and what it does. One with a state of `pressed` is among the switches."""

    id: str
    label: str
    about: str
    act: Callable[[], Slow[None]]
    pressed: bool | None = None
    page: PageOfHost | None = None


class CoursePage(Still):
    """A heading, a few words, and ways on, of which the first is the one to advise."""

    page_id: ClassVar[str]
    way_back = msg("Back to the course")

    def __init__(self, course: Exercising) -> None:
        super().__init__(course.viewer, course.table)
        self.course = course

    @abstractmethod
    def words(self) -> tuple[str, str]:
        """The heading and the text."""

    @abstractmethod
    def offers(self) -> list[Offer]:
        """The buttons."""

    @property
    def panel_names(self) -> frozenset[str]:
        return frozenset({"course"})

    @property
    def why_not_here(self) -> str:
        return msg("Pick one of the buttons on this page.")

    def picture(self) -> Picture:
        return Picture(scene(self.state, (), Side.WHITE), self.words()[0])

    def own_panels(self) -> Panels:
        title, text = self.words()
        return {
            "page": {
                "id": self.page_id,
                "title": title,
                "text": prose(text),
                "buttons": [
                    {"id": id_, "label": label, "about": about, "pressed": pressed, "page": page}
                    for id_, label, about, _, pressed, page in self.offers()
                ],
            }
        }

    def game_changed(self, events: tuple[Event, ...]) -> None:
        """A move from Python is to be seen."""
        if self.viewer.mode is self:
            self.viewer.leave()

    def on_pick(self, intent: intents.PickOnPage) -> Slow[None]:
        offer = next((each for each in self.offers() if each.id == intent.button), None)
        if offer is None:
            raise Refused(self.why_not_here)
        return offer.act()


class ChoosingTrack(CoursePage):
    """The first screen. The rules are a switch, and picking a track begins."""

    page_id = "tracks"

    def __init__(self, course: Exercising, rules: Rules) -> None:
        super().__init__(course)
        self.rules = rules

    @property
    def rules_in_force(self) -> Rules:
        return self.rules

    def words(self) -> tuple[str, str]:
        return msg("Learn to play"), _DIFFERENCE

    def offers(self) -> list[Offer]:
        offers = [
            Offer(rules.code, str(rules), "", partial(self._switch, rules), rules == self.rules)
            for rules in VARIANTS.values()
        ]
        # The browser opens the questions itself, and sends their outcome.
        is_other = self.rules not in VARIANTS.values()
        label = str(self.rules) if is_other else msg("Other rules")
        offers.append(Offer("rules", label, "", lambda: None, is_other))
        for name, title in TRACKS.items():
            lessons = track(name, self.rules)
            solved = sum(each in self.course.progress for each in lessons)
            tally = nmsg("{n} exercise.", "{n} exercises.", len(lessons))
            if solved:
                tally = msg("Solved: {solved} of {total}.", solved=solved, total=len(lessons))
            about = joined([_ABOUT_TRACKS[name], tally])
            begin = partial(begin_track, self.course, name, self.rules)
            offers.append(Offer(name, title, about, begin))
        if self.course.track_name:
            offers.append(Offer("back", self.viewer.modes[-2].way_back, "", self.viewer.leave))
        return offers

    def why_not_leave(self) -> str | None:
        return None if self.course.track_name else self.why_not_here

    def on_tracks(self, intent: intents.ChooseTrack) -> None:
        """They are on show already."""

    def on_rules(self, intent: ChooseRules) -> None:
        self._switch(as_rules(intent.variant))

    def _switch(self, rules: Rules) -> None:
        self.rules = rules


class QuizResult(CoursePage):
    """The score, with the misses to try again."""

    page_id = "quiz"

    def words(self) -> tuple[str, str]:
        course = self.course
        count = len(questions(course.lessons))
        misses = course.quiz.misses(course.lessons, course.progress)
        title = msg("Quiz: {right} of {total} right", right=count - len(misses), total=count)
        if not misses:
            return title, msg("Full marks. You know your rules.")
        lines = [
            msg("These were wrong at first, shown or skipped:"),
            *(each.title for each in misses),
        ]
        return title, joined(lines, "\n\n")

    def offers(self) -> list[Offer]:
        course, offers = self.course, []
        if course.quiz.misses(course.lessons, course.progress):
            offers.append(Offer("again", msg("Try your misses again"), "", self._ask_again))
        asked = [each for each in course.lessons if each.topic == QUIZ]
        stop = course.stop_after(course.lessons.index(asked[-1]))
        if stop is not None and (isinstance(stop, str) or course.lessons[stop] not in asked):
            offers.append(
                Offer("onward", pmsg("after the quiz", "Go on"), "", partial(go_to, course, stop))
            )
        return offers or [Offer("back", course.way_back, "", self.viewer.leave)]

    def _ask_again(self) -> None:
        course = self.course
        misses = course.quiz.misses(course.lessons, course.progress)
        course.quiz.again = [each.id for each in misses]
        course.go(course.lessons.index(misses[0]))


class Finished(CoursePage):
    """The end of a course, and what to do next."""

    page_id = "finish"

    @property
    def panel_names(self) -> frozenset[str]:
        return frozenset({"course", "practice"})

    def words(self) -> tuple[str, str]:
        course = self.course
        count, left = len(course.lessons), len(course.unsolved())
        if left:
            text = msg("Solved: {solved} of {total}. What next?", solved=count - left, total=count)
            return msg("You have reached the end"), text
        title = _FINISHED.get(course.track_name, _FINISHED[None])
        return title, msg(
            "You have solved every exercise: {total} of {total}. What next?", total=count
        )

    def offers(self) -> list[Offer]:
        course = self.course
        page = PageOfHost(page="computer", variant=course.rules.code)
        offers = [
            Offer(
                "computer",
                msg("Play the computer"),
                msg("A game of your own."),
                self._play,
                page=page,
            )
        ]
        about = msg("Fresh exercises, starting with the rules that you got wrong.")
        offers.append(Offer("practice", msg("Practise"), about, partial(begin_practice, course)))
        if course.unsolved():
            skipped = partial(course.go, course.first_unsolved())
            offers.append(Offer("skipped", msg("Go to one you skipped"), "", skipped))
        if course.track_name == "full":
            choose = partial(choose_track, course)
            is_a_variant = course.rules in VARIANTS.values()
            label = msg("Learn the other variant") if is_a_variant else msg("Learn other rules")
            offers.append(Offer("tracks", label, "", choose))
        elif course.track_name:
            about = msg("Every rule, with puzzles and a quiz. What you have solved counts.")
            begin = partial(begin_track, course, "full", course.rules)
            offers.append(Offer("full", msg("Take the full course"), about, begin))
        return offers

    def _play(self) -> None:
        table = self.table.beside(Game(self.course.rules))
        table.seat({Side.WHITE: Seat(), Side.BLACK: Seat.of("novice")})
        self.viewer.enter(Branch(self.viewer, table))


def go_to(course: Exercising, stop: Stop) -> None:
    """Open an exercise, or put a page over the open one."""
    if isinstance(stop, int):
        course.go(stop)
    else:
        course.viewer.leave_all()
        course.quiz.again = []
        course.viewer.enter(QuizResult(course) if stop == "quiz" else Finished(course))


def choose_track(course: Exercising) -> None:
    """Open the first screen, over what is on show."""
    course.viewer.enter(ChoosingTrack(course, course.rules))


def follow_rules(course: Exercising, rules: Rules) -> None:
    """Go over to these rules, on the first screen or on the same track."""
    if course.viewer.mode.page_id == ChoosingTrack.page_id:
        course.viewer.leave_all()
        course.viewer.enter(ChoosingTrack(course, rules))
    elif course.track_name and rules != course.rules:
        begin_track(course, course.track_name, rules)


def begin_track(course: Exercising, name: str, rules: Rules) -> None:
    """Take a track up where it was left, which may be at its finish."""
    course.take_track(name, rules)
    if not course.unsolved():
        go_to(course, "finish")
