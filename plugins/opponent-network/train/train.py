"""Labels positions and trains the network. Run it again to go on where it stopped."""

import argparse
import json
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from agreement import agreement
from bridge import Bridge
from check_gradients import check_gradients
from dataset import Positions, drawn, load
from labelling import Places, label
from learning import losses
from model import as_stored, initial_weights, read_weights, write_weights
from plan import (
    BATCH,
    BOARDS_OF_ANOTHER_SIZE,
    HELD_OUT,
    POSITIONS_IN_A_SHARD,
    RECORDED_SOURCES,
    Plan,
    Shard,
)
from trainer import Trainer, use_one_core

STEPS_TO_A_CHECKPOINT, STEPS_TO_A_REPORT = 250, 5000


def prepared(places: Places, shard: Shard) -> Positions:
    if not places.of_shard(shard).exists():
        label(places, shard)
    return load(Bridge(places.build), places.of_shard(shard))


def report(trainer: Trainer, places: Places, held_out: dict[str, Positions]) -> None:
    with (places.work / "agreement.jsonl").open("a") as log:
        for name, positions in held_out.items():
            found = agreement(as_stored(trainer.average), trainer.bridge, trainer.layers, positions)
            rounded = {figure: round(value, 3) for figure, value in found.items()}
            line = json.dumps({"step": trainer.step, "on": name, "of": len(positions), **rounded})
            print(line, flush=True)
            print(line, file=log)


def batch_of(step: int, shards: dict[int, list[Positions]]) -> list[Positions]:
    rng = np.random.default_rng(step)
    counts = {size: count for size, count in BATCH.items() if size in shards}
    if others := sorted(size for size in shards if size not in BATCH):
        counts[int(rng.choice(others))] = BOARDS_OF_ANOTHER_SIZE
    return [drawn(shards[size], count, rng) for size, count in counts.items()]


def train_until(
    trainer: Trainer, places: Places, plan: Plan, loaded: dict[Shard, Positions], last_step: int
) -> None:
    held_out = {shard.name: loaded[shard] for shard in loaded if shard.is_held_out}
    by_size: dict[int, list[Positions]] = {}
    for shard in sorted(loaded, key=lambda shard: shard.number):
        if not shard.is_held_out:
            by_size.setdefault(shard.size, []).append(loaded[shard])
    while trainer.step < last_step:
        trainer.descend(losses, batch_of(trainer.step, by_size), plan.rate_share(trainer.step))
        if trainer.step % STEPS_TO_A_CHECKPOINT == 0 or trainer.step == last_step:
            write_weights(trainer.average, places.weights)
            trainer.save()
        if trainer.step % STEPS_TO_A_REPORT == 0 or trainer.step == last_step:
            report(trainer, places, held_out)


def run_rounds(trainer: Trainer, places: Places, plan: Plan, jobs: int) -> None:
    """Each round's games are played by the weights of the round before."""
    loaded: dict[Shard, Positions] = {}
    for this_round in plan.rounds():
        if trainer.step < this_round.last_step:
            can_play = places.weights.exists()
            held_out = [shard for shard in HELD_OUT if can_play or shard.source in RECORDED_SOURCES]
            wanted = held_out + this_round.shards
            loaded = {shard: loaded[shard] for shard in wanted if shard in loaded}
            missing = [shard for shard in wanted if shard not in loaded]
            with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
                loaded |= zip(missing, pool.map(partial(prepared, places), missing), strict=True)
            train_until(trainer, places, plan, loaded, this_round.last_step)


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--teacher", type=Path, required=True, help="a KataGo network")
    for source in RECORDED_SOURCES:
        parser.add_argument(f"--{source}", type=Path, required=True, help="a folder of their games")
    parser.add_argument("--build", type=Path, required=True, help="Tengen's build folder")
    parser.add_argument("--work", type=Path, required=True, help="for labels and checkpoints")
    parser.add_argument("--start", type=Path, help="weights to go on from, in place of random ones")
    parser.add_argument("--blocks", type=positive, default=4, help="nested ones, without --start")
    parser.add_argument("--rounds", type=positive, default=7)
    parser.add_argument(
        "--shards", type=positive, default=110, help=f"a round, of {POSITIONS_IN_A_SHARD} positions"
    )
    parser.add_argument("--steps", type=positive, default=8500, help="a round")
    parser.add_argument("--first-shard", type=positive, default=1, help="seeds the positions")
    parser.add_argument("--jobs", type=positive, default=os.cpu_count(), help="cores to use")
    return parser.parse_args()


def main() -> None:
    given = parse_arguments()
    records = {source: getattr(given, source) for source in RECORDED_SOURCES}
    places = Places(given.teacher, records, given.build, given.work)
    plan = Plan(given.rounds, given.shards, given.steps, given.first_shard, bool(given.start))
    (places.work / "shards").mkdir(parents=True, exist_ok=True)
    use_one_core()
    check_gradients(Bridge(places.build))
    start = read_weights(given.start) if given.start else initial_weights(1, given.blocks)
    if given.start and not places.weights.exists():
        write_weights(start, places.weights)
    trainer = Trainer(Bridge(places.build), places.work / "checkpoint.pt", start, given.jobs)
    run_rounds(trainer, places, plan, given.jobs)
    print(f"The weights are in {places.weights}")


if __name__ == "__main__":
    main()
