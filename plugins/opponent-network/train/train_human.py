"""Trains the human model. Run it again to go on where it stopped."""

import argparse
import json
import os
from functools import partial
from pathlib import Path

import numpy as np
import torch
from bridge import Bridge
from dataset import Boards
from human_games import MIN_KYU, Decision, Decisions, decisions_of, gathered, read_games
from human_model import HUMAN_MAGIC, human_start, log_policy, logit_terms
from layers import Batch, Layers
from model import Weights, read_weights, write_weights
from torch import Tensor
from trainer import Trainer, use_one_core

# Now and then a batch is of small boards: there are few such games, so they come round more often.
FULL_BOARDS, STEPS_TO_SMALL_BOARDS = 40, 40
RATE_SHARE, WARMING_STEPS, DECAYING_SHARE = 0.7, 100, 0.7
STEPS_TO_A_CHECKPOINT, STEPS_TO_A_REPORT, REPORTED_MOVES = 100, 2000, 3000

# The ranks differ in little, and the trunk would be slow to learn in what. So the gradient of the
# terms that depend on the rank is raised, once they have taken shape.
RANK_GAIN, STEPS_WITHOUT_GAIN = 4, 1500

# The moves of a rank that has more than this share of them all are thinned out.
COMMON_SHARE = 0.018


def balanced(decisions: list[Decision], rng: np.random.Generator) -> list[Decision]:
    """Shuffled, with more weight on the beginners and the dan players."""
    ranks = np.array([decision.kyu - MIN_KYU for decision in decisions])
    shares = np.convolve(np.bincount(ranks) / len(ranks), np.ones(3) / 3, "full")[1:]
    kept = np.flatnonzero(rng.random(len(ranks)) * shares[ranks] < COMMON_SHARE)
    return [decisions[index] for index in rng.permutation(kept)]


def cross_entropy(terms: Tensor, group: Boards) -> Tensor:
    assert isinstance(group, Decisions)
    return -log_policy(terms, torch.from_numpy(group.kyu))[range(len(group)), group.played]


def losses(rank_gain: int, weights: Weights, layers: Layers, batch: Batch) -> Tensor:
    added = torch.tensor([0, rank_gain - 1, rank_gain - 1])
    terms = [t + added * (t - t.detach()) for t in logit_terms(weights, layers, batch)]
    return torch.cat(list(map(cross_entropy, terms, batch.groups)))


def report(trainer: Trainer, held_out: list[Decision]) -> None:
    rng = np.random.default_rng(0)
    of_played, is_first = [], []
    for first in range(0, len(held_out), FULL_BOARDS):
        group = gathered(trainer.bridge, held_out[first : first + FULL_BOARDS], rng, 0)
        (terms,) = logit_terms(trainer.average, trainer.layers, Batch(trainer.bridge, [group]))
        policy = log_policy(terms, torch.from_numpy(group.kyu)).numpy()
        of_played += list(policy[range(len(group)), group.played])
        is_first += list(policy.argmax(1) == group.played)
    figures = {
        "cross_entropy": -np.mean(of_played),
        "first_choice": np.mean(is_first),
        "drawn": np.exp(of_played).mean(),
    }
    rounded = {name: round(float(value), 3) for name, value in figures.items()}
    print(json.dumps({"step": trainer.step, **rounded}), flush=True)


def take_step(trainer: Trainer, full: list[Decision], small: list[Decision], steps: int) -> None:
    step, rng = trainer.step, np.random.default_rng(trainer.step)
    drawn = [[full[(step * FULL_BOARDS + i) % len(full)] for i in range(FULL_BOARDS)]]
    if small and step % STEPS_TO_SMALL_BOARDS == 0:
        some = [small[index] for index in rng.integers(len(small), size=FULL_BOARDS)]
        sizes = sorted({decision.game.size for decision in some})
        drawn += [[decision for decision in some if decision.game.size == size] for size in sizes]
    groups = [gathered(trainer.bridge, decisions, rng) for decisions in drawn]
    share = min(1, (step + 1) / WARMING_STEPS, (1 - step / steps) / DECAYING_SHARE)
    rank_gain = RANK_GAIN if step >= STEPS_WITHOUT_GAIN else 1
    trainer.descend(partial(losses, rank_gain), groups, RATE_SHARE * share)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=Path, required=True, help="a folder of SGF files")
    parser.add_argument("--held-out", type=Path, required=True, help="another, only to report on")
    parser.add_argument("--start", type=Path, required=True, help="the network's weights")
    parser.add_argument("--build", type=Path, required=True, help="Tengen's build folder")
    parser.add_argument("--work", type=Path, required=True, help="for the checkpoint and weights")
    parser.add_argument("--steps", type=int, default=7000)
    return parser.parse_args()


def main() -> None:
    given = parse_arguments()
    given.work.mkdir(parents=True, exist_ok=True)
    use_one_core()
    bridge, rng = Bridge(given.build), np.random.default_rng(0)
    games = read_games(bridge, given.games)
    full = balanced(decisions_of([game for game in games if game.size == 19]), rng)
    small = decisions_of([game for game in games if game.size < 19])
    held_out = decisions_of([g for g in read_games(bridge, given.held_out) if g.size == 19])
    held_out = [held_out[index] for index in rng.permutation(len(held_out))[:REPORTED_MOVES]]
    print(f"{len(full)} moves on 19x19, and {len(small)} on smaller boards", flush=True)
    start = human_start(read_weights(given.start))
    trainer = Trainer(bridge, given.work / "checkpoint.pt", start, os.cpu_count() or 1)
    while trainer.step < given.steps:
        take_step(trainer, full, small, given.steps)
        if trainer.step % STEPS_TO_A_CHECKPOINT == 0 or trainer.step == given.steps:
            write_weights(trainer.average, given.work / "human.weights", HUMAN_MAGIC)
            trainer.save()
        if trainer.step % STEPS_TO_A_REPORT == 0 or trainer.step == given.steps:
            report(trainer, held_out)
    print(f"The weights are in {given.work / 'human.weights'}")


if __name__ == "__main__":
    main()
