"""Lets a long run be stopped and taken up again."""

import logging
import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

_log = logging.getLogger(__name__)
_SECONDS_BETWEEN_SAVES = 180
_WARM_UP = 0.03


def optimise(
    model: nn.Module, optimiser: torch.optim.Optimizer, loss_at: Callable[[int], Tensor], steps: int, checkpoint: Path
) -> None:
    """Runs `steps` updates on a linear schedule, resuming from `checkpoint` if it exists."""
    rates = [group["lr"] for group in optimiser.param_groups]
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    model.train()
    last_save = time.monotonic()
    losses = []
    for step in range(done, steps):
        for group, rate in zip(optimiser.param_groups, rates, strict=True):
            group["lr"] = rate * min((step + 1) / (_WARM_UP * steps), (steps - step) / (steps * (1 - _WARM_UP)))
        loss = loss_at(step)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(model.parameters(), 2.0)
        optimiser.step()
        losses.append(loss.item())
        if step + 1 == steps or time.monotonic() - last_save > _SECONDS_BETWEEN_SAVES:
            partial = checkpoint.with_suffix(".partial")
            torch.save({"model": model.state_dict(), "optimiser": optimiser.state_dict(), "done": step + 1}, partial)
            partial.replace(checkpoint)
            _log.info("%s: step %d of %d, loss %.3f", checkpoint.stem, step + 1, steps, sum(losses) / len(losses))
            last_save, losses = time.monotonic(), []
    model.eval()
