"""An hour of a class, against a count that the test keeps by itself."""

import io
import shutil
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from random import Random
from types import SimpleNamespace

import pandas as pd
import pytest

from acey_widgets.server.classes import classroom, rounds
from tests.server.classes.support import Pupil, Teacher
from tests.server.client import PATIENCE_SECONDS

pytestmark = pytest.mark.wide

RIGHT, WRONG = "in/20 23/20", "in/20 in/22"
NAMES = sorted(f"{first}{second}" for first in "ABCDEF" for second in "aeiou")
NAMES[1] = "Áe"
TICK_SECONDS = 20


def lesson_file(exercises):
    """Each has an id, the point that Black holds, which is its problem, and a title."""
    tables = (
        f'[[lesson]]\nid = "{key}"\ntitle = "{title}"\nposition = "white: 23; black: {point}(2)"\n'
        'dice = "5-3"\ngoal = { make = 20 }\nhints = ["Enter."]\n'
        for key, (point, title) in exercises.items()
    )
    return "format = 2\n" + "".join(tables)


@dataclass(eq=False)
class Person:
    """What the test believes of one student. `counts` is by exercise and problem."""

    name: str
    pupil: Pupil
    rejoin: str
    here: bool = True
    counts: dict = field(default_factory=lambda: defaultdict(Counter))
    totals: Counter = field(default_factory=Counter)
    answer: str | None = None
    opponent: "Person | str | None" = None


