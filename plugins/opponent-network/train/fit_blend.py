"""Fits the table of human_model.c, which blends the network's policy into the human model's."""

import argparse
from pathlib import Path

import numpy as np
import torch
from bridge import Bridge, Student
from dataset import Boards
from game import Game
from human_games import Decision, decisions_of, read_games
from human_model import logit_terms, rank_powers, read_human_weights
from kernel_layers import KernelLayers
from layers import Batch
from model import Weights
from torch import Tensor
from trainer import use_one_core

SIZE, BOARDS, NEWTON_STEPS = 19, 16, 5

# As in human_model.c.
MIN_SHARE, SYMMETRIES = 3e-4, (0, 7)


def network_logits(student: Student, decision: Decision) -> Tensor:
    game = Game(SIZE, [(c, p) for c, p in decision.game.moves[: decision.index].tolist()])
    outputs = [student.output(game, symmetry)[: SIZE**2] for symmetry in SYMMETRIES]
    return torch.from_numpy(np.mean(outputs, 0))


def features_of(
    layers: KernelLayers, human: Weights, student: Student, decisions: list[Decision]
) -> Tensor:
    """By board and point: the human model's first term, and then the table's rows."""
    planes = [layers.bridge.planes(SIZE, d.game.moves[: d.index]) for d in decisions]
    boards = Boards(np.array([bits for bits, _ in planes]), np.array([c for _, c in planes]))
    (terms,) = logit_terms(human, layers, Batch(layers.bridge, [boards]))
    network = torch.stack([network_logits(student, decision) for decision in decisions])
    shares = torch.stack([terms[..., 0], network], 2).softmax(1)
    return torch.cat([terms, (shares + MIN_SHARE).log()], 2)


def newton_step(table: Tensor, batches: list[tuple[Tensor, Tensor, Tensor]]) -> Tensor:
    """Towards the table under which the moves that were played are likeliest."""
    gradient = torch.zeros(table.numel())
    information = torch.zeros(table.numel(), table.numel())
    for features, powers, played in batches:
        rows = features[..., 1:]
        policy = (features[..., 0] + (rows @ table * powers[:, None]).sum(2)).softmax(1)[..., None]
        rows = rows - (policy * rows).sum(1, keepdim=True)
        covariance = (policy * rows).transpose(1, 2) @ rows
        gradient += (rows[range(len(played)), played].T @ powers).flatten()
        products = torch.einsum("bij,bk,bl->ikjl", covariance, powers, powers)
        information += products.reshape_as(information)
    change: Tensor = torch.linalg.solve(information, gradient)
    return table + change.view_as(table)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="a folder of SGF files")
    parser.add_argument("--build", type=Path, required=True, help="Tengen's build folder")
    parser.add_argument("--moves", type=int, default=50000)
    given = parser.parse_args()
    use_one_core()
    plugins = given.build / "lib" / "tengen" / "plugins"
    layers = KernelLayers(Bridge(given.build))
    human = read_human_weights(plugins / "opponent-network-human.weights")
    student = Student(layers.bridge, plugins / "opponent-network.weights")
    games = [game for game in read_games(layers.bridge, given.games) if game.size == SIZE]
    # The first move is left out: the planes would show a handicap stone as the last move.
    moves = [d for d in decisions_of(games) if d.index > d.game.handicap]
    drawn = [moves[i] for i in np.random.default_rng(0).permutation(len(moves))[: given.moves]]
    batches = []
    for first in range(0, len(drawn), BOARDS):
        some = drawn[first : first + BOARDS]
        powers = rank_powers(torch.tensor([float(decision.kyu) for decision in some]))
        played = torch.tensor([int(decision.game.moves[decision.index, 1]) for decision in some])
        batches.append((features_of(layers, human, student, some), powers, played))
    table = torch.zeros(4, 3)
    for _ in range(NEWTON_STEPS):
        table = newton_step(table, batches)
    for row in table.tolist():
        print("{" + ", ".join(f"{value:.3f}F" for value in row) + "},")


if __name__ == "__main__":
    main()
