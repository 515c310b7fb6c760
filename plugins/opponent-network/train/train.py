"""Labels positions and trains the network. Run it again to go on where it stopped."""

import argparse
import json
import os
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import zip_longest
from multiprocessing import get_context
from pathlib import Path

import torch
from agreement import agreement
from bridge import Bridge
from dataset import Positions, load_by_size
from labelling import Places, label
from model import as_stored, write_weights
from plan import ROUNDS, Shard
from trainer import Trainer

STEPS_TO_A_CHECKPOINT, STEPS_TO_A_REPORT = 250, 2000


def label_missing(
    pool: ProcessPoolExecutor, places: Places, wanted: list[Shard]
) -> list[Future[None]]:
    return [pool.submit(label, places, s) for s in wanted if not places.of_shard(s).exists()]


def report(trainer: Trainer, places: Places, held_out: dict[int, Positions]) -> None:
    with (places.work / "agreement.jsonl").open("a") as log:
        for size, positions in held_out.items():
            found = agreement(as_stored(trainer.average), trainer.bridge, trainer.layers, positions)
            rounded = {name: round(value, 3) for name, value in found.items()}
            line = json.dumps({"step": trainer.step, "size": size, "of": len(positions), **rounded})
            print(line, flush=True)
            print(line, file=log)


def train_until(trainer: Trainer, places: Places, shards: list[Shard], last_step: int) -> None:
    data, held_out = (
        load_by_size(trainer.bridge, [places.of_shard(s) for s in shards if s.is_held_out == held])
        for held in (False, True)
    )
    print("positions by size:", {size: len(data[size]) for size in data}, flush=True)
    trainer.check_kernels(data)
    while trainer.step < last_step:
        trainer.take_step(data)
        if trainer.step % STEPS_TO_A_REPORT == 0 or trainer.step == last_step:
            report(trainer, places, held_out)
        if trainer.step % STEPS_TO_A_CHECKPOINT == 0 or trainer.step == last_step:
            write_weights(trainer.average, places.weights)
            trainer.save()


def run_rounds(trainer: Trainer, places: Places, pool: ProcessPoolExecutor) -> None:
    """While one round trains, the next is labelled."""
    shards: list[Shard] = []
    labelling: list[Future[None]] = []
    for this_round, next_round in zip_longest(ROUNDS, ROUNDS[1:]):
        shards += this_round.shards
        if trainer.step >= this_round.last_step:
            continue
        for task in labelling or label_missing(pool, places, shards):
            task.result()
        has_pupil = next_round and trainer.step >= ROUNDS[0].last_step
        labelling = label_missing(pool, places, next_round.shards) if has_pupil else []
        train_until(trainer, places, shards, this_round.last_step)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--katago", type=Path, required=True, help="KataGo's program")
    parser.add_argument("--teacher", type=Path, required=True, help="the network that it runs")
    parser.add_argument("--records", type=Path, required=True, help="a folder of 19x19 games")
    parser.add_argument("--build", type=Path, required=True, help="Tengen's build folder")
    parser.add_argument("--work", type=Path, required=True, help="for labels and checkpoints")
    spare_cores = max((os.cpu_count() or 1) - 1, 1)
    parser.add_argument("--jobs", type=int, default=spare_cores, help="labelling processes")
    given = parser.parse_args()
    places = Places(given.katago, given.teacher, given.records, given.build, given.work)
    (places.work / "shards").mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    trainer = Trainer(Bridge(places.build), places.work / "checkpoint.pt")
    pool = ProcessPoolExecutor(given.jobs, get_context("spawn"))
    try:
        run_rounds(trainer, places, pool)
    finally:
        pool.shutdown(cancel_futures=True)
    print(f"The weights are in {places.weights}")


if __name__ == "__main__":
    main()
