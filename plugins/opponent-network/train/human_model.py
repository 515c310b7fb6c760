"""The human model of net/human_network.c: the network's trunk, with a policy for every rank."""

from pathlib import Path

import torch
from bridge import barred_points
from layers import CHANNELS, Batch, Layers
from model import (
    BOARD_UNITS,
    POINT_UNITS,
    Weights,
    fill_from_file,
    initial_weights,
    pairs_in_file,
    run_units,
)
from torch import Tensor

HUMAN_MAGIC = b"TENGENHW"
HUMAN_UNITS, RANK_TERMS = 48, 3
MIDDLE_KYU, RANKS_TO_A_UNIT = 12, 12


def human_start(network: Weights) -> Weights:
    """At first every rank has the network's policy. The added units have no say yet."""
    rng = torch.Generator().manual_seed(1)
    added = HUMAN_UNITS - POINT_UNITS
    kept = ("stem", "pair", "board_units")
    weights = {name: values for name, values in network.items() if name.startswith(kept)}
    for name, more in {
        "point_units": torch.randn(CHANNELS, added, generator=rng) * network["point_units"].std(),
        "point_units_from_board": torch.zeros(BOARD_UNITS, added),
        "point_units_from_board.bias": torch.zeros(added),
    }.items():
        weights[name] = torch.cat([network[name], more], -1)
    weights["logit_terms"] = torch.zeros(HUMAN_UNITS, RANK_TERMS)
    weights["logit_terms"][:POINT_UNITS, 0] = network["point_outputs"][:, 0]
    return weights


def read_human_weights(path: Path) -> Weights:
    weights = human_start(initial_weights(seed=0, pairs=pairs_in_file(path)))
    fill_from_file(list(weights.values()), path, HUMAN_MAGIC)
    return weights


def logit_terms(weights: Weights, layers: Layers, batch: Batch) -> list[Tensor]:
    """For each group, by board, point and term: a move's logit as a polynomial in the rank."""
    terms = []
    for group, units in zip(batch.groups, run_units(weights, layers, batch)[1], strict=True):
        found = units @ weights["logit_terms"]
        barred = torch.from_numpy(barred_points(group.bits))[..., None]
        terms.append(torch.where(barred, torch.tensor([-1e3, 0, 0]), found))
    return terms


def rank_powers(kyu: Tensor) -> Tensor:
    """What each term is multiplied by, for each of these ranks."""
    skill = (MIDDLE_KYU - kyu) / RANKS_TO_A_UNIT
    return torch.stack([torch.ones_like(skill), skill, skill**2 / 2], 1)


def log_policy(terms: Tensor, kyu: Tensor) -> Tensor:
    """By board and point, with a rank for each board."""
    return (terms * rank_powers(kyu)[:, None]).sum(2).log_softmax(1)
