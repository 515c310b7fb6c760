"""The network of net/network.c, and its weights file."""

import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from bridge import PLANE_COUNT
from layers import CHANNELS, TAPS, Batch, Layers
from torch import Tensor

HEADER = struct.Struct("<8sII")
MAGIC, WEIGHTS_VERSION = b"TENGENNW", 1
POOLED, POINT_UNITS, BOARD_UNITS = 2 * CHANNELS + 1, 24, 48
PAIR_BYTES = 2 * CHANNELS * (4 * (TAPS * CHANNELS + 1) + POOLED)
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


def initial_weights(seed: int, pairs: int) -> Weights:
    rng = torch.Generator().manual_seed(seed)
    weights: Weights = {}

    def add(name: str, *shape: int, gain: float, bias: bool = True) -> None:
        inputs = torch.Size(shape[:-1]).numel()
        weights[name] = torch.randn(shape, generator=rng) * gain / inputs**0.5
        if bias:
            weights[f"{name}.bias"] = torch.zeros(shape[-1])

    add("stem", TAPS, PLANE_COUNT, CHANNELS, gain=2)
    for pair in range(pairs):
        for k in range(4):
            add(f"pair{pair}.{k}", TAPS, CHANNELS, CHANNELS, gain=0.3 if k % 2 else 1.2)
        add(f"pair{pair}.from_pool", POOLED, CHANNELS, gain=0.1, bias=False)
    add("board_units", POOLED, BOARD_UNITS, gain=0.5)
    add("board_outputs", BOARD_UNITS, 3, gain=0.05)
    add("point_units", CHANNELS, POINT_UNITS, gain=1.2, bias=False)
    add("point_units_from_board", BOARD_UNITS, POINT_UNITS, gain=0.2)
    add("point_outputs", POINT_UNITS, 2, gain=0.1, bias=False)
    add(SOFT_POLICY, POINT_UNITS, 1, gain=0.1, bias=False)
    return weights


def is_hidden(name: str) -> bool:
    """A matrix or a filter, other than those of the outputs."""
    return name.startswith(("stem", "pair", "board_units", "point_units")) and "bias" not in name


def bias_of(name: str) -> str:
    """The bias that is added where this layer's outputs are."""
    layer = "point_units_from_board" if name == "point_units" else name.replace("from_pool", "2")
    return f"{layer}.bias"


def pair_count(weights: Weights) -> int:
    return sum(name.endswith(".from_pool") for name in weights)


def deepened(weights: Weights, pairs: int) -> Weights:
    """With new pairs of blocks spread among the old. They add nothing until they are trained."""
    old = pair_count(weights)
    if pairs < old:
        raise ValueError(f"the weights have {old} pairs of blocks already")
    old_pairs = {f"pair{(i + 1) * pairs // old - 1}": f"pair{i}" for i in range(old)}
    deeper = initial_weights(seed=pairs, pairs=pairs)
    for name, values in deeper.items():
        pair, _, part = name.partition(".")
        if not pair.startswith("pair"):
            values.copy_(weights[name])
        elif pair in old_pairs:
            values.copy_(weights[f"{old_pairs[pair]}.{part}"])
        elif part in ("1", "3"):
            values.zero_()
    return deeper


def pooled(batch: Batch, trunk: Tensor) -> Tensor:
    # The gradient of a sum is cheaper than that of a mean.
    parts = [
        torch.cat([part.sum(1) / part.shape[1], part.max(1).values], 1)
        for part in batch.by_group(trunk)
    ]
    return torch.cat([torch.cat(parts), (torch.from_numpy(batch.sizes)[:, None] - 14) / 5], 1)


def multiplied(weights: Weights, batch: Batch, name: str, values: Tensor) -> Tensor:
    if batch.samples:
        batch.samples.inputs[name] = batch.sampled(values)
    return values @ weights[name]


def before_relu(batch: Batch, name: str, values: Tensor) -> Tensor:
    if batch.samples:
        batch.samples.outputs[name] = batch.sampled(values).clone()
    return values


def run_trunk(weights: Weights, layers: Layers, batch: Batch) -> Tensor:
    no_context = torch.zeros(len(batch.sizes), CHANNELS)

    def convolve(
        name: str, values: Tensor, context: Tensor = no_context, onto: Tensor | None = None
    ) -> Tensor:
        if batch.samples:
            batch.samples.inputs[name] = batch.sampled(values).relu()
        found = layers.convolve(
            batch, values, weights[name], weights[bias_of(name)] + context, onto
        )
        return before_relu(batch, name, found) if onto is None else found

    trunk = convolve("stem", batch.planes)
    for pair in (f"pair{i}" for i in range(pair_count(weights))):
        inner = layers.share(batch, convolve(f"{pair}.0", trunk))
        trunk = convolve(f"{pair}.1", inner, onto=trunk)
        context = multiplied(weights, batch, f"{pair}.from_pool", pooled(batch, trunk))
        inner = convolve(f"{pair}.2", trunk, context)
        trunk = convolve(f"{pair}.3", inner, onto=trunk)
    return trunk.relu()


def run_units(weights: Weights, layers: Layers, batch: Batch) -> tuple[Tensor, list[Tensor]]:
    """The heads' hidden units: by board, and for each group by board and point."""

    def dense(name: str, values: Tensor) -> Tensor:
        return multiplied(weights, batch, name, values) + weights[bias_of(name)]

    trunk = run_trunk(weights, layers, batch)
    board = before_relu(batch, "board_units", dense("board_units", pooled(batch, trunk))).relu()
    contexts = torch.split(dense("point_units_from_board", board), batch.counts)
    groups = batch.by_group(multiplied(weights, batch, "point_units", trunk))
    points = [group + context[:, None] for group, context in zip(groups, contexts, strict=True)]
    before_relu(batch, "point_units", points[0].flatten(0, 1))
    return board, [group.relu() for group in points]


def forward(weights: Weights, layers: Layers, batch: Batch) -> list[NetOutputs]:
    board_units, point_units = run_units(weights, layers, batch)
    boards = board_units @ weights["board_outputs"] + weights["board_outputs.bias"]
    point_outputs = torch.cat([weights["point_outputs"], weights[SOFT_POLICY]], 1)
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


def pairs_in_file(path: Path) -> int:
    """All that is not in a pair is shorter than one."""
    return path.stat().st_size // PAIR_BYTES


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
    weights = initial_weights(seed=0, pairs=pairs_in_file(path))
    fill_from_file([values for name, values in weights.items() if name != SOFT_POLICY], path, MAGIC)
    # The file lacks this head. The policy's own is a better start than a random one.
    weights[SOFT_POLICY] = weights["point_outputs"][:, :1] / SOFT_TEMPERATURE
    return weights
