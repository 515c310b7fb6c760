"""Makes one shard."""

import zlib
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

import shard
from bridge import Bridge, Pupil
from plan import MOVES_TO_A_LABEL, POSITIONS_IN_A_SHARD, RECORD_SHARDS, Shard
from positions import Explorer
from records import read_record
from teacher import Teacher


@dataclass(frozen=True)
class Places:
    katago: Path
    teacher: Path
    records: Path
    build: Path
    work: Path

    def of_shard(self, wanted: Shard) -> Path:
        return self.work / "shards" / f"{wanted.name}.npz"

    @property
    def weights(self) -> Path:
        return self.work / "network.weights"


def label(places: Places, wanted: Shard) -> None:
    with ExitStack() as stack:
        teacher = stack.enter_context(closing(Teacher(places.katago, places.teacher)))
        pupil = None
        if wanted.source == "pupil":
            pupil = stack.enter_context(closing(Pupil(Bridge(places.build), places.weights)))
        explorer = Explorer(teacher, zlib.crc32(wanted.name.encode()), pupil, MOVES_TO_A_LABEL)
        if wanted.source == "records":
            for path in sorted(places.records.iterdir())[wanted.number :: RECORD_SHARDS]:
                if record := read_record(places.build / "bin" / "tengen-cli", path):
                    explorer.follow_record(record)
            if not explorer.positions:
                raise ValueError(f"{places.records} needs more 19x19 records")
        else:
            while len(explorer.positions) < POSITIONS_IN_A_SHARD:
                explorer.play_game(wanted.size)
    shard.save(places.of_shard(wanted), explorer.positions)
    print(f"labelled {wanted.name}", flush=True)
