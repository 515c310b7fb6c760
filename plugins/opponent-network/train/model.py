"""The network of net/network.c, and its weights file."""

import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from bridge import PLANE_COUNT
from layers import CHANNELS, TAPS, TRUNK_CHANNELS, Batch, Layers
from torch import Tensor

HEADER = struct.Struct("<8sII")
MAGIC, WEIGHTS_VERSION = b"TENGENNW", 2
POINT_UNITS, BOARD_UNITS = CHANNELS, 48
MIN_SPREAD = 0.2

# By name, in the order of the file.
Weights = dict[str, Tensor]

# Only training uses it: a flattened policy says more about the lesser moves.
SOFT_POLICY, SOFT_TEMPERATURE = "soft_policy", 3


@dataclass
class NetOutputs:
    """For boards of one size."""

    policy_logits: Tensor
    soft_policy_logits: Tensor  # has no pass
    owner_logit: Tensor
    lead: Tensor
    spread: Tensor


def initial_weights(seed: int, blocks: int) -> Weights:
    rng = torch.Generator().manual_seed(seed)
    weights: Weights = {}

    def add(name: str, *shape: int, gain: float, bias: bool = True) -> None:
        inputs = torch.Size(shape[:-1]).numel()
        weights[name] = torch.randn(shape, generator=rng) * gain / inputs**0.5
        if bias:
            weights[f"{name}.bias"] = torch.zeros(shape[-1])

    add("stem", TAPS, PLANE_COUNT, CHANNELS, gain=2)
    for block in range(blocks):
        if block > 0:
            add(f"block{block}.reduce", TRUNK_CHANNELS, CHANNELS, gain=1.2)
        for k in range(4):
            add(f"block{block}.{k}", TAPS, CHANNELS, CHANNELS, gain=0.3 if k % 2 else 1.2)
        add(f"block{block}.from_pool", 2 * CHANNELS + 1, CHANNELS, gain=0.1, bias=False)
        add(f"block{block}.expand", CHANNELS, TRUNK_CHANNELS, gain=0.4 if block > 0 else 1.2)
    add("board_units", 2 * TRUNK_CHANNELS + 1, BOARD_UNITS, gain=0.5)
    add("point_units", TRUNK_CHANNELS, POINT_UNITS, gain=1.2, bias=False)
    add("point_units_from_board", BOARD_UNITS, POINT_UNITS, gain=0.2)
    add("board_outputs", BOARD_UNITS, 3, gain=0.05)
    add("move", POINT_UNITS, 1, gain=1, bias=False)
    add("owner", POINT_UNITS, 1, gain=1, bias=False)
    add(SOFT_POLICY, POINT_UNITS, 1, gain=0.3, bias=False)
    return weights


def is_in_trunk(name: str) -> bool:
    return name.startswith(("stem", "block", "board_units", "point_units"))


def is_hidden(name: str) -> bool:
    """A matrix or a filter, other than those of the outputs."""
    return is_in_trunk(name) and "bias" not in name


def bias_of(name: str) -> str:
    """The bias that is added where this layer's outputs are."""
    layer = "point_units_from_board" if name == "point_units" else name.replace("from_pool", "2")
    return f"{layer}.bias"


