"""The recipe: what is labelled, and how long is trained, round by round."""

from dataclasses import dataclass
from math import ceil

import numpy as np

POSITIONS_IN_A_SHARD = 1000

# Whose moves lead to the positions, and on which board. A run goes through this again and again.
# "games" are the student's own; "crowded" ones start from enclosed groups or random stones.
MIX = [
    *[("amateurs", 19), ("games", 19), ("games", 9)] * 4,
    *[("amateurs", 19)] * 3,
    ("professionals", 19),
    ("games", 13),
    ("crowded", 9),
    ("crowded", 13),
]
OTHER_SIZES = [7, 11, 8, 5, 15, 6]
RECORDED_SOURCES = ("amateurs", "professionals")

# The boards in a batch, by size. A size that has no positions yet is left out.
BATCH = {19: 48, 13: 7, 9: 28}
BOARDS_OF_ANOTHER_SIZE = 2
WARM_UP_STEPS = 150

# After the rounds comes a cooldown on new positions, in which the learning rate falls to nothing.
COOLDOWN_STEPS, COOLDOWN_SHARDS = 1, 5 / 7  # as shares of all the rounds'
RATE_BEFORE_COOLDOWN = 0.6


@dataclass(frozen=True)
class Shard:
    source: str
    size: int
    number: int

    @property
    def name(self) -> str:
        return f"{self.source}-{self.size}-{self.number:05}"

    @property
    def is_held_out(self) -> bool:
        """No game of these is in another shard."""
        return self.number == 0


HELD_OUT = [Shard(source, size, 0) for source, size in dict.fromkeys(MIX)]


def nth_shard(number: int) -> Shard:
    turn, place = divmod(number - 1, len(MIX) + 1)
    if place == len(MIX):
        return Shard("games", OTHER_SIZES[turn % len(OTHER_SIZES)], number)
    return Shard(*MIX[place], number)


@dataclass(frozen=True)
class Round:
    shards: list[Shard]
    last_step: int


@dataclass(frozen=True)
class Plan:
    round_count: int
    shards_in_a_round: int
    steps_in_a_round: int
    first_shard: int  # its number seeds its games, so later numbers give new positions
    from_weights: bool

    @property
    def cooldown_step(self) -> int:
        return self.round_count * self.steps_in_a_round

    @property
    def last_step(self) -> int:
        return self.cooldown_step + ceil(self.cooldown_step * COOLDOWN_STEPS)

    def _shards(self, skipped: int, count: int) -> list[Shard]:
        return [nth_shard(self.first_shard + skipped + index) for index in range(count)]

    def rounds(self) -> list[Round]:
        """Each keeps the shards of the one before, but for the cooldown."""
        rounds = [
            Round(self._shards(0, done * self.shards_in_a_round), done * self.steps_in_a_round)
            for done in range(1, self.round_count + 1)
        ]
        used = len(rounds[-1].shards)
        rounds.append(Round(self._shards(used, ceil(used * COOLDOWN_SHARDS)), self.last_step))
        if not self.from_weights:
            # Random weights cannot play, so a short round on records comes first.
            recorded = [shard for shard in rounds[0].shards if shard.source in RECORDED_SOURCES]
            rounds.insert(0, Round(recorded, self.steps_in_a_round // 4))
        return rounds

    def rate_share(self, step: int) -> float:
        """Of the full learning rate."""
        corners = [0, self.cooldown_step, self.last_step], [1, RATE_BEFORE_COOLDOWN, 0]
        return min((step + 1) / WARM_UP_STEPS, float(np.interp(step, *corners)))
