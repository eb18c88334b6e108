"""The training loop of the voice model's networks, with its checkpoints."""

import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from tqdm import trange

_WARM_UP_STEPS = 30
_SECONDS_BETWEEN_CHECKPOINTS = 180


def adam(parameters: Iterable[nn.Parameter], rate: float, weight_decay: float) -> torch.optim.Optimizer:
    """AdamW, with no decay of the biases."""
    weights = list(parameters)
    groups = [
        {"params": [each for each in weights if each.dim() > 1], "weight_decay": weight_decay},
        {"params": [each for each in weights if each.dim() == 1], "weight_decay": 0},
    ]
    return torch.optim.AdamW(groups, rate, betas=(0.9, 0.98), fused=True)


def descend(
    title: str,
    network: nn.Module,
    optimizers: Sequence[torch.optim.Optimizer],
    steps: int,
    loss: Callable[[int], Tensor],
    checkpoint: Path | None = None,
) -> None:
    """Lowers `loss(step)`. With a checkpoint, a run that was stopped goes on, and one that finished is only loaded."""
    rates = [[group["lr"] for group in optimizer.param_groups] for optimizer in optimizers]
    first = 0
    if checkpoint and checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        for optimizer, state in zip(optimizers, saved["optimizers"], strict=True):
            optimizer.load_state_dict(state)
        first = saved["step"]

    network.train()
    recent_loss, last_saved = 0.0, time.monotonic()
    for step in (progress := trange(first, steps, desc=title, mininterval=20, delay=20)):
        share = min((step + 1) / _WARM_UP_STEPS, 1, 1.5 * (1 - step / steps))
        network.zero_grad()
        value = loss(step)
        torch.autograd.backward(value)
        nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        for optimizer, own_rates in zip(optimizers, rates, strict=True):
            for group, rate in zip(optimizer.param_groups, own_rates, strict=True):
                group["lr"] = rate * share
            optimizer.step()

        recent_loss += (value.item() - recent_loss) / min(step - first + 1, 50)
        progress.set_postfix(loss=f"{recent_loss:.3f}", refresh=False)
        if checkpoint and (step + 1 == steps or time.monotonic() > last_saved + _SECONDS_BETWEEN_CHECKPOINTS):
            states = [optimizer.state_dict() for optimizer in optimizers]
            _save({"network": network.state_dict(), "optimizers": states, "step": step + 1}, checkpoint)
            last_saved = time.monotonic()
    network.eval()


def _save(state: dict[str, object], checkpoint: Path) -> None:
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    draft = checkpoint.with_suffix(".draft")
    torch.save(state, draft)
    draft.replace(checkpoint)
