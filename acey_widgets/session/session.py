"""The conversation with one viewer's browser: intents come in, snapshots and replies go out."""

from __future__ import annotations

import logging
import os
from collections.abc import Callable, Mapping, Sequence

from acey_widgets.engine.errors import AmbiguousMove, IllegalMove
from acey_widgets.lessons import activity
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.board import Refusal
from acey_widgets.session.protocol.messages import Reply, Result, Snapshot
from acey_widgets.session.protocol.reading import Refused, read_intent
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views.history import News
from acey_widgets.session.views.offers import refusal_view
from acey_widgets.text.messages import localised, speaking

REMEMBERED_REPLIES = 32
MAX_ID = 64
MAX_FAILURE_TEXT = 600

_log = logging.getLogger("acey_widgets")


class Session:
    """A carrier passes each message to `receive` and sends back the reply.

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
        self._cause: str | None = None
        self._replies: dict[str, Reply] = {}
        viewer.listener = self._take_snapshot
        viewer.refresh()

    def receive(self, content: object) -> Reply | None:
        """Handle one message and return the reply. A message with no usable id gets none."""
        if not isinstance(content, dict):
            return None
        key = content.get("id")
        if not isinstance(key, str) or len(key) > MAX_ID:
            return None
        with self.viewer.lock:
            before = self._revision
            # A view asks again when an answer is slow. That must not play the move twice.
            if key not in self._replies:
                result = localised(self._answer(key, content), self.viewer.language)
                self._replies[key] = {"reply": key, **result, "revision": self._revision}
                if len(self._replies) > REMEMBERED_REPLIES:
                    del self._replies[next(iter(self._replies))]
            # Hosts drop messages under load, and a view that is behind may never catch up unaided.
            if before == self._revision != content.get("revision", before):
                self._publish(self.snapshot)
            return self._replies[key]

    def _answer(self, key: str, content: Mapping[str, object]) -> Result:
        self._cause = key
        result: Result = {"ok": False}
        try:
            with self.viewer.batch():
                try:
                    with self.viewer.table.game.atomic():
                        result = self._dispatch(content)
                except ValueError as error:
                    if result["ok"]:  # the intent was carried out, and a listener raised afterwards
                        raise
                    result = {"ok": False, "refusal": _refusal(error)}
                    if isinstance(error, IllegalMove):
                        self._report_refusal(error.reason)
        except Exception as error:
            result["failure"] = failure_text(error)
        finally:
            self._cause = None
        if outcomes := self.viewer.history.take_unsent():
            result["outcomes"] = outcomes
        return result

    def _dispatch(self, content: Mapping[str, object]) -> Result:
        viewer, intent = self.viewer, read_intent(content)
        if not intent.is_query and content.get("revision") != self._revision:
            return {"ok": False, "stale": True}
        data = None
        if isinstance(intent, intents.Check) and intent.refused:
            self._report_refusal(intent.refused)
        if isinstance(intent, intents.Leave):
            viewer.leave()
        else:
            methods = (each.method_for(intent) for each in (viewer.mode, *self._panels_on_show()))
            if (method := next(filter(None, methods), None)) is None:
                raise Refused(viewer.mode.why_not_here)
            with speaking(viewer.language):
                data = method(intent)
        if not intent.is_query:
            viewer.used |= not isinstance(
                intent, intents.LetComputerAct | intents.TakeAutomaticStep
            )
            viewer.refresh()
        return {"ok": True, "data": data}

    def _report_refusal(self, reason: str) -> None:
        self.viewer.report(activity.refused(reason, self.viewer.mode.exercise))

    def _panels_on_show(self) -> list[Panel]:
        return [panel for panel in self._panels if panel.name in self.viewer.mode.panel_names]

    def _take_snapshot(self, news: News) -> None:
        with speaking(self.viewer.language):
            self.snapshot = localised(self._compose(news), self.viewer.language)
        self._revision += 1
        self._publish(self.snapshot)

    def _compose(self, news: News) -> Snapshot:
        viewer, mode = self.viewer, self.viewer.mode
        panels = mode.own_panels()
        for panel in self._panels_on_show():
            panels |= panel.view()
        return {
            **mode.board_view(news),
            "revision": self._revision + 1,
            "game": viewer.jumps,
            "cause": self._cause,
            "back": viewer.modes[-2].way_back if viewer.modes[1:] else None,
            "marks": viewer.marks.view(),
            "panels": panels,
            "onBinder": "BINDER_LAUNCH_HOST" in os.environ,
        }


def failure_text(error: Exception) -> str:
    """What to show for an exception that would otherwise appear nowhere on the page."""
    _log.debug("A board's handler or callback failed", exc_info=error)
    return f"{type(error).__name__}: {error}"[:MAX_FAILURE_TEXT]


def _refusal(error: ValueError) -> Refusal:
    if isinstance(error, IllegalMove):
        return refusal_view(error.refusal)
    refusal: Refusal = {"reason": "refused", "text": str(error), "places": [], "dice": []}
    if isinstance(error, AmbiguousMove):
        refusal["choices"] = list(error.choices)
    return refusal
