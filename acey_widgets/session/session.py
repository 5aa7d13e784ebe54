"""The conversation with one viewer's browser: intents come in, snapshots and replies go out."""

from __future__ import annotations

import logging
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from acey_widgets.analysis.bots.score_functions import BotError
from acey_widgets.analysis.jobs import Job
from acey_widgets.engine.errors import AmbiguousMove, IllegalMove
from acey_widgets.session.handler import Handler, refuse_if
from acey_widgets.session.panel import ALWAYS, Panel
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.board import Refusal
from acey_widgets.session.protocol.messages import Reply, Result, Snapshot
from acey_widgets.session.protocol.panels import Panels
from acey_widgets.session.protocol.reading import Intent, read_intent
from acey_widgets.session.rollback import undone_by_a_bug
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views.history import News
from acey_widgets.session.views.marks import marks_view
from acey_widgets.session.views.offers import refusal_view
from acey_widgets.text.messages import localised, speaking
from acey_widgets.text.refused import Refused

REMEMBERED_REPLIES = 32
MAX_ID = 64
MAX_FAILURE_TEXT = 600

_log = logging.getLogger("acey_widgets")


@dataclass(frozen=True)
class Waiting:
    """An intent that waits for slow work, which the carrier runs where it likes.

    `resume` takes a function that returns the work's result, or raises what the work raised.
    """

    job: Job[Any]
    resume: Callable[[Callable[[], Any]], Reply | Waiting]


def wait_here(outcome: Reply | Waiting | None) -> Reply | None:
    """The reply, for a carrier that has one viewer and so can do the work itself."""
    while isinstance(outcome, Waiting):
        outcome = outcome.resume(outcome.job.piece or outcome.job.work)
    return outcome


class _OnEveryBoard(Handler):
    """The intents that every mode takes."""

    def __init__(self, viewer: Viewer) -> None:
        self._viewer = viewer

    def on_check(self, intent: intents.Check) -> None:
        if intent.refused:
            self._viewer.report_refusal(intent.refused)

    def on_leave(self, intent: intents.Leave) -> None:
        refuse_if(self._viewer.mode.why_not_leave())
        self._viewer.leave()


