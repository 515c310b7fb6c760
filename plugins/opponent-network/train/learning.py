"""What is minimised."""

import torch
from bridge import barred_points
from dataset import Boards, Positions
from layers import Batch, Layers
from model import SOFT_TEMPERATURE, NetOutputs, Weights, forward
from torch import Tensor
from torch.nn import functional

# The lead's gradient reaches every point with one sign, so with more weight it drowns the rest.
SOFT_POLICY_WEIGHT, OWNERSHIP_WEIGHT, LEAD_WEIGHT = 5.0, 24.0, 0.4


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


def group_losses(outputs: NetOutputs, positions: Boards) -> Tensor:
    assert isinstance(positions, Positions)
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
    )


def losses(weights: Weights, layers: Layers, batch: Batch) -> Tensor:
    return torch.cat(list(map(group_losses, forward(weights, layers, batch), batch.groups)))
