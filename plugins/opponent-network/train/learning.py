"""What is minimised, and how."""

import torch
from bridge import barred_points
from dataset import Positions
from model import SOFT_TEMPERATURE, NetOutputs, Weights
from torch import Tensor
from torch.nn import functional

SOFT_POLICY_WEIGHT, OWNERSHIP_WEIGHT, LEAD_WEIGHT = 1.5, 12.0, 1.2
ERROR_WEIGHT, OPTIMISTIC_WEIGHT = 0.1, 0.5
MATRIX_RATE, MATRIX_DECAY, OTHER_RATE, MOMENTUM = 0.012, 0.03, 0.002, 0.93


def legal_only(policy_logits: Tensor, positions: Positions) -> Tensor:
    barred = torch.from_numpy(barred_points(positions.bits))
    return policy_logits.masked_fill(
        functional.pad(barred, (0, policy_logits.shape[1] - barred.shape[1])), -1e3
    )


def policy_loss(policy_logits: Tensor, wanted: Tensor, positions: Positions) -> Tensor:
    wanted = legal_only(wanted, positions).clamp(min=0)
    wanted = wanted / wanted.sum(1, keepdim=True).clamp(min=1e-9)
    return -(wanted * legal_only(policy_logits, positions).log_softmax(1)).sum(1)


def lead_loss(outputs: NetOutputs, positions: Positions) -> Tensor:
    """How unlikely the network finds results that are spread as the teacher expects."""
    quantiles = torch.logit((torch.arange(7) + 0.5) / 7)
    lead, spread = torch.from_numpy(positions.lead), torch.from_numpy(positions.spread)
    results = lead[:, None] + spread[:, None] * quantiles
    surprise = (results - outputs.lead[:, None]) / outputs.spread[:, None]
    return (surprise + 2 * functional.softplus(-surprise)).mean(1) + outputs.spread.log()


def surprise_losses(outputs: NetOutputs, positions: Positions, policy: Tensor) -> Tensor:
    """The error of its own lead, and the moves where the teacher saw more for the side to move."""
    gain = torch.from_numpy(positions.lead) - outputs.lead.detach()
    is_surprise = torch.sigmoid(3 * (gain / outputs.error.detach() - 1))
    return ERROR_WEIGHT * (
        gain.abs() / outputs.error + outputs.error.log()
    ) + OPTIMISTIC_WEIGHT * is_surprise * policy_loss(outputs.optimistic_logits, policy, positions)


def losses(outputs: NetOutputs, positions: Positions) -> Tensor:
    policy = torch.from_numpy(positions.policy).float()
    owner = (torch.from_numpy(positions.ownership).float() + 1) / 2
    soft = policy[:, :-1] ** (1 / SOFT_TEMPERATURE)
    return (
        policy_loss(outputs.policy_logits, policy, positions)
        + SOFT_POLICY_WEIGHT * policy_loss(outputs.soft_policy_logits, soft, positions)
        + OWNERSHIP_WEIGHT
        * functional.binary_cross_entropy_with_logits(
            outputs.owner_logit, owner, reduction="none"
        ).mean(1)
        + LEAD_WEIGHT * lead_loss(outputs, positions)
        + surprise_losses(outputs, positions, policy)
    )


def orthogonalised(matrix: Tensor) -> Tensor:
    """Brings all singular values of a wide matrix near 1, by Newton-Schulz steps."""
    matrix = matrix / (torch.linalg.matrix_norm(matrix) + 1e-9)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, 2.0315 * gram @ gram - 4.775 * gram, matrix, beta=3.4445)
    return matrix


class Optimiser:
    """Muon (Jordan and others, 2024) for the convolutions, and Adam for the rest."""

    def __init__(self, weights: Weights) -> None:
        self._all = list(weights.values())
        self._filters = [values for values in self._all if values.dim() == 3]
        self.momenta = [torch.zeros_like(values) for values in self._filters]
        others = [values for values in self._all if values.dim() < 3]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.02, fused=True)

    def step(self, rate_share: float) -> None:
        """`rate_share` scales the learning rates."""
        torch.nn.utils.clip_grad_norm_(self._all, 8, error_if_nonfinite=True)
        self.adam.param_groups[0]["lr"] = rate_share * OTHER_RATE
        self.adam.step()
        with torch.no_grad():
            for values, momentum in zip(self._filters, self.momenta, strict=True):
                assert values.grad is not None
                momentum.lerp_(values.grad, 1 - MOMENTUM)
                ahead = values.grad.lerp(momentum, MOMENTUM)
                change = orthogonalised(ahead.flatten(0, 1).T).T.reshape(values.shape)
                values -= rate_share * MATRIX_RATE * (change + MATRIX_DECAY * values)
        for values in self._all:
            values.grad = None
