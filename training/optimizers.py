"""Muon for the convolutions' kernels, and AdamW for the rest."""

from collections import defaultdict
from typing import Any

import torch
from torch import Tensor, nn

MUON_RATE, MUON_DECAY, MOMENTUM = 0.01, 0.03, 0.95
ADAM_RATE, ADAM_DECAY, ADAM_BETAS = 0.002, 0.02, (0.9, 0.98)
NEWTON_SCHULZ, ITERATIONS = (3.4445, -4.775, 2.0315), 5


class Muon(torch.optim.Optimizer):
    """Momentum with orthogonalised updates. torch.optim.Muon takes no convolution kernels."""

    def __init__(self, kernels: list[Tensor], dtype: torch.dtype) -> None:
        by_shape = defaultdict(list)
        for kernel in kernels:
            by_shape[kernel.shape].append(kernel)
        super().__init__([{"params": alike} for alike in by_shape.values()], {"lr": MUON_RATE})
        self._dtype = dtype

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        first, third, fifth = NEWTON_SCHULZ
        for group in self.param_groups:
            kernels = group["params"]
            gradients = torch.stack([kernel.grad for kernel in kernels])
            momenta = self.state[kernels[0]].setdefault("momenta", torch.zeros_like(gradients))
            updates = gradients.lerp(momenta.lerp_(gradients, 1 - MOMENTUM), MOMENTUM).flatten(2).to(self._dtype)
            updates /= updates.norm(dim=(1, 2), keepdim=True) + 1e-12
            for _ in range(ITERATIONS):
                gram = updates @ updates.mT
                updates = updates.baddbmm(gram.baddbmm(gram, gram, beta=third, alpha=fifth), updates, beta=first)
            for kernel, update in zip(kernels, updates.float(), strict=True):
                kernel.mul_(1 - group["lr"] * MUON_DECAY).sub_(update.view(kernel.shape), alpha=group["lr"])


def optimizers_of(network: nn.Module, dtype: torch.dtype) -> dict[torch.optim.Optimizer, float]:
    """Each with its highest rate."""
    kernels: list[Tensor] = [m.weight for m in network.modules() if isinstance(m, nn.Conv2d) and m.in_channels > 1]
    others = [p for p in network.parameters() if p.requires_grad and all(p is not kernel for kernel in kernels)]
    groups = [
        {"params": [p for p in others if p.ndim > 1], "weight_decay": ADAM_DECAY},
        {"params": [p for p in others if p.ndim == 1], "weight_decay": 0},
    ]
    return {Muon(kernels, dtype): MUON_RATE, torch.optim.AdamW(groups, betas=ADAM_BETAS, fused=True): ADAM_RATE}
