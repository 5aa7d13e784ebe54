"""The addresses and channels of classes."""

from __future__ import annotations

from jupyter_server.auth.decorator import allow_unauthenticated

from acey_widgets.server.channel import Channel, Visitor
from acey_widgets.server.classes.report import results_csv
from acey_widgets.server.classes.school import CODE_KIND, School, require_teacher
from acey_widgets.server.page import Page, Turnaway
from acey_widgets.server.site import Site
from acey_widgets.text.messages import msg, speaking
from acey_widgets.text.refused import Refused

_CODE = r"([0-9A-Za-z-]{1,20})"


class TeacherPage(Page):
    """The list of classes, one class, or its projector. The channel says if there is none."""

    owner_only = True

    @allow_unauthenticated
    def get(self, code: str | None = None, projector: str | None = None) -> None:
        self.show("teacher", msg("Teach a class"), {"code": code, "projector": bool(projector)})


class StudentPage(Page):
    """The same for any code, so that it is no way round the limit on guesses."""

    @allow_unauthenticated
    def get(self, code: str) -> None:
        self.show("student", msg("Acey-Deucey class"), {"code": code})


def install(site: Site) -> None:
    """Add classes to a site."""
    school = School(site)

    class Results(Page):
        owner_only = True

        @allow_unauthenticated
        def get(self, code: str) -> None:
            try:
                room = school.for_teacher(self.visitor, code).live.room
            except Refused as error:
                raise Turnaway(404, str(error)) from None
            self.set_header("Content-Type", "text/csv; charset=utf-8")
            self.set_attachment_header(f"class-{room.code}.csv")
            with speaking(self.language):
                self.finish(results_csv(room))

    def classes(visitor: Visitor, _: str) -> Channel:
        require_teacher(visitor)
        return school

    site.routes |= {
        "class/?": TeacherPage,
        f"teach/{_CODE}(/projector)?": TeacherPage,
        rf"teach/{_CODE}/results\.csv": Results,
        f"class/{_CODE}": StudentPage,
    }
    site.channels |= {
        "classes": classes,
        "desk": lambda visitor, code: school.for_teacher(visitor, code).desk,
        "projector": lambda visitor, code: school.for_teacher(visitor, code).projector,
        "question": lambda visitor, code: school.for_teacher(visitor, code).desk.board,
        "class": lambda visitor, code: school.for_student(visitor, code).doorway,
        "work": school.board_of,
    }
    site.code_pages[CODE_KIND] = "class/{}".format
    site.doors.append(school.any_open)
    site.tables.listeners.append(school.table_changed)
