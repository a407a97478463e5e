"""Grows the grain of wood and stone from seeded noise, so that it is alike at every size."""

import numpy as np
import pygame

from game.api.art.pixels import Field, rgb, smoothstep
from game.api.view import Material

STRIP = 128  # rows painted at a time, which keeps the arrays of a 4K board small


class _Noise:
    """Smooth random values from 0 to 1, with so many bumps to a cell across and down."""

    SIZE = 128

    def __init__(self, seed: int) -> None:
        self._lattice = np.random.default_rng(seed).random((self.SIZE, self.SIZE), np.float32)

    def __call__(self, x: Field, y: Field, across: float, down: float) -> Field:
        return self._blend(self._blend(self._lattice, y * down, axis=0), x * across, axis=1)

    def _blend(self, values: Field, at: Field, axis: int) -> Field:
        low = np.floor(at)
        share = np.expand_dims(smoothstep(0, 1, at - low), 1 - axis)
        before = values.take(low.astype(np.intp), axis, mode="wrap")
        after = values.take(low.astype(np.intp) + 1, axis, mode="wrap")
        return before + (after - before) * share


def grain(x: Field, y: Field, material: Material, seed: int) -> Field:
    """The darkness, about 0 to 1, at columns `x` and rows `y`. The grain runs along the rows."""
    noise = _Noise(seed)
    if not material.rings:
        clouds = noise(x, y, 0.7, 0.9) + noise(x, y, 2.3, 2.9) / 2 + noise(x, y, 7, 8) / 4
        return 0.4 * clouds + 0.22 * noise(x, y, 37, 41) - 0.05
    years = y[:, None] * 4.2 + 5.5 * noise(x, y, 0.13, 0.55) + 0.5 * noise(x, y, 0.7, 2.6)
    season = years - np.floor(years)
    # Each year's wood darkens slowly, and the next begins pale.
    rings = season * season * np.minimum(1, (1 - season) * 6)
    fibres = noise(x, y, 1.3, 43)
    tone = noise(x, y, 0.16, 1.3)
    darkness: Field = 0.42 * material.rings * rings + 0.3 * fibres + 0.34 * tone - 0.08
    return darkness


def paint_wood(
    size: tuple[int, int], cell: float, material: Material, seed: int = 1, upright: bool = False
) -> pygame.Surface:
    """A plank with `cell` pixels to a cell. Its grain runs across, or down if `upright`."""
    width, height = size[::-1] if upright else size
    shades = np.linspace(rgb(material.colour), rgb(material.vein), 256).astype(np.uint8)
    x = np.arange(width, dtype=np.float32) / cell
    darkness = np.zeros((height, width), np.uint8)
    if material.vein != material.colour:
        for top in range(0, height, STRIP):
            y = np.arange(top, min(height, top + STRIP), dtype=np.float32) / cell
            darkness[top : top + STRIP] = np.clip(grain(x, y, material, seed), 0, 1) * 255
    indexed = pygame.image.frombytes((darkness.T if upright else darkness).tobytes(), size, "P")
    indexed.set_palette(shades.tolist())
    plank = pygame.Surface(size, depth=32)
    plank.blit(indexed)
    return plank
