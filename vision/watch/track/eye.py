"""Finds faces in part of a frame. A fixed camera knows its scale, and most of its table has not changed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import cv2
import numpy as np

from paiyomi.models.imaging import Pixels
from paiyomi.models.outline import Floats
from paiyomi.vision.detect.mending import mend
from paiyomi.vision.detect.neighbours import plastic
from paiyomi.vision.geometry.faces import Face
from paiyomi.vision.geometry.plan import Flags
from paiyomi.vision.profile import Profile
from paiyomi.vision.reader import Reader

_TILE_PIXELS = 32  # The width at which the detector is shown a tile.
# In tile widths: the picture that the detector needs around a centre, and how far neighbours count.
_MARGIN, _NEIGHBOURHOOD = 1.4, 4.0
_FEWEST_NEIGHBOURS = 9
_FACES_FOR_SCALE, _ENOUGH_FOR_SCALE = 30, 5
_PLAINLY_A_FACE, _MOST_TINT = 0.9, 1.4
_MOST_SLANT = 1.5  # as a ratio of widths
_LONGEST_SIDE = 3200  # pixels, of what the detector is shown


def usual_width(faces: Sequence[Face]) -> float | None:
    """In pixels. None if too few are plainly tiles."""
    areas = [face.area for face in faces if face.presence > 0.7]
    return math.sqrt(np.median(areas)) if len(areas) >= _ENOUGH_FOR_SCALE else None


@dataclass(frozen=True)
class Region:
    """Part of a frame, as a grid of `cells` that are each `unit` pixels wide."""

    cells: Flags
    unit: int

    @staticmethod
    def whole(pixels: Pixels) -> "Region":
        return Region(np.ones((1, 1), bool), max(pixels.shape))

    def holds(self, points: Floats) -> Flags:
        x, y = (
            (points.reshape(-1, 2) // self.unit).astype(int).clip(0, np.array(self.cells.shape[::-1]) - 1).T
        )
        held: Flags = self.cells[y, x]
        return held

    def has(self, faces: Sequence[Face]) -> Flags:
        return self.holds(np.array([face.centre for face in faces]))

    def grown(self, pixels: float) -> "Region":
        side = 2 * round(pixels / self.unit) + 1
        return Region(cv2.dilate(self.cells.astype(np.uint8), np.ones((side, side))) > 0, self.unit)

    def boxes(self) -> list[list[int]]:
        """Left, top, right and bottom, in pixels. None overlaps another."""
        filled = self.cells.astype(np.uint8)
        while True:
            found = cv2.connectedComponentsWithStats(filled)[2][1:]
            if all(width * height == area for _, _, width, height, area in found):
                return [[self.unit * int(n) for n in (x, y, x + w, y + h)] for x, y, w, h, _ in found]
            for x, y, width, height, _ in found:
                filled[y : y + height, x : x + width] = 1


class Eye:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def tile_width(self, pixels: Pixels) -> float | None:
        """In pixels, if there are tiles. The classifier weeds out what the detector took for them."""
        corners, scores = self._reader.outlines(pixels)
        return usual_width(self._reader.namer(pixels)(corners[:_FACES_FOR_SCALE], scores[:_FACES_FOR_SCALE]))

    def glance(
        self,
        pixels: Pixels,
        turns: int,
        tiles: Profile | None,
        region: Region,
        width: float,
        known: Sequence[Face],
    ) -> list[Face]:
        """The faces whose centres lie in `region`. `width` is a tile's, and `known` were seen before.

        The picture is given so many quarter `turns`, or a still table would repeat its mistakes.
        """
        pixels = _in_white_light(pixels, known)
        name_any = self._reader.namer(pixels, tiles)

        def name(corners: Floats, scores: Floats) -> list[Face]:
            inside = region.holds(corners.mean(axis=1))
            return name_any(corners[inside], scores[inside])

        found = [
            self._outlines(pixels, box, _TILE_PIXELS / _width_in(box, known, width), turns)
            for box in region.grown(_MARGIN * width).boxes()
        ]
        known = list(compress(known, ~region.has(known)))
        faces = name(*map(np.concatenate, zip(*found, strict=True))) if found else []
        return mend(pixels, faces, name, _neighbours(faces, known, width)) if faces else []

    def _outlines(self, pixels: Pixels, box: list[int], scale: float, turns: int) -> tuple[Floats, Floats]:
        left, top, right, bottom = box
        window = pixels[top:bottom, left:right]
        scale = min(scale, _LONGEST_SIDE / max(window.shape))
        size = np.maximum(np.round(np.array(window.shape[1::-1]) * scale), 1).astype(int)
        imaging, wanted = self._reader.imaging, tuple(size.tolist())
        scaled = imaging.shrink(window, wanted) if scale < 1 else imaging.resize(window, wanted, cubic=True)
        turned = _turned(scaled, turns)
        corners, scores = self._reader.detector(turned)
        return _turned_back(corners, turned, turns) * window.shape[1::-1] / size + (left, top), scores


def _in_white_light(pixels: Pixels, known: Sequence[Face]) -> Pixels:
    """Under a warm lamp a red five is hard to tell. The plastic of the faces shows the lamp's colour."""
    clear = [face for face in known if face.presence * face.face_up > _PLAINLY_A_FACE]
    if len(clear) < _ENOUGH_FOR_SCALE:
        return pixels
    centres, axes = np.array([face.centre for face in clear]), np.array([face.axes for face in clear])
    colour = np.median(plastic(pixels, centres, axes), axis=0)
    gains = np.exp(colour.mean() - colour).clip(1 / _MOST_TINT, _MOST_TINT)
    return np.asarray(cv2.transform(pixels, np.diag(gains)), np.uint8)


def _width_in(box: list[int], known: Sequence[Face], usual: float) -> float:
    """Seen at a slant, the far tiles are half the size of the near ones."""
    low, high = np.reshape(box, (2, 2))
    centres = np.array([face.centre for face in known]).reshape(-1, 2)
    inside = list(compress(known, ((low <= centres) & (centres < high)).all(axis=1)))
    return float(np.clip(usual_width(inside) or usual, usual / _MOST_SLANT, usual * _MOST_SLANT))


def _neighbours(faces: list[Face], known: Sequence[Face], width: float) -> list[Face]:
    centres = np.array([face.centre for face in known]).reshape(-1, 1, 2)
    apart = np.linalg.norm(centres - [face.centre for face in faces], axis=2).min(axis=1) / width
    ranked = [n for n in np.argsort(apart).tolist() if apart[n] > 0.5]
    return [known[n] for n in ranked[: max(int((apart < _NEIGHBOURHOOD).sum()), _FEWEST_NEIGHBOURS)]]


def _turned(pixels: Pixels, turns: int) -> Pixels:
    """Clockwise, by quarters."""
    return np.asarray(cv2.rotate(pixels, turns - 1), np.uint8) if turns else pixels


def _turned_back(corners: Floats, turned: Pixels, turns: int) -> Floats:
    height, width = turned.shape[:2]
    for _ in range(turns):
        corners = corners[..., ::-1] * (1, -1) + np.array([0, width])
        height, width = width, height
    return corners
