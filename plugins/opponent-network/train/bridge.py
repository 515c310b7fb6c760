"""The project's own C, as bridge.h declares it."""

import ctypes
from pathlib import Path
from typing import Any

import numpy as np
from game import BLACK, Floats, Game, Opinion
from numpy.typing import NDArray

# As in net/planes.h.
PLANE_COUNT = 32
STONE_PLANES = 1 << 1 | 1 << 2
HISTORY_PLANES = 1 << 11 | 1 << 12
ILLEGAL_PLANE = 1 << 13


class Bridge:
    def __init__(self, build: Path) -> None:
        self._library = ctypes.CDLL(str(build.resolve() / "network-bridge.module"))

    def call(self, name: str, *arguments: Any) -> ctypes.c_void_p:
        """Arrays and tensors are passed by address."""
        function = getattr(self._library, f"bridge_{name}")
        function.restype = ctypes.c_void_p
        return ctypes.c_void_p(function(*map(as_argument, arguments)))

    def planes(
        self, size: int, moves: NDArray[np.int16]
    ) -> tuple[NDArray[np.uint32], NDArray[np.uint16]]:
        bits, chain = np.empty(size * size, np.uint32), np.empty(size * size, np.uint16)
        self.call("planes", size, moves, len(moves), bits, chain)
        return bits, chain


def as_argument(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        assert value.flags.c_contiguous
        return ctypes.c_void_p(value.ctypes.data)
    if hasattr(value, "data_ptr"):
        assert value.is_contiguous()
        return ctypes.c_void_p(value.data_ptr())
    return value


class Pupil:
    """A weights file, run by the code that plays."""

    def __init__(self, bridge: Bridge, weights: Path) -> None:
        self._bridge = bridge
        self._pupil = bridge.call("pupil_create", bytes(weights))
        if not self._pupil:
            raise ValueError(f"{weights} is missing or damaged")

    def close(self) -> None:
        self._bridge.call("pupil_destroy", self._pupil)

    def verdict(self, game: Game, symmetry: int) -> Floats:
        verdict = np.empty(2 * game.size**2 + 3, np.float32)
        moves = np.array(game.moves, np.int16)
        self._bridge.call(
            "pupil_judge", self._pupil, game.size, moves, len(moves), symmetry, verdict
        )
        return verdict

    def __call__(self, game: Game) -> Opinion:
        verdict = self.verdict(game, len(game.moves) % 8)
        liking = verdict[: game.size**2 + 1]
        policy = np.exp(liking - liking.max())
        sign = 1 if game.to_move == BLACK else -1
        lead = sign * float(verdict[-2])
        return Opinion(policy / policy.sum(), sign * verdict[len(liking) : -2], lead, lead, 0.5)
