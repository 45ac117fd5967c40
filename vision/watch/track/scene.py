"""The remembered tiles, sorted into the four players' discards and the rest."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import compress

import numpy as np

from paiyomi.vision.geometry.faces import LENGTH
from paiyomi.vision.watch.track.ground import Ground
from paiyomi.vision.watch.track.memory import Tracked
from paiyomi.vision.watch.track.tabletop import FIRST_DISCARD, Tabletop

# A standing face covers less of the table than a lying one, in square tile widths.
_LEAST_AREA = 0.85
_MOST_AREA = 2.3  # The dealer's marker has print on it too.
_PLAINLY_LONGER = 1.08
_OVERLAPPING = 0.8
_OFF_THE_TABLE = 23.0  # from the middle: more than half of an 80 cm cloth, in 18 mm tiles
PLAIN_BACK = 0.1  # the chance that it is face up, at most
UPRIGHT = 30  # degrees that a discard is turned, at most
# With this many backs among the discards, or tiles in the middle, the hand is over.
_DISARRAY = 8
# A tile in line with a back this near, and no further to the side, lies on a wall.
_WALL_STEP, _WALL_SWAY = 2.4, 0.5
_NEAREST_WALL, _CORNER = 6.0, 9.5
_END_OF_SIX, _ROW_STEP = 4.3, 2.3
_SAME_ROW, _NEXT_ROW, _THIRD_ROW = 0.7, 2.0, 6.5


@dataclass(frozen=True, eq=False)
class Placed:
    """A tile in the table's own terms, as the player at `side` sees it.

    `right` and `out` are its place from the middle, and `turn` its degrees from upright.
    A discard's `width` is measured along its row, and `step` from its centre to the nearest one there.
    """

    tracked: Tracked
    side: int
    right: float
    out: float
    turn: float
    width: float = 1.0
    step: float = math.inf

    @property
    def order(self) -> tuple[int, float]:
        """Among discards: row by row, from the left."""
        return round((self.out - FIRST_DISCARD[1]) / (LENGTH + 0.1)), self.right

    def distance(self, other: "Placed") -> float:
        return math.hypot(self.right - other.right, self.out - other.out)

    def overlaps(self, other: "Placed") -> bool:
        return self.side == other.side and self.distance(other) < _OVERLAPPING

    def of(self, tracked: Tracked) -> "Placed":
        return replace(self, tracked=tracked)


@dataclass(frozen=True)
class Scene:
    """`rest` lies flat, and is no discard. Without a `table` there are none. `size` is the frame's."""

    ground: Ground
    size: tuple[int, int]
    rest: list[Tracked]
    table: Tabletop | None = None
    discards: list[Placed] = field(default_factory=list)
    shuffling: bool = False


def lying_flat(tiles: Sequence[Tracked], ground: Ground) -> list[Tracked]:
    areas = np.abs(np.linalg.det(ground.sides([each.face for each in tiles])))
    return [each for each, area in zip(tiles, areas, strict=True) if area > _LEAST_AREA]


def _squared(tiles: Sequence[Tracked], ground: Ground) -> list[Tracked]:
    """A print can mislead as to which way a tile lies. On a known table, its proportions do not."""
    across, along = np.linalg.norm(ground.sides([each.face for each in tiles]), axis=2).T
    return [
        replace(each, face=each.face.crosswise) if turned else each
        for each, turned in zip(tiles, across > _PLAINLY_LONGER * along, strict=True)
    ]


def place(tiles: Sequence[Tracked], table: Tabletop) -> list[Placed]:
    """Each at the side for which it lies upright, unless it is in a player's right-hand corner."""
    right, out, turn = table.from_sides([each.face for each in tiles])
    cornered = (right > _CORNER) & (out > _CORNER)
    sides = np.where(cornered, np.inf, np.where(turn < 45, out, -np.inf)).argmax(axis=0).tolist()
    return [
        Placed(each, side, *(float(values[side, n]) for values in (right, out, turn)))
        for n, (each, side) in enumerate(zip(tiles, sides, strict=True))
    ]


def sort_tiles(tiles: Sequence[Tracked], table: Tabletop, size: tuple[int, int]) -> Scene:
    on_it = list(compress(tiles, table.how_far_out([each.face for each in tiles]) < _OFF_THE_TABLE))
    flat = _squared(lying_flat(on_it, table.ground), table.ground)
    faces = [each.face for each in flat]
    right, out, turn = table.from_sides(faces)
    presence = np.array([face.presence for face in faces])
    sides = table.ground.sides(faces)
    too_large, lengths = np.abs(np.linalg.det(sides)) > _MOST_AREA, np.linalg.norm(sides, axis=2)
    backs = (presence > 0.5) & (np.array([face.face_up for face in faces]) < PLAIN_BACK)
    # An automatic table's display may pass for a few doubtful tiles.
    discards, rest, strays = [], [], np.count_nonzero((presence > 0.8) & table.in_the_middle(faces))
    for n, (tracked, side) in enumerate(zip(flat, table.pond_of(faces), strict=True)):
        if side is None or too_large[n]:
            rest.append(tracked)
            continue
        in_line = backs & (np.abs(right - right[:, n, None]) < _WALL_STEP)
        in_line &= (np.abs(out - out[:, n, None]) < _WALL_SWAY) & (out > _NEAREST_WALL)
        # One back alone may be a white dragon.
        if in_line[turn[:, n] < 45].any(axis=0).sum() > 1:
            rest.append(tracked)
        elif tracked.face.presence > 0.3:
            # A back here is a white dragon, unless there are many.
            strays += backs[n]
            width = lengths[n, int(turn[side, n] > 45)]
            discards.append(
                Placed(tracked, side, *map(float, (right[side, n], out[side, n], turn[side, n], width)))
            )
    discards, apart = _in_their_rows(discards)
    discards = [replace(each, step=_step(each, discards)) for each in discards]
    return Scene(table.ground, size, rest + apart, table, discards, shuffling=bool(strays >= _DISARRAY))


def _step(tile: Placed, discards: list[Placed]) -> float:
    in_its_row = (o for o in discards if o.side == tile.side and abs(o.out - tile.out) < _SAME_ROW)
    beside = (abs(o.right - tile.right) for o in in_its_row if o.tracked.face_up and not o.overlaps(tile))
    return min(beside, default=math.inf)


def _in_their_rows(found: list[Placed]) -> tuple[list[Placed], list[Tracked]]:
    """A row runs on past six only without a break, and a third row lies against the second.

    What lies there otherwise is a hand that was pushed forward, or a wall.
    """
    discards, apart = list[Placed](), []
    for each in sorted(found, key=lambda each: each.right):
        steps = [(each.right - o.right, each.out - o.out) for o in discards if o.side == each.side]
        follows = any(across < _ROW_STEP and abs(out) < _SAME_ROW for across, out in steps)
        before = (each.out - other.out for other in found if other.side == each.side)
        backed = each.out < _THIRD_ROW or any(_SAME_ROW < out < _NEXT_ROW for out in before)
        if follows or (backed and each.right < _END_OF_SIX):
            discards.append(each)
        else:
            apart.append(each.tracked)
    return discards, apart