class Session:
    """A carrier passes each message to `receive`, and sends back the reply that comes of it.

    Args:
        viewer: whose session it is.
        panels: the features that this board has.
        publish: sends a snapshot. It is called at once with the first, and again with the same
            one for a view that has missed it.
    """

    snapshot: Snapshot

    def __init__(
        self, viewer: Viewer, panels: Sequence[Panel], publish: Callable[[Snapshot], None]
    ) -> None:
        self.viewer = viewer
        self._panels = panels
        self._publish = publish
        self._revision = 0
        self._changed_at = 0
        """The latest revision that was more than a repaint. No click since then is stale."""
        self._cause: str | None = None
        self._replies: dict[str, Reply] = {}
        self._waiting: set[str] = set()
        viewer.listener, viewer.repaint_listener = self._take_snapshot, self._repaint
        viewer.refresh()

    def receive(self, content: object) -> Reply | Waiting | None:
        """Handle one message. It gets no reply if it has no usable id, or is being worked on."""
        if not isinstance(content, dict):
            return None
        key = content.get("id")
        if not isinstance(key, str) or len(key) > MAX_ID:
            return None
        with self.viewer.lock:
            # A view asks again when an answer is slow. That must not play the move twice.
            if key in self._waiting:
                return None
            if key in self._replies:
                self._catch_up(content)
                return self._replies[key]
            try:
                intent = read_intent(content)
            except Refused as error:
                return self._reply(key, content, {"ok": False, "refusal": _refusal(error)})
            return self._step(key, content, intent, partial(self._dispatch, intent))

    def _step(
        self, key: str, content: Mapping[str, object], intent: Intent[Any], step: Callable[[], Any]
    ) -> Reply | Waiting:
        """Run a handler, or what it asked to have done with a job's result."""
        with self.viewer.lock:
            self._waiting.discard(key)
            fresh = range(self._changed_at, self._revision + 1)
            if not intent.is_query and content.get("revision") not in fresh:
                return self._reply(key, content, {"ok": False, "stale": True})
            before = self._revision
            result = self._carry_out(key, intent, step)
            if not isinstance(job := result.get("data"), Job):
                return self._reply(key, content, result, is_published=before != self._revision)
            self._waiting.add(key)
            # What the handler itself has changed does not make the rest of it stale.
            asked = {"revision": self._revision}
            return Waiting(
                job, lambda result: self._step(key, asked, intent, lambda: job.finish(result()))
            )

    def _carry_out(self, key: str, intent: Intent[Any], step: Callable[[], Any]) -> Result:
        viewer = self.viewer
        result: Result = {"ok": False}
        self._cause = key
        try:
            with viewer.batch():
                try:
                    with viewer.table.game.atomic(), undone_by_a_bug(viewer):
                        with speaking(viewer.language):
                            data = step()
                        result = {"ok": True, "data": data}
                        if not (intent.is_query or isinstance(data, Job)):
                            viewer.used |= not intent.is_automatic
                            viewer.refresh()
                except Exception as error:
                    if result["ok"]:  # the intent was carried out, and a listener raised afterwards
                        raise
                    result = self._turned_down(intent, error)
        except Exception as error:
            result["failure"] = failure_text(error)
        finally:
            self._cause = None
        return result

    def _dispatch(self, intent: Intent[Any]) -> object:
        mode = self.viewer.mode
        handlers = (mode, *self._panels_on_show(), _OnEveryBoard(self.viewer))
        methods = (each.method_for(intent) for each in handlers)
        if (method := next(filter(None, methods), None)) is None:
            raise Refused(mode.why_not_here)
        return method(intent)

    def _turned_down(self, intent: Intent[Any], error: Exception) -> Result:
        if isinstance(error, IllegalMove):
            self.viewer.report_refusal(error.reason)
        if intent.is_automatic and (isinstance(error, BotError) or not isinstance(error, Refused)):
            self.viewer.set_options(paused=True)  # or the browser would ask again for ever
        if isinstance(error, Refused):
            return {"ok": False, "refusal": _refusal(error)}
        return {"ok": False, "failure": failure_text(error)}

    def _reply(
        self, key: str, content: Mapping[str, object], result: Result, *, is_published: bool = False
    ) -> Reply:
        if outcomes := self.viewer.history.take_unsent():
            result["outcomes"] = outcomes
        result = localised(result, self.viewer.language)
        reply: Reply = {"reply": key, **result, "revision": self._revision}
        # A picture or a page is large, and asking for it again changes nothing.
        if not isinstance(result.get("data"), str):
            self._replies[key] = reply
        if len(self._replies) > REMEMBERED_REPLIES:
            del self._replies[next(iter(self._replies))]
        if not is_published:
            self._catch_up(content)
        return reply

    def _catch_up(self, content: Mapping[str, object]) -> None:
        """Hosts drop messages under load, and a view that is behind may never catch up unaided."""
        if content.get("revision", self._revision) != self._revision:
            self._publish(self.snapshot)

    def _panels_on_show(self) -> list[Panel]:
        names = {ALWAYS, *self.viewer.mode.panel_names}
        return [panel for panel in self._panels if (panel.shown_with or panel.name) in names]

    def _take_snapshot(self, news: News) -> None:
        with speaking(self.viewer.language):
            self.snapshot = localised(self._compose(news), self.viewer.language)
        self._changed_at = self._revision = self._revision + 1
        self._publish(self.snapshot)

    def _repaint(self) -> None:
        viewer = self.viewer
        with speaking(viewer.language):
            marks = localised(marks_view(viewer.marks, self.snapshot["side"]), viewer.language)
        self._revision += 1
        self.snapshot = {
            **self.snapshot,
            "revision": self._revision,
            "marks": marks,
            "cause": None,
            "frames": [],
            "say": "",
        }
        self._publish(self.snapshot)

    def _compose(self, news: News) -> Snapshot:
        viewer, mode = self.viewer, self.viewer.mode
        views = ((panel.name, panel.view()) for panel in self._panels_on_show())
        panels = cast(Panels, {name: view for name, view in views if view is not None})
        may_leave = viewer.modes[1:] and not mode.why_not_leave()
        board = mode.board_view(news)
        return {
            **board,
            "revision": self._revision + 1,
            "game": viewer.jumps,
            "cause": self._cause,
            "back": viewer.modes[-2].way_back if may_leave else None,
            "marks": marks_view(viewer.marks, board["side"]),
            "panels": panels | mode.own_panels(),
            "onBinder": "BINDER_LAUNCH_HOST" in os.environ,
        }


def failure_text(error: Exception) -> str:
    """Log a bug, and give what to show of it: it would otherwise appear nowhere on the page."""
    _log.error("A board's handler or callback failed", exc_info=error)
    return f"{type(error).__name__}: {error}"[:MAX_FAILURE_TEXT]


def _refusal(error: Refused) -> Refusal:
    if isinstance(error, IllegalMove):
        return refusal_view(error.refusal)
    refusal: Refusal = {"reason": "refused", "text": str(error), "places": [], "dice": []}
    if isinstance(error, AmbiguousMove):
        refusal["choices"] = list(error.choices)
    return refusal
