"""Muon (Jordan and others, 2024) for the hidden layers, and Adam for the rest.

The network has no normalisation layers. Without the centring of inputs and the floor here, whole
blocks of ReLUs die early in a run. Neighbouring points' inputs are much alike, so the gradient is
also preconditioned on their side, as in Shampoo (Gupta and others, 2018)."""

from concurrent.futures import Executor
from functools import partial
from typing import Any

import torch
from layers import Samples
from model import Weights, bias_of, is_hidden
from torch import Tensor

MATRIX_RATE, MATRIX_DECAY, OTHER_RATE, MOMENTUM = 0.0045, 0.02, 0.0007, 0.9

REMEMBERED_SAMPLES = 8

# A unit's mean is held above this many deviations below zero, so it still fires and learns.
FLOOR = 1.5

STEPS_TO_A_COVARIANCE, REMEMBERED_COVARIANCES, STEPS_TO_A_PRECONDITIONER = 4, 50, 200
DAMPING = 0.01


def orthogonalised(matrix: Tensor) -> Tensor:
    """Brings all singular values of a wide matrix near 1, by Newton-Schulz steps."""
    matrix = matrix / (torch.linalg.matrix_norm(matrix) + 1e-9)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, 2.0315 * gram @ gram - 4.775 * gram, matrix, beta=3.4445)
    return matrix


def inverse_fourth_root(covariance: Tensor, damping: float) -> Tensor:
    values, vectors = torch.linalg.eigh(covariance)
    shares = values.clamp(min=0) / (values.mean() + 1e-20)
    root: Tensor = vectors * (shares + damping) ** -0.25 @ vectors.T
    return root


class Optimiser:
    def __init__(self, weights: Weights, pool: Executor) -> None:
        self._weights, self._pool = weights, pool
        hidden = {
            name: values.flatten(0, -2) for name, values in weights.items() if is_hidden(name)
        }
        self._input_means: dict[str, Tensor] = {}
        self._momenta = {name: torch.zeros(matrix.shape) for name, matrix in hidden.items()}
        self._covariances = {name: torch.zeros(len(m), len(m)) for name, m in hidden.items()}
        self._preconditioners: dict[str, Tensor] = {}
        others = [values for name, values in weights.items() if name not in hidden]
        self._adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0, fused=True)

    def state(self) -> dict[str, Any]:
        return {
            "momenta": self._momenta,
            "means": self._input_means,
            "covariances": self._covariances,
            "adam": self._adam.state_dict(),
        }

    def restore(self, state: dict[str, Any]) -> None:
        self._momenta, self._input_means = state["momenta"], state["means"]
        self._covariances = state["covariances"]
        self._adam.load_state_dict(state["adam"])

    def observe(self, samples: Samples) -> None:
        for name, rows in samples.inputs.items():
            mean = rows.mean(0).repeat(len(self._momenta[name]) // rows.shape[1])  # for each tap
            self._input_means.setdefault(name, mean).lerp_(mean, 1 / REMEMBERED_SAMPLES)
        for name, rows in samples.outputs.items():
            shortfall = (-FLOOR * rows.std(0) - rows.mean(0)).clamp(min=0)
            self._weights[bias_of(name)].detach().add_(shortfall / 4)

    def step(self, gradients: Weights, step: int, rate_share: float) -> None:
        """`rate_share` scales the learning rates."""
        for name, values in self._weights.items():
            values.grad = gradients[name].contiguous()
        torch.nn.utils.clip_grad_norm_(self._weights.values(), 8, error_if_nonfinite=True)
        self._adam.param_groups[0]["lr"] = rate_share * OTHER_RATE
        self._adam.step()
        directions = self._pool.map(partial(self._direction, step), self._momenta)
        for name, direction in zip(self._momenta, directions, strict=True):
            values = self._weights[name].detach().flatten(0, -2)
            change = -rate_share * MATRIX_RATE * (direction + MATRIX_DECAY * values)
            values += change
            # So the outputs' mean stays where it was.
            self._weights[bias_of(name)].detach().sub_(self._input_means[name] @ change)

    def _direction(self, step: int, name: str) -> Tensor:
        of_values, of_bias = self._weights[name].grad, self._weights[bias_of(name)].grad
        assert of_values is not None and of_bias is not None
        gradient = of_values.flatten(0, -2) - torch.outer(self._input_means[name], of_bias)
        ahead = gradient.lerp(self._momenta[name].lerp_(gradient, 1 - MOMENTUM), MOMENTUM)
        preconditioner = self._preconditioner(step, name, gradient)
        even = orthogonalised((preconditioner @ ahead).T).T
        direction = preconditioner @ even
        scaled: Tensor = direction * (even.norm() / (direction.norm() + 1e-12))
        return scaled

    def _preconditioner(self, step: int, name: str, gradient: Tensor) -> Tensor:
        covariance = self._covariances[name]
        if step % STEPS_TO_A_COVARIANCE == 0:
            unit = gradient / (gradient.norm() + 1e-12)
            covariance.addmm_(unit, unit.T, beta=1 - 1 / REMEMBERED_COVARIANCES)
        if step % STEPS_TO_A_PRECONDITIONER == 0 or name not in self._preconditioners:
            # At first the covariance rests on too few gradients to be trusted.
            self._preconditioners[name] = inverse_fourth_root(covariance, DAMPING + 10 / (step + 1))
        return self._preconditioners[name]
