"""A file of model-labelled positions of one board size."""

from pathlib import Path

import numpy as np
from game import Game, Opinion

Labelled = tuple[Game, Opinion]


def save(path: Path, positions: list[Labelled]) -> None:
    games = [game for game, _ in positions]
    opinions = [opinion for _, opinion in positions]
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        np.savez_compressed(
            file,
            size=games[0].size,
            moves=np.array([move for game in games for move in game.moves], dtype=np.int16),
            move_counts=np.array([len(game.moves) for game in games], dtype=np.int32),
            policy=np.array([opinion.policy for opinion in opinions], dtype=np.float16),
            ownership=np.array([opinion.ownership for opinion in opinions], dtype=np.float16),
            fair_komi=np.array([opinion.fair_komi for opinion in opinions], dtype=np.float32),
            komi=np.array([opinion.komi for opinion in opinions], dtype=np.float32),
            chance=np.array([opinion.chance for opinion in opinions], dtype=np.float32),
        )
    unfinished.replace(path)
