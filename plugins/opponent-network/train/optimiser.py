"""Muon (Jordan and others, 2024) on centred inputs for the hidden layers, and Adam for the rest.

The network has no normalisation layers. Without the centring and the floor here, whole blocks of
ReLUs die early in a run."""

from typing import Any

import torch
from layers import Samples
from model import Weights, bias_of, is_hidden
from torch import Tensor

MATRIX_RATE, MATRIX_DECAY, OTHER_RATE, MOMENTUM = 0.012, 0.03, 0.002, 0.93

REMEMBERED_SAMPLES = 8

# A unit's mean is held above this many deviations below zero, so it still fires and learns.
FLOOR = 1.5


def orthogonalised(matrix: Tensor) -> Tensor:
    """Brings all singular values of a wide matrix near 1, by Newton-Schulz steps."""
    matrix = matrix / (torch.linalg.matrix_norm(matrix) + 1e-9)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, 2.0315 * gram @ gram - 4.775 * gram, matrix, beta=3.4445)
    return matrix


class Optimiser:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        hidden = {
            name: values.flatten(0, -2) for name, values in weights.items() if is_hidden(name)
        }
        self._input_means: dict[str, Tensor] = {}
        self._momenta = {name: torch.zeros(matrix.shape) for name, matrix in hidden.items()}
        others = [values for name, values in weights.items() if name not in hidden]
        self._adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0, fused=True)

    def state(self) -> dict[str, Any]:
        return {
            "momenta": self._momenta,
            "means": self._input_means,
            "adam": self._adam.state_dict(),
        }

    def restore(self, state: dict[str, Any]) -> None:
        self._momenta, self._input_means = state["momenta"], state["means"]
        self._adam.load_state_dict(state["adam"])

    def observe(self, samples: Samples) -> None:
        for name, rows in samples.inputs.items():
            mean = rows.mean(0).repeat(len(self._momenta[name]) // rows.shape[1])  # for each tap
            self._input_means.setdefault(name, mean).lerp_(mean, 1 / REMEMBERED_SAMPLES)
        for name, rows in samples.outputs.items():
            shortfall = (-FLOOR * rows.std(0) - rows.mean(0)).clamp(min=0)
            self._weights[bias_of(name)].detach().add_(shortfall / 4)

    def step(self, gradients: Weights, rate_share: float) -> None:
        """`rate_share` scales the learning rates."""
        for name, values in self._weights.items():
            values.grad = gradients[name].contiguous()
        torch.nn.utils.clip_grad_norm_(self._weights.values(), 8, error_if_nonfinite=True)
        self._adam.param_groups[0]["lr"] = rate_share * OTHER_RATE
        self._adam.step()
        with torch.no_grad():
            for name in self._momenta:
                self._step_matrix(name, rate_share * MATRIX_RATE)

    def _step_matrix(self, name: str, rate: float) -> None:
        values, bias = self._weights[name], self._weights[bias_of(name)]
        mean = self._input_means[name]
        assert values.grad is not None and bias.grad is not None
        gradient = values.grad.flatten(0, -2) - torch.outer(mean, bias.grad)
        ahead = gradient.lerp(self._momenta[name].lerp_(gradient, 1 - MOMENTUM), MOMENTUM)
        change = -rate * (orthogonalised(ahead.T).T + MATRIX_DECAY * values.flatten(0, -2))
        values += change.reshape(values.shape)
        bias -= mean @ change  # so the outputs' mean stays where it was
