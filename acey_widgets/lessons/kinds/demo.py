"""The kind "demo": captioned moves to step through."""

from __future__ import annotations

from acey_widgets.display.marks import PlainArrow
from acey_widgets.display.narration import actor, tell
from acey_widgets.display.story import MAX_CAPTION
from acey_widgets.engine.dice import write_roll
from acey_widgets.engine.game import Game
from acey_widgets.engine.journal import Action
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Side
from acey_widgets.lessons.format.commands import perform
from acey_widgets.lessons.format.demo_steps import DemoStep, game_of, read_steps
from acey_widgets.lessons.format.exercise import Exercise, Key
from acey_widgets.lessons.kinds.attempt import Status
from acey_widgets.lessons.kinds.definition import KindDefinition, Paper, PaperQuestion, Presentation
from acey_widgets.lessons.kinds.page import ONLY_FOR_QUESTIONS, PageAttempt
from acey_widgets.lessons.phrases import in_notation, without_emphasis
from acey_widgets.text.messages import derived, joined, msg
from acey_widgets.text.refused import Refused

STEPS = Key[tuple[DemoStep, ...]]("steps", read_steps, ())


def played_out(lesson: Exercise) -> tuple[Game, list[str]]:
    """The whole game, and a caption for its start and each action. An empty one is left out."""
    steps = STEPS.of(lesson)
    captions = [lesson.text, *(step.caption for step in steps for _ in step.commands)]
    return game_of(lesson.flow.state, steps), [derived(without_emphasis, each) for each in captions]


def _by_step(lesson: Exercise) -> tuple[Game, list[tuple[Action, ...]]]:
    game = game_of(lesson.flow.state, STEPS.of(lesson))
    actions = iter(game.history)
    return game, [tuple(next(actions) for _ in step.commands) for step in STEPS.of(lesson)]


def _told(actions: tuple[Action, ...]) -> str:
    return tell(tuple(event for action in actions for event in action.events), {})


class DemoAttempt(PageAttempt):
    """It counts as solved when the learner goes on from its last step."""

    def _set_up(self) -> None:
        self._whole, self._actions = _by_step(self.lesson)
        self.step = 0
        """How many steps have been shown."""
        self._adopt(self._whole.copy(0))

    @property
    def numbering(self) -> Side:
        """Whose numbers the step on show is written in."""
        side = actor(self._actions[self.step - 1][0]) if self.step else None
        return side or self.lesson.side

    @property
    def arrows(self) -> tuple[PlainArrow, ...]:
        commands = STEPS.of(self.lesson)[self.step - 1].commands if self.step else ()
        moves = (command for command in commands if isinstance(command, Step))
        return tuple((self.numbering, move.source, move.target) for move in moves)

    def turn_page(self, forward: bool = True) -> None:
        steps = STEPS.of(self.lesson)
        if forward and self.step == len(steps):
            super().turn_page()
            return
        self.step = self.step + 1 if forward else max(self.step - 1, 0)
        wanted = self._whole.copy(sum(map(len, self._actions[: self.step])))
        # The board animates moves in its own game, and jumps to any other.
        if forward and self.game.state == self._actions[self.step - 1][0].before:
            with self._acting():
                for command in steps[self.step - 1].commands:
                    perform(self.game, command)
        else:
            self._adopt(wanted)
        if self.step:
            caption = steps[self.step - 1].caption or _told(self._actions[self.step - 1])
            self._conclude(Status.TRYING, "note", caption)


def _present(attempt: DemoAttempt) -> Presentation:
    step, last = attempt.step, len(STEPS.of(attempt.lesson))
    where = (
        msg("Step {step} of {last}.", step=step, last=last)
        if step
        else msg("Press Next step to begin.")
    )
    return Presentation("reading", where, steps=(step, last), numbering=attempt.numbering)


def _fits_a_caption(lesson: Exercise) -> None:
    if len(lesson.text) > MAX_CAPTION:
        raise Refused(msg("text: a demo's is at most {most:,} characters long.", most=MAX_CAPTION))


def _written(step: DemoStep, actions: tuple[Action, ...]) -> str:
    side = actor(actions[0])
    if not (step.caption and side):
        return step.caption or _told(actions)
    lines = in_notation(step.commands)
    moves = joined([write_roll(step.dice), *lines[1:]] if step.dice else lines)
    return joined([msg("({side}: {moves})", side=side.label, moves=moves), step.caption])


def _on_paper(lesson: Exercise) -> PaperQuestion:
    game, actions = _by_step(lesson)
    return PaperQuestion(
        before_task=msg("Each side's moves are in its own numbering."),
        steps=tuple(map(_written, STEPS.of(lesson), actions)),
        end=game.position,
    )


DEMO = KindDefinition(
    keys=(STEPS,),
    required=STEPS.name,
    without=(*ONLY_FOR_QUESTIONS, "dice", "rolled", "played", "arrows"),
    validate=_fits_a_caption,
    default_task=lambda _: msg("Watch it step by step."),
    attempt=DemoAttempt,
    prove=lambda lesson, limit: (),
    paper=Paper(_on_paper, None),
    present=_present,
    asks=False,
)
