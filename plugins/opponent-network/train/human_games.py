"""Games between people of known ranks, and batches of their moves."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from bridge import HISTORY_PLANES, Bridge
from dataset import WITHOUT_HISTORY, Array, Boards, symmetries
from game import BLACK, WHITE
from records import main_line

MIN_KYU, MAX_KYU = -8, 30


@dataclass
class RankedGame:
    size: int
    moves: Array  # pairs of a colour and a point
    handicap: int  # so many of the moves are its stones
    kyu: dict[int, int]  # by colour; 1 dan is 0


@dataclass
class Decision:
    game: RankedGame
    index: int  # of the move

    @property
    def kyu(self) -> int:
        return self.game.kyu[int(self.game.moves[self.index, 0])]


@dataclass
class Decisions(Boards):
    played: Array
    kyu: Array


def read_kyu(sgf: str, name: str) -> int | None:
    rank = re.search(rf"(?<![A-Z]){name}\[\s*(\d+)\s*([kd])", sgf)
    if not rank:
        return None
    kyu = int(rank[1]) if rank[2] == "k" else 1 - int(rank[1])
    return kyu if MIN_KYU <= kyu <= MAX_KYU else None


def read_games(bridge: Bridge, folder: Path) -> list[RankedGame]:
    """Leaves out the records that lack a rank."""
    games = []
    for path in sorted(folder.glob("*.sgf")):
        sgf = path.read_text(encoding="latin-1")
        game, black, white = main_line(sgf), read_kyu(sgf, "BR"), read_kyu(sgf, "WR")
        if game and black is not None and white is not None:
            moves = bridge.legal_part(game).moves
            opening = next((i for i, move in enumerate(moves) if move[0] == WHITE), 0)
            handicap = opening if opening > 1 else 0
            ranks = {BLACK: black, WHITE: white}
            games.append(RankedGame(game.size, np.array(moves, np.int16), handicap, ranks))
    if not games:
        raise ValueError(f"{folder} has no SGF file that gives both players' ranks")
    return games


def decisions_of(games: list[RankedGame]) -> list[Decision]:
    return [Decision(game, i) for game in games for i in range(game.handicap, len(game.moves))]


def gathered(
    bridge: Bridge,
    decisions: list[Decision],
    rng: np.random.Generator,
    without_history: float = WITHOUT_HISTORY,
) -> Decisions:
    """They are on boards of one size. Each is turned by one of the eight symmetries."""
    size = decisions[0].game.size
    planes, played = [], []
    for decision in decisions:
        moves = decision.game.moves[: decision.index + 1].copy()
        moves[:, 1] = symmetries(size)[rng.integers(8)][moves[:, 1]]
        bits, chain = bridge.planes(size, moves[:-1])
        if decision.index == decision.game.handicap or rng.random() < without_history:
            bits &= ~np.uint32(HISTORY_PLANES)
        planes.append((bits, chain))
        played.append(moves[-1, 1])
    return Decisions(
        np.array([bits for bits, _ in planes]),
        np.array([chain for _, chain in planes]),
        np.array(played, np.int64),
        np.array([decision.kyu for decision in decisions], np.float32),
    )
