"""The recipe: what is labelled, and how long is trained, round by round."""

from dataclasses import dataclass
from itertools import count, islice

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
BATCH = {19: 24, 13: 4, 9: 14}
BOARDS_OF_ANOTHER_SIZE = 1
WARM_UP_STEPS = 150

# Trained weights need a lower learning rate than random ones, or they lose what they know.
RATE_SHARE_FROM_WEIGHTS = 0.35
COOLING_SHARE = 0.8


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

    def rounds(self) -> list[Round]:
        """Random weights cannot play, so from nothing a short round on records comes first."""
        shards = map(nth_shard, count(self.first_shard))
        rounds = []
        if not self.from_weights:
            recorded = (shard for shard in shards if shard.source in RECORDED_SOURCES)
            first = list(islice(recorded, max(self.shards_in_a_round // 4, 1)))
            rounds.append(Round(first, max(self.steps_in_a_round // 4, 1)))
        for _ in range(self.round_count):
            last_step = (rounds[-1].last_step if rounds else 0) + self.steps_in_a_round
            rounds.append(Round(list(islice(shards, self.shards_in_a_round)), last_step))
        return rounds

    def rate_share(self, step: int) -> float:
        """Of the full learning rate: it rises, stays, and falls to nothing at the end."""
        last = self.rounds()[-1].last_step
        share = min((step + 1) / WARM_UP_STEPS, 1, (last - step) / (COOLING_SHARE * last))
        return share * (RATE_SHARE_FROM_WEIGHTS if self.from_weights else 1)
