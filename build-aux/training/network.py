"""The network that src/picture/read/network.c runs, how it learns, and its file of weights."""

import copy
import time
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from cells import HAND, JUNK, UNKNOWN
from lessons import BATCH, Lessons
from strokes import Array

Network = Any

# Inputs, outputs, kernel, stride and padding, as in network.c. The last two see a whole input.
LAYERS = ((1, 32, 5, 2, 2), (32, 64, 3, 2, 1), (64, 64, 3, 1, 1), (64, 64, 3, 1, 1),
          (64, 128, 3, 2, 1), (128, 128, 3, 1, 1), (128, 96, 3, 2, 1), (96, 128, 2, 1, 0),
          (128, 16, 1, 1, 0))
DIGITS, KINDS = slice(0, 10), slice(10, 13)  # of the outputs; three more fill the vector
ADAM_RATE, MUON_RATE, DECAY = 3e-3, 0.02, 0.02


def new() -> Network:
    parts: list[Any] = []
    for shape in LAYERS[:-1]:
        parts += [nn.Conv2d(*shape, bias=False), nn.BatchNorm2d(shape[1]), nn.ReLU(inplace=True)]
    network: Network = nn.Sequential(*parts, nn.Conv2d(*LAYERS[-1]), nn.Flatten())
    return network.to(memory_format=torch.channels_last)


def normalised(images: Array) -> Array:
    """The floor under the contrast keeps a blank cell's noise from growing into a digit."""
    middle = images[:, :, 6:26, 6:26].flatten(1)
    mean, spread = middle.mean(1).view(-1, 1, 1, 1), middle.std(1).view(-1, 1, 1, 1)
    return ((images - mean) / (spread + 3 + 0.02 * mean)).clamp(-5, 5)


def varied(images: Array, hand: Array) -> Array:
    """Moves, bends and lights the cells afresh; handwriting bends most."""
    count, hand = len(images), hand.view(-1, 1, 1)
    reach = torch.rand(count, 1, 1) * (1 + 0.8 * hand)
    move = torch.eye(2, 3) + 0.045 * reach * torch.randn(count, 2, 3)
    knots = functional.affine_grid(move, [count, 1, 7, 7], align_corners=True)
    knots += ((0.01 + 0.02 * hand) * reach)[..., None] * torch.randn_like(knots)
    places = functional.interpolate(knots.permute(0, 3, 1, 2), 32, mode="bilinear",
                                    align_corners=True).permute(0, 2, 3, 1)
    images = functional.grid_sample(images, places, "bicubic", "border", align_corners=True)
    mean = images.mean((2, 3), keepdim=True)
    images = mean + (images - mean) * (0.7 + 0.55 * torch.rand(count, 1, 1, 1))
    return images + 2 * torch.rand(count, 1, 1, 1) ** 3 * torch.randn(1, 1, 32, 32)


def loss(scores: Array, digits: Array, kinds: Array) -> Array:
    by_digit, by_kind = scores[:, DIGITS].log_softmax(1), scores[:, KINDS].log_softmax(1)
    digit = torch.where(kinds == JUNK, by_digit[:, 1:].logsumexp(1),
                        by_digit.gather(1, digits[:, None])[:, 0])
    kind = torch.where(kinds == UNKNOWN, by_kind[:, :JUNK].logsumexp(1),
                       by_kind.gather(1, kinds.clamp(max=JUNK)[:, None])[:, 0])
    return -(digit + 0.4 * kind * (digits > 0)).mean()


def unsureness(scores: Array) -> Array:
    """From 0 to 1. It does not depend on the labels, so choosing cells by it keeps the network's
    chances true."""
    digit, kind = scores[:, DIGITS].softmax(1), scores[:, KINDS].softmax(1)
    filled = 1 - digit[:, 0]
    reading = torch.stack([digit[:, 0], filled * kind[:, JUNK],
                           digit[:, 1:].amax(1) * (1 - kind[:, JUNK])]).amax(0)
    return torch.maximum(1 - reading, 0.2 * filled * (1 - kind.amax(1))).clamp(0, 1)


