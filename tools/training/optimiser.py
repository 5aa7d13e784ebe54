"""SOAP: Adam along the principal axes of a matrix's slopes.

The inputs overlap heavily, such as "has 2" and "has 3", which slows plain Adam.
"""

import numpy as np

from .jit import Array

_REFRESH = 50


class Soap:
    """Steps for one matrix of weights."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._steps = 0
        self._mean, self._square = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
        self._spreads: list[Array] = [np.zeros((size, size), np.float32) for size in shape]
        self._axes: list[Array] = [np.eye(size, dtype=np.float32) for size in shape]

    def step(self, slope: Array) -> Array:
        """The direction to take off the weights, with entries of about 1 at most."""
        self._steps += 1
        if self._steps % 2:
            for spread, side in zip(self._spreads, (slope, slope.T), strict=True):
                spread *= 0.98
                spread += side @ side.T
        if self._steps % _REFRESH == 0 or self._steps in (1, 5, 15):
            self._turn_axes()
        left, right = self._axes
        turned = left.T @ slope @ right
        # The small constants keep idle inputs out of the slow subnormal range.
        self._mean += 0.1 * (turned - self._mean) + 1e-20
        self._square += max(0.01, 1 / self._steps) * (turned * turned - self._square) + 1e-20
        step: Array = left @ (self._mean / (np.sqrt(self._square) + 1e-4)) @ right.T
        return step

    def _turn_axes(self) -> None:
        for spread in self._spreads:
            spread += 1e-12
        axes = [np.linalg.eigh(spread)[1] for spread in self._spreads]
        left, right = (new.T @ old for new, old in zip(axes, self._axes, strict=True))
        self._mean = left @ self._mean @ right.T
        self._square = (left * left + 1e-12) @ self._square @ (right * right + 1e-12).T
        self._axes = [np.where(abs(each) < 1e-9, np.float32(0), each) for each in axes]
