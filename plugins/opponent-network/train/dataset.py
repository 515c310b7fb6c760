"""Labelled positions in memory, as the side to move sees them, and batches drawn from them."""

import math
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any, Self

import numpy as np
from bridge import HISTORY_PLANES, Bridge
from game import BLACK
from numpy.typing import NDArray

Array = NDArray[Any]

# A position that is set up has no last move, so some are shown without.
WITHOUT_HISTORY = 0.07


@cache
def symmetries(size: int) -> Array:
    """For each of the eight, the point that each point comes from."""
    grid = np.arange(size**2).reshape(size, size)
    return np.array([np.rot90(side, k).ravel() for side in (grid, grid.T) for k in range(4)])


@dataclass
class Boards:
    """Of one size. Each array has a row for each position."""

    bits: Array
    chain: Array

    def __len__(self) -> int:
        return len(self.bits)

    @property
    def size(self) -> int:
        return math.isqrt(self.bits.shape[1])

    def columns(self) -> list[Array]:
        return [getattr(self, column.name) for column in fields(self)]

    def take(self, rows: Array | slice) -> Self:
        return type(self)(*(column[rows] for column in self.columns()))


@dataclass
class Positions(Boards):
    policy: Array
    ownership: Array
    lead: Array
    spread: Array

    def varied(
        self, rng: np.random.Generator, without_history: float = WITHOUT_HISTORY
    ) -> "Positions":
        """Each turned by one of the eight symmetries."""
        turns = symmetries(self.size)
        chosen = rng.integers(8, size=len(self))
        rows, source = np.arange(len(self))[:, None], turns[chosen]
        target = np.argsort(turns, axis=1).astype(np.uint16)[chosen]
        bits = self.bits[rows, source]
        bits[rng.random(len(self)) < without_history] &= ~np.uint32(HISTORY_PLANES)
        return Positions(
            bits,
            target[rows, self.chain[rows, source]],
            np.concatenate([self.policy[rows, source], self.policy[:, -1:]], axis=1),
            self.ownership[rows, source],
            self.lead,
            self.spread,
        )


def joined(parts: list[Positions]) -> Positions:
    return Positions(*map(np.concatenate, zip(*(part.columns() for part in parts), strict=True)))


def teacher_spread(size: int, margin: Array, winrate: Array) -> Array:
    """The scale of the logistic distribution in which that margin gives that winrate. The small
    additions settle it where both say that the game is even."""
    logit = np.abs(np.log(np.clip(winrate, 1e-4, 1) / np.clip(1 - winrate, 1e-4, 1)))
    spread: Array = np.clip((np.abs(margin) + 0.01 * size) / (logit + 0.05), 0.2, size)
    return spread


def load(bridge: Bridge, path: Path) -> Positions:
    with np.load(path) as shard:
        size = int(shard["size"])
        games = np.split(shard["moves"], np.cumsum(shard["move_counts"])[:-1])
        bits, chain = zip(*(bridge.planes(size, moves) for moves in games), strict=True)
        sign = np.array([-1 if len(m) and m[-1, 0] == BLACK else 1 for m in games], np.float16)
        return Positions(
            np.array(bits),
            np.array(chain),
            shard["policy"],
            shard["ownership"] * sign[:, None],
            shard["fair_komi"] * sign,
            teacher_spread(size, shard["fair_komi"] - shard["komi"], shard["winrate"]),
        )


def drawn(shards: list[Positions], count: int, rng: np.random.Generator) -> Positions:
    chosen = [shards[index] for index in rng.integers(len(shards), size=count)]
    return joined([shard.take(rng.integers(len(shard), size=1)) for shard in chosen]).varied(rng)