class Trunk:
    """One run of what net/trunk.c does, which also fills in the batch's samples."""

    def __init__(self, weights: Weights, layers: Layers, batch: Batch) -> None:
        self._weights, self._layers, self._batch = weights, layers, batch

    def run(self) -> tuple[Tensor, list[Tensor]]:
        """The heads' hidden units: by board, and for each group by board and point."""
        trunk = self._block("block0", self._convolve("stem", self._batch.planes), None)
        for index in range(1, sum(name.endswith(".expand") for name in self._weights)):
            block = f"block{index}"
            trunk = self._block(block, self._convolve(f"{block}.reduce", trunk), trunk)
        board = self._multiply("board_units", self._pool(trunk, rectifies=True))
        board = self._noted("board_units", board + self._weights["board_units.bias"]).relu()
        context = self._multiply("point_units_from_board", board)
        return board, self._batch.by_group(self._convolve("point_units", trunk, context).relu())

    def _block(self, block: str, values: Tensor, trunk: Tensor | None) -> Tensor:
        batch, share = self._batch, self._layers.share
        inner = share(batch, batch.chain, self._convolve(f"{block}.0", values))
        values = self._convolve(f"{block}.1", inner, onto=values)
        context = self._multiply(f"{block}.from_pool", self._pool(values, rectifies=False))
        inner = share(batch, batch.dragon, self._convolve(f"{block}.2", values, context))
        values = self._convolve(f"{block}.3", inner, onto=values)
        return self._convolve(f"{block}.expand", values, onto=trunk)

    def _convolve(
        self, name: str, values: Tensor, context: Tensor | float = 0, onto: Tensor | None = None
    ) -> Tensor:
        batch = self._batch
        if batch.samples:
            batch.samples.inputs[name] = batch.sampled(values).relu()
        biases = (self._weights[bias_of(name)] + context).expand(len(batch.sizes), -1)
        found = self._layers.convolve(batch, values, self._weights[name], biases, onto)
        return self._noted(name, found) if onto is None else found

    def _pool(self, values: Tensor, rectifies: bool) -> Tensor:
        sizes = torch.from_numpy(self._batch.sizes)[:, None]
        pooled = self._layers.pool(self._batch, values.relu() if rectifies else values)
        sums, largest = pooled.chunk(2, 1)
        return torch.cat([sums / sizes**2, largest, (sizes - 14) / 5], 1)

    def _multiply(self, name: str, values: Tensor) -> Tensor:
        if self._batch.samples:
            self._batch.samples.inputs[name] = values.detach()
        return values @ self._weights[name]

    def _noted(self, name: str, outputs: Tensor) -> Tensor:
        if self._batch.samples:
            self._batch.samples.outputs[name] = self._batch.sampled(outputs).clone()
        return outputs


def forward(weights: Weights, layers: Layers, batch: Batch) -> list[NetOutputs]:
    board_units, point_units = Trunk(weights, layers, batch).run()
    boards = board_units @ weights["board_outputs"] + weights["board_outputs.bias"]
    point_outputs = torch.cat([weights[name] for name in ("move", "owner", SOFT_POLICY)], 1)
    outputs = []
    for group, points, board in zip(
        batch.groups, point_units, torch.split(boards, batch.counts), strict=True
    ):
        move, owner, soft = (points @ point_outputs).unbind(2)
        outputs.append(
            NetOutputs(
                policy_logits=torch.cat([move, board[:, :1]], 1),
                soft_policy_logits=soft,
                owner_logit=owner,
                lead=torch.tanh(owner / 2).sum(1) + board[:, 1] * group.size / 4,
                spread=MIN_SPREAD + board[:, 2].exp() * group.size / 4,
            )
        )
    return outputs


def as_stored(weights: Weights) -> Weights:
    return {name: values.detach().half().float() for name, values in weights.items()}


def write_weights(weights: Weights, path: Path, magic: bytes = MAGIC) -> None:
    body = b"".join(
        values.detach().numpy().astype("<f2").tobytes()
        for name, values in weights.items()
        if name != SOFT_POLICY
    )
    unfinished = path.with_suffix(".part")
    header = HEADER.pack(magic, WEIGHTS_VERSION, zlib.crc32(body))
    unfinished.write_bytes(header + body)
    unfinished.replace(path)


def blocks_in_file(path: Path) -> int:
    """All that is not in a block is shorter than one, and longer than what the first one lacks."""
    layers = initial_weights(seed=0, blocks=2).items()
    values_in_a_block: int = sum(v.numel() for name, v in layers if name.startswith("block1"))
    return path.stat().st_size // 2 // values_in_a_block


def fill_from_file(stored: list[Tensor], path: Path, magic: bytes) -> None:
    contents = path.read_bytes()
    body = contents[HEADER.size :]
    if contents[: HEADER.size] != HEADER.pack(magic, WEIGHTS_VERSION, zlib.crc32(body)):
        raise ValueError(f"{path} is damaged, or of another version")
    numbers = torch.from_numpy(np.frombuffer(body, "<f2").astype(np.float32))
    parts = torch.split(numbers, [values.numel() for values in stored])
    for values, part in zip(stored, parts, strict=True):
        values.copy_(part.view_as(values))


def read_weights(path: Path) -> Weights:
    weights = initial_weights(seed=0, blocks=blocks_in_file(path))
    fill_from_file([values for name, values in weights.items() if name != SOFT_POLICY], path, MAGIC)
    # The file lacks this head. The policy's own is a better start than a random one.
    weights[SOFT_POLICY] = weights["move"] / SOFT_TEMPERATURE
    return weights
