"""The networks' weights as arrays: where they start, their files, and their compiled form."""

from collections.abc import Callable
from importlib import resources
from pathlib import Path
from typing import NamedTuple

import numpy as np

from acey_widgets.analysis.bots import features, network
from acey_widgets.analysis.bots.network import SECOND
from acey_widgets.engine.rules import Rules

from .describe import MOST_ROWS
from .endings import endings_of
from .evaluate import Evaluator
from .jit import Array, leaf
from .layers import LUCK, UPPER, Layers, layers_of
from .moves import options_of, workspace
from .play import Context
from .sieve import SieveWeights

WIDTHS = (128, 256)
"""The first layer's units, for races and for contact."""
_SIGNIFICANT_BITS = 8
"""Of the 11 that a file has room for. The rest would add 0.4 MB to the wheel, and move an estimate
by a few hundredths of a point."""
_NAMES = features.input_names()
_AIDS = Path(__file__).with_name("rollout_weights")


def _basis() -> tuple[Array, Array]:
    """The matrix from rows to inputs, and the scale that brings each input near 1."""
    rows = features.row_inputs()
    matrix = np.array([[row.get(name, 0) for name in _NAMES] for row in rows], np.float32)
    largest = np.abs(matrix).max(axis=0)
    scale = np.where(largest > 1, 2 / largest, 1).astype(np.float32)
    scale[["quarter" in name for name in _NAMES]] = 0.5
    scale[_NAMES.index("lead")] *= 2
    return matrix * scale, scale[:, None]


_BASIS, _SCALE = _basis()
_ROWS, _INPUTS = (each.copy() for each in np.nonzero(_BASIS))
_AMOUNTS = _BASIS[_ROWS, _INPUTS]


@leaf
def _spread(source: Array, sources: Array, amounts: Array, targets: Array, target: Array) -> None:
    for entry in range(len(amounts)):
        one, other, amount = source[sources[entry]], target[targets[entry]], amounts[entry]
        for unit in range(len(one)):
            other[unit] += amount * one[unit]


class Weights(NamedTuple):
    """One phase's network, or the slopes of an error for it."""

    first: Array
    second: Array
    luck: Array
    top: Array

    def compiled(self) -> Layers:
        rows = np.zeros((len(_BASIS), len(self.second)), np.float32)
        _spread(self.first, _INPUTS, _AMOUNTS, _ROWS, rows)
        return layers_of(rows, np.hstack((self.second, self.luck)), self.top)


Player = tuple[list[Weights], SieveWeights]
"""The networks for races and for contact, and their sieve."""


def slopes_by_weight(slopes: Layers) -> Weights:
    first = np.zeros((len(_NAMES), len(slopes.upper)), np.float32)
    _spread(slopes.rows, _ROWS, _AMOUNTS, _INPUTS, first)
    return Weights(first, slopes.upper[:, :LUCK], slopes.upper[:, LUCK:], slopes.top)


def untrained(seed: int) -> list[Weights]:
    """Networks that call every position even."""
    random, phases = np.random.default_rng(seed), list[Weights]()
    for width in WIDTHS:
        first = random.normal(0, 0.08, (len(_NAMES), width))
        first[[name.startswith(("rule ", "gain ")) for name in _NAMES]] = 0
        second = random.normal(0, 0.08, (width, LUCK))
        second[:, SECOND] = 0
        parts = first, second, np.zeros((width, UPPER - LUCK)), np.zeros((2, SECOND))
        phases.append(Weights(*(part.astype(np.float32) for part in parts)))
    return phases


def write(phases: list[Weights], sieve: SieveWeights, folder: Path, name: str) -> None:
    """Write the file that the package reads, and the luck and sieve weights that rollouts use."""
    header = network.HEADER.pack(network.MAGIC, len(_NAMES), *(len(p.second) for p in phases))
    parts = [part.ravel() for p in phases for part in (p.first * _SCALE, p.second, p.top)]
    fractions, exponents = np.frexp(np.concatenate(parts))
    rounded = np.ldexp(np.round(fractions * 2**_SIGNIFICANT_BITS), exponents - _SIGNIFICANT_BITS)
    (folder / f"{name}.net").write_bytes(header + rounded.astype("<f2").tobytes())
    luck = np.vstack([p.luck for p in phases])
    np.savez(folder / f"{name}.npz", *(part.astype("<f2") for part in (luck, *sieve)))


def read(name: str, folder: Path | None = None) -> Player:
    """The weights that `write` left in a folder, or else the shipped ones."""
    shipped = resources.files("acey_widgets.analysis.bots") / "weights"
    data = ((folder or shipped) / f"{name}.net").read_bytes()
    _, inputs, *widths = network.HEADER.unpack_from(data)
    rest = np.frombuffer(data[network.HEADER.size :], "<f2").astype(np.float32)
    with np.load((folder or _AIDS) / f"{name}.npz") as aids:
        lucks, *sieve = (part.astype(np.float32) for part in aids.values())
    phases = []
    for width, luck in zip(widths, np.split(lucks, widths[:1]), strict=True):
        first, second, top, rest = np.split(
            rest, np.cumsum([inputs * width, width * LUCK, 2 * SECOND])
        )
        scaled = first.reshape(inputs, width) / _SCALE
        phases.append(Weights(scaled, second.reshape(width, LUCK), luck, top.reshape(2, SECOND)))
    return phases, SieveWeights(*sieve)


def evaluator_of(rules: Rules, networks: list[Layers]) -> Evaluator:
    race, contact = networks
    rows = np.zeros(MOST_ROWS, np.int16)
    return Evaluator(race, contact, endings_of(rules), options_of(rules), rows)


def contexts(phases: list[Weights], sieve: SieveWeights) -> Callable[[Rules], Context]:
    """What plays with these weights under any rules. Contexts share their working space."""
    work, networks, sifting = workspace(), [phase.compiled() for phase in phases], sieve.compiled()
    return lambda rules: Context(work, evaluator_of(rules, networks), sifting)