class Muon:
    """Keller Jordan's optimiser: momentum, with each layer's step made orthogonal."""

    def __init__(self, weights: list[Array]) -> None:
        self.weights, self.momenta = weights, [torch.zeros_like(layer) for layer in weights]

    def step(self, rate: float) -> None:
        for weights, momentum in zip(self.weights, self.momenta):
            momentum.lerp_(weights.grad, 0.07)
            by_output = weights.grad.lerp(momentum, 0.93).permute(0, 2, 3, 1)
            x = by_output.flatten(1).bfloat16()
            x /= x.norm() + 1e-12
            for _ in range(4):
                square = x @ x.T
                x = torch.addmm(x, torch.addmm(square, square, square, beta=-4.775, alpha=2.0315),
                                x, beta=3.4445)
            weights.data.mul_(1 - DECAY * rate)
            weights.data.permute(0, 2, 3, 1).sub_(x.view(by_output.shape), alpha=rate)


def train(network: Network, lessons: Lessons, steps: int, top_pace: float = 1) -> None:
    inner = [layer for layer in network.parameters() if layer.dim() == 4][1:-1]
    rest = [part for part in network.parameters() if not any(part is layer for layer in inner)]
    muon, adam = Muon(inner), torch.optim.AdamW(rest, weight_decay=0.02, fused=True)
    network.train()
    total, start = 0.0, time.monotonic()
    for step in range(1, steps + 1):
        images, digits, kinds = map(torch.as_tensor, lessons.next())
        hand = (digits > 0) & ((kinds == HAND) | (kinds == UNKNOWN))
        inputs = normalised(varied(images.float()[:, None], hand.float()))
        with torch.autocast("cpu", torch.bfloat16):
            scores = network(inputs.clone(memory_format=torch.channels_last)).float()
        cost = loss(scores, digits, kinds)
        network.zero_grad()
        cost.backward()
        pace = top_pace * min(step / 100, 1 - (step - 1) / steps)
        adam.param_groups[0]["lr"] = ADAM_RATE * pace
        adam.step()
        muon.step(MUON_RATE * pace)
        lessons.note(unsureness(scores.detach()).numpy())
        total += cost.item()
        if step % 500 == 0:
            print(f"step {step}: loss {total / 500:.4f}, {time.monotonic() - start:.0f} s",
                  flush=True)
            total = 0


def predict(network: Network, images: Array) -> Array:
    network.eval()
    with torch.no_grad():
        parts = torch.as_tensor(np.array(images, np.float32))[:, None].split(BATCH)
        return torch.cat([network(normalised(part)) for part in parts]).numpy()


def export(network: Network) -> tuple[bytes, Network]:
    """The file of weights, and the network as the file has it.

    For each layer, with its batch norm folded in: the weights as signed bytes, by row, column,
    input and output; then, as little-endian floats, each output's scale, and each one's bias."""
    network.eval()
    layers = [nn.utils.fuse_conv_bn_eval(network[i], network[i + 1])
              for i in range(0, 3 * len(LAYERS) - 3, 3)] + [copy.deepcopy(network[-2])]
    file = b""
    for layer in layers:
        scales = layer.weight.data.abs().amax((1, 2, 3), keepdim=True).clamp(min=1e-12) / 127
        steps = (layer.weight.data / scales).round()
        layer.weight.data = steps * scales
        file += steps.permute(2, 3, 1, 0).numpy().astype(np.int8).tobytes()
        file += torch.cat([scales.flatten(), layer.bias.data]).numpy().astype("<f4").tobytes()
    parts = [part for layer in layers for part in (layer, nn.ReLU())]
    return file, nn.Sequential(*parts[:-1], nn.Flatten())
