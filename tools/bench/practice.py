"""Time `lessons.practice` over many seeds, in CPU milliseconds, and check every exercise again.

python -m tools.bench.practice [SEEDS]
"""

import statistics
import sys
import time

from acey_widgets import lessons
from acey_widgets.engine.rules import VARIANTS
from acey_widgets.lessons.drills.generator import DRILLS

LIMIT_MS = 500


def main(seeds: int) -> int:
    faults = 0
    print(f"{'':22}{'median':>8}{'99 in 100':>11}{'longest':>9}{'different':>11}")
    for topic in DRILLS:
        for variant in VARIANTS:
            times, problems = [], set()
            for seed in range(seeds):
                start = time.process_time()
                lesson = lessons.practice(topic, variant, seed=seed)
                times.append(1000 * (time.process_time() - start))
                problems.add((lesson.position, lesson.task))
                if findings := lessons.check(lesson).findings:
                    print(*findings, sep="\n")
                    faults += 1
            faults += max(times) > LIMIT_MS
            usual, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
            row = f"{usual:8.1f}{slow:11.0f}{max(times):9.0f}{len(problems):11}"
            print(f"{topic:12}{variant:10}{row}", flush=True)
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 300))
