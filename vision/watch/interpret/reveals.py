"""The hands that lie open in a scene, each read as in a photo and given its side."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from paiyomi.vision.doubt.conclusion import read_hand
from paiyomi.vision.geometry.faces import Face
from paiyomi.vision.geometry.plan import Plan
from paiyomi.vision.layout.context import Context
from paiyomi.vision.layout.finding import Finding, find
from paiyomi.vision.question import Ask
from paiyomi.vision.reading import Reading, Role
from paiyomi.vision.watch.interpret.events import UNSEEN
from paiyomi.vision.watch.report import Objection
from paiyomi.vision.watch.track.memory import Tracked
from paiyomi.vision.watch.track.scene import Scene

_MOST_TRIES, _READINGS_KEPT = 5, 16
# Four closed kans and a last tile show this many faces, and four added kans leave nearly as few upright.
_FEWEST_FACES, _FEWEST_UPRIGHT = 9, 7
# In tile widths. A hand lies beyond the discards, and its faces are as long as flat ones.
_NEAREST_HAND, _NEAREST_MELD = 7.0, 4.0
_FLAT_LENGTH, _MOST_SKEW = (1.12, 1.65), 0.2
# A standing face turned to a low camera hides more of the table than a flat one covers.
_LARGEST_FLAT_AREA = 1.95
# A row that this many other tiles touch is part of a heap.
_TOUCHING, _MOST_TOUCHING = 1.65, 3
_SHORT_ROW, _ROW_OFF_MELDS = 5, 4.0
_ENOUGH_AHEAD = 8
# A striped cloth can pass for bamboo, but not as plainly as this.
_PLAIN, _FAINT = 0.85, 0.3
_BLANKS_THAT_MATTER = 3.5  # tile widths from a clear face
# In seconds: a winning tile is laid at most so long before its row, and indicators at least so long after.
_LAID_WITHIN, _FETCHED_AFTER = 20.0, 1.5
_CONCEALED: tuple[Role, ...] = ("row", "win")


@dataclass(frozen=True)
class Reveal:
    """`reading` has no indicators yet: which they are depends on when play ended.

    One with an `objection` reads as a hand, but does not lie as one that is shown.
    """

    side: int
    reading: Reading
    finding: Finding
    row: list[Tracked]
    melds: list[Tracked]
    objection: Objection | None = None

    @property
    def count(self) -> int:
        """Tiles, with a kan as three."""
        return len(self.reading.row) + 3 * len(self.reading.melds)

    @property
    def came(self) -> float:
        return _came(self.row)


@dataclass(frozen=True)
class _Read:
    """`ids` are those of the tracked tiles, in the order of the faces that were read."""

    finding: Finding
    reading: Reading
    ids: list[int]

    def ids_of(self, *roles: Role) -> list[int]:
        return [self.ids[seen.face] for seen in self.reading.sightings if seen.role in roles]

    @property
    def disputed(self) -> list[int]:
        """Those that may or may not belong to the hand."""
        asked = [each.corners for each in self.reading.questions if each.code is Ask.BELONGS]
        return [self.ids[seen.face] for seen in self.reading.sightings if seen.corners in asked]


class Readings:
    """Reads tiles, but not again while the same faces lie face up. It is slowest where there is no hand."""

    def __init__(self) -> None:
        self._known: dict[tuple[frozenset[Face], bool], _Read | None] = {}

    def __call__(self, tiles: list[Tracked], size: tuple[int, int], context: Context) -> _Read | None:
        key = frozenset(each.face for each in tiles if each.face_up), context.three_players
        ids = [each.id for each in tiles]
        # A closed kan's backs, and a faint shape that is disputed, count too. One may have gone since.
        read = self._known.get(key)
        stale = read and not {*read.ids_of("row", "win", "meld"), *read.disputed} <= set(ids)
        if stale or key not in self._known:
            finding = find(Plan([each.face for each in tiles], size), context)
            read = _Read(finding, read_hand(finding), ids) if finding.has_hand else None
        self._known.pop(key, None)
        self._known = dict([*self._known.items(), (key, read)][-_READINGS_KEPT:])
        return read


def find_reveals(scene: Scene, readings: Readings, *, three_players: bool) -> Iterator[Reveal]:
    context = Context(three_players=three_players, every_hand=True)
    if scene.shuffling:
        return
    if scene.table is None:
        yield from _among(scene.rest, scene, context, readings)
        return
    x, y = scene.ground.pixels(scene.table.middle).tolist()
    context = replace(context, middle=(x, y))
    _, out, turn = scene.table.from_sides([each.face for each in scene.rest])
    for side in range(4):
        near = [each for n, each in enumerate(scene.rest) if out[side, n] > _NEAREST_MELD]
        upright = (out[side] > _NEAREST_HAND) & (turn[side] < 45)
        if _faces_among(compress(scene.rest, upright)) < _FEWEST_UPRIGHT:
            continue
        for reveal in (each for each in _among(near, scene, context, readings) if each.side == side):
            yield reveal
            if not reveal.objection:
                break


def _among(left: list[Tracked], scene: Scene, context: Context, readings: Readings) -> Iterator[Reveal]:
    size, left = scene.size, _without_far_blanks(scene, left)
    by_id = {each.id: each for each in left}
    for _ in range(_MOST_TRIES):
        if _faces_among(left) < _FEWEST_FACES or not (read := readings(left, size, context)):
            return
        row, win, melds = (
            [by_id[id] for id in read.ids_of(*roles)] for roles in (_CONCEALED, ("win",), ("meld",))
        )
        disputed = [by_id[id] for id in read.disputed]
        # A clear tile whose coming was missed gets the benefit of the doubt, if the hand is sure with it.
        sure = read.reading.status == "sure"
        trusted = [each for each in win if sure and each.face_up and each.came == UNSEEN]
        old = _there_long_before([each for each in win + disputed if each not in trusted], row)
        if stray := old or _fetched_with_another(scene, win + disputed, row, melds):
            left = [each for each in left if each is not stray]
            continue
        left = [each for each in left if each not in row + melds]
        around = (each for each in scene.rest if each not in row + melds)
        others = [each.face for each in around if each.face.presence > _PLAIN]
        faces = [each.face for each in row]
        reveal = Reveal(_side(scene, faces, others, size), read.reading, read.finding, row, melds)
        checks: dict[Objection, bool] = {
            "standing": _lies_flat(scene, faces),
            "crowded": _lies_alone(scene, faces, others),
            "among_discards": _is_at_the_edge(scene, reveal),
        }
        yield replace(reveal, objection=next((name for name, passed in checks.items() if not passed), None))


def _without_far_blanks(scene: Scene, tiles: list[Tracked]) -> list[Tracked]:
    """Walls, a dark rim and shadows make long lines of blanks, among which the search takes seconds."""
    places = scene.ground.place(np.array([each.face.centre for each in tiles]).reshape(-1, 2))
    clear = [each.face_up and each.face.clarity > _PLAIN for each in tiles]
    apart = np.linalg.norm(places[:, None] - places[clear], axis=2).min(axis=1, initial=math.inf)
    return [
        each
        for each, distance in zip(tiles, apart, strict=True)
        if each.printed or (distance < _BLANKS_THAT_MATTER and each.face.presence > _FAINT)
    ]


def _faces_among(tiles: Iterable[Tracked]) -> int:
    """Pale backs and the tops of standing tiles pass for white dragons, of which a hand has four at most."""
    printed = [each.printed for each in tiles if each.face_up]
    return sum(printed) + min(printed.count(False), 4)


def _came(row: list[Tracked]) -> float:
    return float(np.quantile([each.came for each in row], 0.5, method="higher"))


def _there_long_before(tiles: list[Tracked], row: list[Tracked]) -> Tracked | None:
    """A tile that lay there long before the row is not the one that it won on."""
    return next((each for each in tiles if each.came + _LAID_WITHIN < _came(row)), None)


def _fetched_with_another(
    scene: Scene, tiles: list[Tracked], row: list[Tracked], melds: list[Tracked]
) -> Tracked | None:
    """Dora and ura are brought over side by side after the win, and one may happen to complete the hand."""
    after = _came(row) + _FETCHED_AFTER
    late = [each for each in scene.rest if each.face_up and each.came > after and each not in row + melds]
    fetched = (
        each
        for each in tiles
        if each.came > after and not _lies_alone(scene, [each.face], [o.face for o in late if o is not each])
    )
    return next(fetched, None)


def _side(scene: Scene, row: list[Face], others: list[Face], size: tuple[int, int]) -> int:
    if scene.table:
        _, out, turn = scene.table.from_sides(row)
        return int((np.median(out, axis=1) - 5 * (np.median(turn, axis=1) > 45)).argmax())
    # The rest of the table lies before the owner. Failing that, the frame's middle or its upper part does.
    ahead = np.array([size[0] / 2, size[1] / 3])
    if len(others) >= _ENOUGH_AHEAD:
        ahead = np.median([face.centre for face in others], axis=0)
    x, y = np.mean([face.centre for face in row], axis=0) - ahead
    across = np.median(np.abs([face.axes[0] for face in row]), axis=0)
    return (0 if y > 0 else 2) if across[0] >= across[1] else (1 if x > 0 else 3)


def _lies_flat(scene: Scene, row: list[Face]) -> bool:
    """A camera at a slant can see into the near player's standing hand, which is no one's business."""
    sides = scene.ground.sides(row)
    lengths = np.linalg.norm(sides, axis=2)
    skew = np.abs((sides[:, 0] * sides[:, 1]).sum(axis=1)) / lengths.prod(axis=1)
    shortest, longest = _FLAT_LENGTH
    oblong = shortest < np.median(lengths[:, 1] / lengths[:, 0]) < longest and np.median(skew) < _MOST_SKEW
    return bool(oblong and np.median(lengths.prod(axis=1)) < _LARGEST_FLAT_AREA)


def _lies_alone(scene: Scene, row: list[Face], others: list[Face]) -> bool:
    own, around = (
        scene.ground.place(np.array([face.centre for face in faces]).reshape(-1, 2))
        for faces in (row, others)
    )
    touching = np.linalg.norm(around[:, None] - own, axis=2).min(axis=1, initial=math.inf) < _TOUCHING
    return bool(touching.sum() <= min(_MOST_TOUCHING, len(row) - 1))


def _is_at_the_edge(scene: Scene, reveal: Reveal) -> bool:
    if scene.table is None:
        return True
    row, melds = (
        scene.table.from_sides([each.face for each in part])[1][reveal.side]
        for part in (reveal.row, reveal.melds)
    )
    # Beside several melds, indicators could pass for the few tiles that are in fact still standing.
    astray = len(row) < _SHORT_ROW and np.median(row) < melds.max(initial=0) - _ROW_OFF_MELDS
    return bool(np.median(row) > _NEAREST_HAND and not astray)
