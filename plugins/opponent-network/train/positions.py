"""Varied positions for the teacher to label: played-out games, and branches of recorded ones."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from game import BLACK, PASS, WHITE, Floats, Game, Opinion
from shard import Labelled
from teacher import Teacher

Pupil = Callable[[Game], Opinion]


@dataclass
class Style:
    temperature: float
    careless: float  # the share of moves that are drawn from a flattened policy
    eases_off: bool = False  # is careless only when it is not behind, so the game stays close


class Explorer:
    """With a pupil, which is far cheaper to ask, the teacher sees only one move in `spacing`, so
    that its labels differ more and cover the pupil's own mistakes."""

    def __init__(self, teacher: Teacher, seed: int, pupil: Pupil | None, spacing: int) -> None:
        self.positions: list[Labelled] = []
        self._teacher = teacher
        self._dice = np.random.default_rng(seed)
        self._pupil = pupil
        self._spacing = spacing
        self._fair_komi = 7.0

    def play_game(self, size: int) -> None:
        game = self._handicap(size) if self._dice.random() < 0.15 else Game(size)
        self._fair_komi = 7.0 + 13 * max(len(game.moves) - 1, 0)
        # The first moves would be the same in game after game.
        for _ in range(self._dice.integers(0, size // 3 + 1)):
            game = game.after(self._open_point(game))
        styles = {BLACK: self._style(), WHITE: self._style()}
        if self._pupil and self._dice.random() < 0.88:
            for style in styles.values():
                style.careless = min(style.careless, 0.15) * 9 / size + 0.01
                style.eases_off = True
        self._play_on(game, 2 * size * size, styles)

    def follow_record(self, record: Game) -> None:
        self._fair_komi = 7.0
        steady = {BLACK: Style(1, 0), WHITE: Style(1, 0)}
        for count in range(self._dice.integers(2, 12), len(record.moves), 4):
            game = Game(record.size, record.moves[:count])
            opinion = self._label(game)
            if self._dice.random() < 0.3:
                branch = game.after(self._draw(opinion.policy, 2.0))
                self._play_on(branch, int(self._dice.geometric(0.6)), steady)
                self._fair_komi = opinion.fair_komi
        if self._dice.random() < 0.15:
            self._play_on(record, record.size**2, steady)

    def _play_on(self, game: Game, most: int, styles: dict[int, Style]) -> None:
        for _ in range(most):
            # After a pass the teacher counts as if play were over, dead stones and all.
            if game.moves and game.moves[-1][1] == PASS:
                return
            opinion = self._consult(game)
            style = styles[game.to_move]
            lead = (opinion.fair_komi - 7) * (1 if game.to_move == BLACK else -1)
            if style.eases_off and lead < -game.size / 4:
                style = Style(0.35, 0)
            elif style.eases_off and lead > game.size:
                style = Style(1.1, 0.15)
            careless = self._dice.random() < style.careless
            temperature = self._dice.uniform(1.5, 5) if careless else style.temperature
            game = game.after(self._draw(opinion.policy, temperature))

    def _consult(self, game: Game) -> Opinion:
        if not self._pupil:
            return self._label(game)
        opinion = self._pupil(game)
        self._fair_komi = opinion.fair_komi
        # Little is left to learn where nearly every point is settled.
        spacing = self._spacing * (2 if np.abs(opinion.ownership).mean() > 0.93 else 1)
        return self._label(game) if self._dice.integers(spacing) == 0 else opinion

    def _label(self, game: Game) -> Opinion:
        # Near an even komi the teacher plays for points, and its chance says the most.
        reach = game.size**2 / 4
        wanted = self._fair_komi + self._dice.normal(0, game.size / 5)
        komi = float(np.floor(np.clip(wanted, -reach, reach))) + 0.5
        opinion = self._teacher.opinion(game, komi, int(self._dice.integers(8)))
        self._fair_komi = opinion.fair_komi
        self.positions.append((game, opinion))
        return opinion

    def _draw(self, policy: Floats, temperature: float) -> int:
        weights = policy.astype(np.float64) ** (1 / temperature)
        if policy[-1] < 0.2:
            weights[-1] = 0
        index = int(self._dice.choice(len(weights), p=weights / weights.sum()))
        return PASS if index == len(weights) - 1 else index

    def _style(self) -> Style:
        careless = self._dice.choice([0, 0.03, 0.1, 0.4], p=[0.35, 0.35, 0.2, 0.1])
        return Style(self._dice.uniform(0.6, 1.15), float(careless))

    def _open_point(self, game: Game) -> int:
        """One that is off the first line and touches no stone, so it is surely legal."""
        size = game.size
        taken = {point + step for _, point in game.moves for step in (0, 1, -1, size, -size)}
        inner = np.arange(size)
        line = np.minimum(inner, size - 1 - inner)
        liking = np.select(
            [line == 0, line == 1, line <= 3], [0, 0.1, 1], 0.6 if size < 13 else 0.1
        )
        weights = np.outer(liking, liking).ravel()
        weights[list(taken)] = 0
        return int(self._dice.choice(size * size, p=weights / weights.sum()))

    def _handicap(self, size: int) -> Game:
        if size < 9:
            return Game(size)
        near = 3 if size > 11 else 2
        far, middle = size - 1 - near, size // 2
        stars = [(near, far), (far, near), (far, far), (near, near), (middle, middle)]
        stars += [(middle, near), (middle, far), (near, middle), (far, middle)]
        count = self._dice.integers(2, size // 2 + 1)
        return Game(size, [(BLACK, row * size + column) for row, column in stars[:count]])
