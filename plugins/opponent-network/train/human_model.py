"""The human model of net/human_network.c: the network's trunk, with a policy for every rank."""

from pathlib import Path

import torch
from bridge import barred_points
from layers import Batch, Layers
from model import Trunk, Weights, blocks_in_file, fill_from_file, initial_weights, is_in_trunk
from torch import Tensor

HUMAN_MAGIC = b"TENGENHW"
RANK_TERMS = 3
MIDDLE_KYU, RANKS_TO_A_UNIT = 12, 12


def human_start(network: Weights) -> Weights:
    """At first every rank has the network's policy."""
    weights = {name: values for name, values in network.items() if is_in_trunk(name)}
    weights["logit_terms"] = torch.zeros(RANK_TERMS, len(network["move"]))
    weights["logit_terms"][0] = network["move"][:, 0]
    return weights


def read_human_weights(path: Path) -> Weights:
    weights = human_start(initial_weights(seed=0, blocks=blocks_in_file(path)))
    fill_from_file(list(weights.values()), path, HUMAN_MAGIC)
    return weights


def logit_terms(weights: Weights, layers: Layers, batch: Batch) -> list[Tensor]:
    """For each group, by board, point and term: a move's logit as a polynomial in the rank."""
    terms = []
    for group, units in zip(batch.groups, Trunk(weights, layers, batch).run()[1], strict=True):
        found = units @ weights["logit_terms"].T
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
