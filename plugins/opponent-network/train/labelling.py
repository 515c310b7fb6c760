"""Makes one shard."""

import zlib
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import shard
from bridge import Bridge, Student
from numpy.random import Generator
from openings import crowded_opening, usual_opening
from plan import POSITIONS_IN_A_SHARD, RECORDED_SOURCES, Shard
from positions import Explorer, query_near
from records import read_record
from teacher import Teacher
from trainer import use_one_core

RECORDS_TO_A_HELD_OUT_ONE = 12

# Beyond this the komi was so far from fair that the teacher no longer played for points.
MAX_CERTAINTY = 0.985


@dataclass(frozen=True)
class Places:
    teacher: Path
    records: dict[str, Path]  # a folder for each of RECORDED_SOURCES
    build: Path
    work: Path

    def of_shard(self, wanted: Shard) -> Path:
        return self.work / "shards" / f"{wanted.name}.npz"

    @property
    def weights(self) -> Path:
        return self.work / "network.weights"


@cache
def load_teacher(build: Path, network: Path) -> Teacher:
    use_one_core()
    return Teacher(Bridge(build), network)


@cache
def record_paths(folder: Path, held_out: bool) -> list[Path]:
    return [
        path
        for index, path in enumerate(sorted(folder.iterdir()))
        if (index % RECORDS_TO_A_HELD_OUT_ONE == 0) == held_out
    ]


def follow_records(explorer: Explorer, rng: Generator, places: Places, wanted: Shard) -> None:
    folder = places.records[wanted.source]
    paths = record_paths(folder, wanted.is_held_out)
    for index in rng.permutation(len(paths)):
        if len(explorer.queries) >= POSITIONS_IN_A_SHARD:
            return
        if record := read_record(places.build / "bin" / "tengen-cli", paths[index]):
            explorer.follow_record(Bridge(places.build).legal_part(record))
    if not explorer.queries:
        raise ValueError(f"{folder} needs more 19x19 records")


def explore(explorer: Explorer, rng: Generator, places: Places, wanted: Shard) -> None:
    if wanted.source in RECORDED_SOURCES:
        follow_records(explorer, rng, places, wanted)
        return
    bridge = Bridge(places.build)
    while len(explorer.queries) < POSITIONS_IN_A_SHARD:
        if wanted.source == "crowded":
            explorer.play_game(crowded_opening(rng, bridge, wanted.size))
        else:
            explorer.play_game(usual_opening(rng, wanted.size))


def label(places: Places, wanted: Shard) -> None:
    rng = np.random.default_rng(zlib.crc32(wanted.name.encode()))
    with ExitStack() as stack:
        student = None
        if places.weights.exists():
            student = stack.enter_context(closing(Student(Bridge(places.build), places.weights)))
        explorer = Explorer(rng, student)
        explore(explorer, rng, places, wanted)
    teacher = load_teacher(places.build, places.teacher)
    games = [query.game for query in explorer.queries]
    labels = teacher.evaluate(explorer.queries)
    again = [
        index
        for index, found in enumerate(labels)
        if max(found.winrate, 1 - found.winrate) > MAX_CERTAINTY
        and abs(found.fair_komi - found.komi) > wanted.size / 2
    ]
    queries = [query_near(rng, games[index], labels[index].fair_komi) for index in again]
    for index, found in zip(again, teacher.evaluate(queries) if again else [], strict=True):
        labels[index] = found
    shard.save(places.of_shard(wanted), list(zip(games, labels, strict=True)))
    print(f"labelled {wanted.name}, {len(again)} of {len(games)} twice", flush=True)
