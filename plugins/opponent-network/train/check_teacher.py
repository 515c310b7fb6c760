"""Holds the teacher, as teacher.py runs it, against KataGo's own run of the same network."""

import argparse
import sys
import time
from contextlib import closing
from pathlib import Path

import numpy as np
from bridge import Bridge, Student
from katago_gtp import KataGo
from record import played_game
from teacher import Query, Teacher
from trainer import use_one_core

# Tengen rounds the products and reads the ladders in its own way, so a few positions differ more.
MAX_GAPS = {"policy": 0.03, "ownership": 0.01, "lead": 0.5, "winrate": 0.02}
MIN_AGREEING_SHARE = 0.85


def agrees(teacher: Teacher, katago: KataGo, queries: list[Query]) -> bool:
    start = time.process_time()
    ours = teacher.evaluate(queries)
    rate = len(queries) / (time.process_time() - start)
    theirs = [katago.evaluate(query.game, query.komi, symmetry=0) for query in queries]
    gaps = np.array(
        [
            (
                np.abs(a.policy - b.policy).sum() / 2,
                np.abs(a.ownership - b.ownership).mean(),
                abs(a.fair_komi - b.fair_komi),
                abs(a.winrate - b.winrate),
            )
            for a, b in zip(ours, theirs, strict=True)
        ]
    )
    agreeing = int((gaps <= list(MAX_GAPS.values())).all(axis=1).sum())
    print(
        f"size {queries[0].game.size}: {agreeing} of {len(queries)} agree; {rate:.0f} positions/s"
    )
    return agreeing >= MIN_AGREEING_SHARE * len(queries)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="Tengen's build folder")
    parser.add_argument("weights", type=Path, help="Tengen's, which play the games")
    parser.add_argument("katago", type=Path, help="KataGo's program")
    parser.add_argument("teacher", type=Path, help="the network")
    given = parser.parse_args()
    use_one_core()
    bridge = Bridge(given.build)
    teacher = Teacher(bridge, given.teacher)
    results = []
    with (
        closing(Student(bridge, given.weights)) as student,
        closing(KataGo(given.katago, given.teacher)) as katago,
    ):
        for size in (8, 9, 19):
            games = [played_game(student, size, i * size**2 // 60) for i in range(32)]
            queries = [Query(game, np.floor(student(game).fair_komi) + 0.5) for game in games]
            results.append(agrees(teacher, katago, queries))
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