class Hour:
    def __init__(self, serve, clock, folder, seed):
        self.serve, self.clock, self.folder, self.random = serve, clock, folder, Random(seed)
        self.exercises = {f"e{n}": (7 + n, "Pair") for n in range(5)}
        self.server = serve()
        self.teacher = Teacher(self.server, text=lesson_file(self.exercises))
        self.code, self.people, self.is_asking = self.teacher.code, {}, False
        self.happened = Counter()

    def order(self, request, **fields):
        assert self.teacher.do(request, **fields) is None

    def settle(self):
        """Until the server has noticed who has gone."""
        here = {name for name, person in self.people.items() if person.here}
        deadline = time.monotonic() + PATIENCE_SECONDS
        while {row["name"] for row in self.teacher.view["students"] if row["here"]} != here:
            assert time.monotonic() < deadline
        for person in self.present():
            person.pupil.client.catch_up()

    def present(self):
        return [person for person in self.people.values() if person.here]

    def join(self):
        if waiting := [name for name in NAMES if name not in self.people]:
            pupil = Pupil(self.server, self.code, name := self.random.choice(waiting))
            self.people[name] = Person(name, pupil, pupil.channel["rejoin"])

    def leave(self, person):
        person.pupil.client.close()
        person.here = False
        return True

    def reload(self, person):
        self.leave(person)
        person.pupil, person.here = Pupil(self.server, self.code, key=person.pupil.key), True
        return True

    def change_device(self, person):
        self.leave(person)
        person.pupil, person.here = Pupil(self.server, self.code), True
        assert person.pupil.join(person.name.upper(), person.rejoin) is None
        person.pupil.open_board()
        return True

    def work(self, person):
        if self.is_asking or person.opponent:
            return False
        index = self.random.randrange(len(self.exercises))
        key, pupil = list(self.exercises)[index], person.pupil
        count, did = person.counts[key, self.exercises[key][0]], Counter()
        pupil.do("lesson.go", index=index)
        if self.random.random() < 0.3:
            pupil.play("in/22")
            pupil.do("game.undo")
        if self.random.random() < 0.3:
            pupil.do("lesson.hint")
            did["hints"] = 1
        if self.random.random() < 0.2:
            pupil.do("mode.check", refused="closed_point")
            did["refused"] = 1
        pupil.play(play := self.random.choice([RIGHT, WRONG, WRONG]))
        if not count["solved"]:
            count.update(did, tries=1, solved=play == RIGHT)
        return True

    def answer(self, person):
        if not self.is_asking:
            return False
        if person.answer:
            while not person.pupil.snapshot["whyNot"]["undo"]:
                person.pupil.do("game.undo")
            person.answer = None
            self.happened["undone answer"] += 1
        else:
            person.answer = self.random.choice([RIGHT, WRONG])
            person.pupil.play(person.answer)
        return True

    def finish_game(self, person):
        """By resigning or, if the other has gone, in one of the two ways that wait."""
        if self.is_asking or not (other := person.opponent):
            return False
        table = person.pupil.open_table()
        way = "resign"
        if other != "computer" and not other.here:
            self.clock.seconds += table["tableStatus"]["wait"]
            way = min("claim", "go_on", key=self.happened.__getitem__)
            assert "data" in table.ask(f"table.{way}")
            other.opponent = None
            other = "computer" if way == "go_on" else other
        if way != "claim":
            assert table.do("match.resign", side=table["tableStatus"]["side"])["ok"]
        person.pupil.client.send(table.name, close=True)
        person.totals.update(games=1, wins=way == "claim")
        if other != "computer":
            other.totals.update(games=1, wins=way != "claim")
            other.opponent = None
        person.opponent = None
        self.happened[way] += 1
        return True

    def edit(self):
        first, *_, last = self.exercises
        point, title = self.exercises[last]
        mended = self.random.choice(list(self.exercises)[1:-1])
        self.exercises[last] = point, f"{title}!"
        self.exercises[mended] = 7 + (self.exercises[mended][0] - 6) % 2, "Mended"
        self.exercises[f"n{self.clock.seconds}"] = self.exercises.pop(first)
        self.order("exercises.set", text=lesson_file(self.exercises))

    def ask(self):
        self.order("question.use_exercise", exercise=0)
        self.order("question.ask")
        self.is_asking = True

    def reveal(self):
        self.order("question.show_coach")
        self.order("question.end")
        self.is_asking = False
        for person in self.people.values():
            person.totals.update(questions=bool(person.answer), good_answers=person.answer == RIGHT)
            person.answer = None

    def pair(self):
        free = [person for person in self.present() if not person.opponent]
        if free:
            self.order("round.start", short=True)
        for person in free:
            name = person.pupil.channel.now("seat").rpartition(" ")[2].rstrip(".")
            person.opponent = self.people.get(name, name)
        assert sum(person.opponent == "computer" for person in free) == len(free) % 2
        assert all(p.opponent == "computer" or p.opponent.opponent is p for p in free)

    def end_round(self):
        self.order("round.end")
        for person in self.people.values():
            person.opponent = None

    def kill(self):
        """The next server has only the files, as they were while this one was running."""
        database = self.server.site.settings.database
        left = self.folder / str(self.clock.seconds)
        self.server.call(lambda: shutil.copytree(database.parent, left))
        self.server = self.serve({"database": left / database.name})
        self.teacher = Teacher(self.server, self.code)
        for person in self.present():
            self.reload(person)

    def compare(self):
        view = self.teacher.view
        text = self.teacher.client.get(f"teach/{self.code}/results.csv").text
        table = pd.read_csv(io.BytesIO(text.encode()), index_col="name")
        names = [name for name in NAMES if name in self.people]
        assert [row["name"] for row in view["students"]] == list(table.index) == names
        columns = ("solved", "tries", "refused", "hints", "shown")
        for row in view["students"]:
            person, line = self.people[row["name"]], table.loc[row["name"]]
            counts = {key: person.counts[key, point] for key, (point, _) in self.exercises.items()}
            cells = [[count[name] for name in columns] for count in counts.values()]
            assert [cell or [0] * 5 for cell in row["cells"]] == cells
            assert (row["here"], row["answered"]) == (person.here, bool(person.answer))
            expected = {f"{key} {name}": counts[key][name] for key in counts for name in columns}
            expected |= {name: sum(each[name] for each in counts.values()) for name in columns}
            expected |= {
                n: person.totals[n] for n in ("questions", "good_answers", "games", "wins")
            }
            assert line.to_dict() == expected | {"exercises": len(counts)}
        played = [p for p in self.people.values() if p.totals["games"]]
        standings = [[p.name, p.totals["games"], p.totals["wins"]] for p in played]
        assert sorted(view["standings"]) == sorted(standings)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_grid_and_the_results_are_right_all_through_an_hour(
    serve, clock, tmp_path, monkeypatch, seed
):
    ids = (f"student-{number}" for number in range(len(NAMES)))
    monkeypatch.setattr(classroom, "secrets", SimpleNamespace(token_urlsafe=lambda _: next(ids)))
    monkeypatch.setattr(rounds, "random", SimpleNamespace(Random=lambda: Random(seed)))
    hour = Hour(serve, clock, tmp_path, seed)
    plan = {
        8: hour.edit,
        12: hour.ask,
        14: hour.kill,
        17: hour.reveal,
        20: hour.pair,
        24: hour.edit,
        26: hour.pair,
        28: hour.ask,
        31: hour.reveal,
        33: hour.kill,
        36: hour.pair,
        42: hour.end_round,
        46: hour.edit,
        50: hour.pair,
        57: hour.end_round,
    }
    acts = [hour.work] * 5 + [hour.answer] * 6 + [hour.finish_game] * 2
    acts += [hour.leave, hour.leave, hour.reload, hour.change_device]
    for _ in range(20):
        hour.join()
    for tick in range(3600 // TICK_SECONDS):
        clock.seconds += TICK_SECONDS
        if tick % 12 == 11:
            hour.join()
        for person in hour.random.sample(list(hour.people.values()), 6):
            if not person.here and hour.random.random() < 0.7:
                continue
            act = hour.random.choice(acts) if person.here else hour.reload
            hour.happened[act.__name__] += act(person)
            if act in (hour.leave, hour.reload, hour.change_device):
                hour.settle()
        if tick * TICK_SECONDS % 60 == 0:
            plan.get(tick * TICK_SECONDS // 60, lambda: None)()
            hour.server.call(hour.server.site.sweep)
            hour.settle()
            hour.compare()
    hour.compare()
    assert len(hour.people) == 30
    rare = ("undone answer", "claim", "go_on", "resign", "change_device", "work")
    assert all(hour.happened[each] for each in rare), hour.happened
