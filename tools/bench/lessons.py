"""Time the lesson checker, and the lesson reader at and beyond its limits, in CPU seconds.

python -m tools.bench.lessons
"""

from collections.abc import Callable
from functools import partial

from acey_widgets import lessons
from tools.bench.measure import cpu_seconds, peak_bytes, suppress_refusal

LESSON = """[[lesson]]
id = "lesson-{}"
position = "white: 11(3) 9(3); black: 20"
dice = "6-4"
goal = {{ hit = 5, safe = true }}
"""


def file_of(count: int) -> str:
    return "format = 1\n" + "".join(LESSON.format(number) for number in range(count))


def report(name: str, work: Callable[[], object]) -> None:
    work = suppress_refusal(work)
    print(f"{name:42}{cpu_seconds(work):7.3f} s{peak_bytes(work) / 1e6:7.1f} MB")


def main() -> None:
    report(f"check the {len(lessons.catalog())} built-in exercises", lessons.check)
    hopeless = lessons.Lesson(id="hopeless", variant="european", dice="1-2", goal={"win": True})
    report("check one whose search gives up", partial(lessons.check, hopeless))
    for count in (100, 1000, 1001):
        report(f"read a file of {count} lessons", partial(lessons.loads, file_of(count)))
    report("refuse a file over 1 MB", partial(lessons.loads, file_of(20_000)))


if __name__ == "__main__":
    main()
