"""The recipe: what is labelled, and how long is trained, round by round."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shard:
    source: str  # "records", "teacher" or "pupil": whose moves lead to the positions
    size: int
    number: int

    @property
    def name(self) -> str:
        return f"{self.source}-{self.size}-{self.number:03}"

    @property
    def is_held_out(self) -> bool:
        """No game is in two shards, so these have nothing in common with the rest."""
        return self.number == 0 and self.size in (9, 13, 19)


@dataclass(frozen=True)
class Round:
    shards: list[Shard]
    last_step: int


def shards(source: str, numbers_by_size: dict[int, range]) -> list[Shard]:
    return [Shard(source, size, n) for size, numbers in numbers_by_size.items() for n in numbers]


def pupil_shards(turns: range, other_sizes: list[int]) -> list[Shard]:
    counts = {19: 10, 9: 12, 13: 4}
    numbers = {size: range(turns.start * n, turns.stop * n) for size, n in counts.items()}
    return shards("pupil", numbers) + [Shard("pupil", size, turns.start) for size in other_sizes]


POSITIONS_IN_A_SHARD = 2000
RECORD_SHARDS = 24
MOVES_TO_A_LABEL = 4

ROUNDS = [
    Round(
        shards("records", {19: range(RECORD_SHARDS)})
        + shards("teacher", {9: range(30), 13: range(10), 7: range(2), 19: range(2)}),
        3000,
    ),
    Round(pupil_shards(range(2), [5, 11]), 12500),
    Round(pupil_shards(range(2, 3), [6, 7]), 17000),
    Round(pupil_shards(range(3, 4), [7, 8]), 26000),
]

# The boards in a batch, by size. A size that has no positions yet is left out.
BATCH = {19: 18, 13: 7, 9: 34}
BOARDS_OF_ANOTHER_SIZE = 2
WARM_UP_STEPS = 150
COOLING_STEPS = 7500


def pace(step: int) -> float:
    """The share of the full learning rate: it rises, stays, and falls to nothing at the end."""
    return min((step + 1) / WARM_UP_STEPS, 1, (ROUNDS[-1].last_step - step) / COOLING_STEPS)
