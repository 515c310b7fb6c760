"""Writes what plain PyTorch makes of a weights file, for the tests to hold the C against."""

import argparse
from contextlib import closing
from pathlib import Path

import numpy as np
import torch
from bridge import Bridge, Student
from dataset import Positions
from game import Game
from layers import Batch, PlainLayers
from model import Weights, forward, read_weights

CASES = ((5, 9), (9, 0), (9, 45), (13, 90), (19, 31), (19, 240), (25, 120))  # size and moves


def played_game(student: Student, size: int, moves: int) -> Game:
    rng = np.random.default_rng(size + moves)
    game = Game(size)
    for _ in range(moves):
        odds = student(game).policy[:-1].astype(np.float64)
        game = game.after(int(rng.choice(len(odds), p=odds / odds.sum())))
    return game


def recorded_line(weights: Weights, bridge: Bridge, game: Game) -> str:
    bits, chain = bridge.planes(game.size, np.array(game.moves, np.int16))
    unlabelled = np.zeros(1)
    positions = Positions(bits[None], chain[None], *[unlabelled] * 4)
    (found,) = forward(weights, PlainLayers(), Batch(bridge, [positions]))
    ownership = torch.tanh(found.owner_logit[0] / 2)
    values = torch.cat([found.policy_logits[0], ownership, found.lead, found.spread])
    points = [point for _, point in game.moves]
    thousandths = (values * 1000).round().int().tolist()
    return " ".join(map(str, [game.size, len(points), *points, *thousandths]))


def record(bridge: Bridge, weights_file: Path, output: Path) -> None:
    weights = read_weights(weights_file)
    with closing(Student(bridge, weights_file)) as student:
        lines = [recorded_line(weights, bridge, played_game(student, *case)) for case in CASES]
    output.write_text("\n".join([str(len(lines)), *lines, ""]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="Tengen's build folder")
    parser.add_argument("weights", type=Path)
    parser.add_argument("output", type=Path)
    given = parser.parse_args()
    record(Bridge(given.build), given.weights, given.output)
