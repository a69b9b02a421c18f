"""The networks that src/picture runs, how they learn, and their files of weights."""

import copy
import random
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from lessons import BATCH, Lessons
from strokes import Array

Network = Any
# Inputs, outputs, kernel, stride and padding, as in network.c. The last two see a whole input.
Layers = tuple[tuple[int, int, int, int, int], ...]
# What a network is to learn. From a batch's labels, `bends` gives 1 for handwriting and `loss` the
# cost of some scores. `unsureness` is from 0 to 1. It does not depend on the labels, so choosing
# examples by it keeps the network's chances true.
Subject = Any

ADAM_RATE, MUON_RATE, DECAY = 3e-3, 0.02, 0.02
TRAINED_LENGTH = 2.5  # of an output's weights, about where that rate and decay leave them
STINT = 250  # steps between checkpoints


def seed(number: int) -> None:
    random.seed(number)
    np.random.seed(number)
    torch.manual_seed(number)


def new(layers: Layers) -> Network:
    parts: list[Any] = []
    for shape in layers[:-1]:
        parts += [nn.Conv2d(*shape, bias=False), nn.BatchNorm2d(shape[1]), nn.ReLU(inplace=True)]
    network: Network = nn.Sequential(*parts, nn.Conv2d(*layers[-1]), nn.Flatten())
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


class Muon:
    """Keller Jordan's optimiser: momentum, with each layer's step made orthogonal."""

    def __init__(self, weights: list[Array]) -> None:
        self.weights, self.momenta = weights, [torch.zeros_like(layer) for layer in weights]

    def step(self, rate: float) -> None:
        for weights, momentum in zip(self.weights, self.momenta):
            momentum.lerp_(weights.grad, 0.07)
            by_output = weights.grad.lerp(momentum, 0.93).permute(0, 2, 3, 1)
            x = by_output.flatten(1)
            x /= x.norm() + 1e-12
            for _ in range(4):
                square = x @ x.T
                x = torch.addmm(x, torch.addmm(square, square, square, beta=-4.775, alpha=2.0315),
                                x, beta=3.4445)
            weights.data.mul_(1 - DECAY * rate)
            weights.data.permute(0, 2, 3, 1).sub_(x.view(by_output.shape), alpha=rate)


def train(network: Network, subject: Subject, lessons: Lessons, steps: int, top_pace: float,
          checkpoint: Path) -> None:
    """Each stint has a seed of its own, so a run that resumes ends as an unbroken one does."""
    inner = [layer for layer in network.parameters() if layer.dim() == 4][1:-1]
    rest = [part for part in network.parameters() if not any(part is layer for layer in inner)]
    muon, adam = Muon(inner), torch.optim.AdamW(rest, weight_decay=0.02, fused=True)
    done = 0
    if checkpoint.exists():
        done, state, adam_state, muon.momenta, needs = torch.load(checkpoint, weights_only=False)
        network.load_state_dict(state)
        adam.load_state_dict(adam_state)
        for pool, its_needs in zip(lessons.pools, needs):
            pool.needs = its_needs
    network.train()
    for first in range(done, steps, STINT):
        seed(first)
        total = 0.0
        for step in range(first, first + STINT):
            images, *labels = map(torch.as_tensor, lessons.next())
            inputs = normalised(varied(images.float()[:, None], subject.bends(*labels)))
            scores = network(inputs.clone(memory_format=torch.channels_last))
            cost = subject.loss(scores, *labels)
            network.zero_grad()
            cost.backward()
            pace = top_pace * min((step + 1) / 100, 1 - step / steps)
            adam.param_groups[0]["lr"] = ADAM_RATE * pace
            adam.step()
            muon.step(MUON_RATE * pace)
            lessons.note(subject.unsureness(scores.detach()).numpy())
            total += cost.item()
        torch.save((first + STINT, network.state_dict(), adam.state_dict(), muon.momenta,
                    [pool.needs for pool in lessons.pools]), checkpoint.with_suffix(".part"))
        checkpoint.with_suffix(".part").replace(checkpoint)
        print(f"{checkpoint.stem}, step {first + STINT} of {steps}: loss {total / STINT:.4f},"
              f" {time.process_time():.0f} s", flush=True)


def predict(network: Network, images: Array) -> Array:
    network.eval()
    with torch.no_grad():
        parts = torch.as_tensor(np.array(images))[:, None].split(BATCH)
        return torch.cat([network(normalised(part.float())) for part in parts]).numpy()


def export(network: Network) -> tuple[bytes, Network]:
    """The file of weights, and the network as the file has it.

    For each layer, with its batch norm folded in: the weights as signed bytes, by row, column,
    input and output; then, as little-endian floats, each output's scale, and each one's bias."""
    network.eval()
    layers = [nn.utils.fuse_conv_bn_eval(network[i], network[i + 1])
              for i in range(0, len(network) - 2, 3)] + [copy.deepcopy(network[-2])]
    file = b""
    for layer in layers:
        scales = layer.weight.data.abs().amax((1, 2, 3), keepdim=True).clamp(min=1e-12) / 127
        steps = (layer.weight.data / scales).round()
        layer.weight.data = steps * scales
        file += steps.permute(2, 3, 1, 0).numpy().astype(np.int8).tobytes()
        file += torch.cat([scales.flatten(), layer.bias.data]).numpy().astype("<f4").tobytes()
    parts = [part for layer in layers for part in (layer, nn.ReLU())]
    return file, nn.Sequential(*parts[:-1], nn.Flatten())


def resumed(file: bytes, layers: Layers, images: Array) -> Network:
    """The network of an exported file, fit to learn more. It gets back batch norms that change
    nothing for such images."""
    network, values = new(layers), normalised(torch.as_tensor(images)[:, None].float())
    for index, (inputs, outputs, kernel, _, _) in enumerate(layers):
        count, layer = kernel * kernel * inputs * outputs, network[3 * index]
        steps = torch.tensor(np.frombuffer(file, np.int8, count)).view(kernel, kernel, inputs, -1)
        scales, biases = torch.tensor(np.frombuffer(file, "<f4", 2 * outputs, count)).view(2, -1)
        file = file[count + 8 * outputs:]
        layer.weight.data.copy_((steps * scales).permute(3, 2, 0, 1))
        if layer.bias is not None:
            layer.bias.data.copy_(biases)
            break
        gains = layer.weight.data.flatten(1).norm(dim=1) / TRAINED_LENGTH
        layer.weight.data /= gains.view(-1, 1, 1, 1)
        values, norm = layer(values).detach(), network[3 * index + 1]
        norm.running_var, norm.running_mean = torch.var_mean(values, (0, 2, 3))
        norm.weight.data = gains * (norm.running_var + norm.eps).sqrt()
        norm.bias.data = biases + gains * norm.running_mean
        values = norm.eval()(values).detach().relu()
    return network
