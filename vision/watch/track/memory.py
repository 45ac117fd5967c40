"""The tiles on the table over time: each with the evidence of several looks, and when it came and went."""

import math
from collections import deque
from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from paiyomi.models.outline import Floats
from paiyomi.scoring import Tile
from paiyomi.scoring.tiles import WHITE
from paiyomi.vision.geometry.faces import Face
from paiyomi.vision.watch.capture.motion import Motion, Patch
from paiyomi.vision.watch.track.eye import Region
from paiyomi.vision.watch.track.ground import mapped_by

_LOOKS_POOLED = 6
_VERY_SAME_PLACE, _SAME_PLACE, _OVERLAPPING, _NUDGED = 0.25, 0.45, 0.7, 1.2  # tile widths
# The chance that two looks show the same tile, under which they do not.
_ANOTHER_TILE, _SAME_TILE = 0.1, 0.6
_LEAST_PRESENCE, _IMAGINED = 0.04, 0.25
# A tile that is back within this many seconds was only hidden.
_HIDDEN_FOR = 12.0
_MOST_GONE = 250


@dataclass(frozen=True, eq=False)
class Tracked:
    """`came` is minus infinity for a tile that was always there, and `went` infinity while it still is.

    `taken` says that the cloth shows again where it lay, so it is not merely under an arm.
    `id` stays the same from look to look, while `face` is pooled anew.
    """

    id: int
    face: Face
    came: float = -math.inf
    went: float = math.inf
    taken: bool = False
    looks: int = 1

    @property
    def present(self) -> bool:
        return self.went == math.inf

    @property
    def tile(self) -> Tile:
        """The likeliest, if it lies face up."""
        return self.face.likeliest

    @property
    def face_up(self) -> bool:
        return self.face.presence > 0.5 and self.face.face_up > 0.5

    @property
    def printed(self) -> bool:
        """Unlike a white dragon, it cannot be a pale back."""
        return self.face_up and self.tile.kind != WHITE


class _Track:
    def __init__(self, id: int, time: float, face: Face, motion: Motion, after: float) -> None:
        self.looks = deque([face], _LOOKS_POOLED)
        self.seen, self.patch = time, motion.patch(face)
        came, self.before = motion.arrival(self.patch, after)
        self.tracked = Tracked(id, face, came)

    def add(self, time: float, face: Face, patch: Patch) -> None:
        self.looks.append(face)
        self.seen, self.patch = time, patch
        self.tracked = Tracked(
            self.tracked.id, _pooled(list(self.looks)), self.tracked.came, looks=len(self.looks)
        )


def _pooled(looks: list[Face]) -> Face:
    """Means, and not products: looks at one still tile are far from independent."""
    weights = np.array([face.presence for face in looks]) + 1e-9
    across = np.array([face.axes[0] / math.hypot(*face.axes[0]) for face in looks])
    # The newest outline among those that most looks agree with about which way the tile lies.
    votes = (np.abs(across @ across.T) > 0.85) @ weights + np.arange(len(looks)) * 1e-6
    chances = np.average([face.chances for face in looks], axis=0, weights=weights)
    return Face(looks[int(votes.argmax())].corners, chances, float(weights.mean()))


class Memory:
    def __init__(self) -> None:
        self._tracks: list[_Track] = []
        self._ids = count()

    @property
    def tiles(self) -> list[Tracked]:
        """Faces that have gone too."""
        return [track.tracked for track in self._tracks]

    def add_look(self, time: float, faces: list[Face], region: Region, motion: Motion) -> None:
        """`faces` are all that `region` holds. Where it moves, nothing is believed or forgotten."""
        fresh = [face for face in faces if motion.rests(face)]
        unseen = [track for track in self._tracks if track.tracked.went > time - _HIDDEN_FOR]
        for reach in (_SAME_PLACE, _NUDGED):
            for track, face in _pairs(unseen, fresh, reach):
                if track in unseen and face in fresh and _is_same(track, face, motion, reach):
                    if reach == _NUDGED:
                        track.looks.clear()
                    track.add(time, face, motion.patch(face))
                    unseen.remove(track)
                    fresh.remove(face)

        # Two tracks of one tile would take turns to be seen, and count as two discards.
        matched = [track.tracked.face for track in self._tracks if track.seen == time]
        twins = {track for track, _ in _pairs(unseen, matched, _SAME_PLACE) if track.tracked.present}
        self._tracks, unseen = (
            [each for each in some if each not in twins] for some in (self._tracks, unseen)
        )

        replaced = _pairs(unseen, fresh, _OVERLAPPING)
        for track, looked_at in zip(unseen, region.has([each.tracked.face for each in unseen]), strict=True):
            gave_way = any(old is track for old, _ in replaced)
            if gave_way or looked_at:
                self._miss(time, track, motion, replaced=gave_way)
        for face in fresh:
            olds = [old for old, new in replaced if new is face]
            after = max(
                (old.tracked.went if old.tracked.taken else old.seen for old in olds), default=-math.inf
            )
            self._tracks.append(_Track(next(self._ids), time, face, motion, after))

        real = [track for track in self._tracks if track.tracked.face.presence >= _LEAST_PRESENCE]
        # A back that has gone tells nothing.
        gone = [
            track
            for track in real
            if not track.tracked.present and track.tracked.face.face_up > _ANOTHER_TILE
        ]
        gone.sort(key=lambda track: track.tracked.went)
        self._tracks = gone[-_MOST_GONE:] + [track for track in real if track.tracked.present]

    def move(self, shift: Floats, motion: Motion) -> None:
        """The camera was knocked, and `motion` has begun anew. How the tiles that had gone looked is lost."""
        self._tracks = [track for track in self._tracks if track.tracked.present]
        for track in self._tracks:
            face = replace(track.tracked.face, corners=mapped_by(shift, track.tracked.face.corners))
            track.looks, track.tracked = deque([face], _LOOKS_POOLED), replace(track.tracked, face=face)
            track.patch, track.before = motion.patch(face), None

    @staticmethod
    def _miss(time: float, track: _Track, motion: Motion, *, replaced: bool) -> None:
        tracked = track.tracked
        if not motion.rests(tracked.face):
            return
        if not replaced and track.patch.matches(motion.small):
            # It looks as it did, so the detector has overlooked it, or had imagined it.
            track.add(time, replace(tracked.face, presence=0), track.patch)
        else:
            taken = tracked.taken or (track.before is not None and track.before.matches(motion.small))
            track.tracked = replace(tracked, went=min(tracked.went, time), taken=taken)


def _pairs(tracks: list[_Track], faces: list[Face], reach: float) -> list[tuple[_Track, Face]]:
    """Those within `reach` tile widths of each other: tiles still present first, and then the nearest.

    Of two in the very same place the older comes first, since it knows when the tile came.
    """
    if not tracks or not faces:
        return []
    old, new = np.array([track.tracked.face.centre for track in tracks]), np.array([f.centre for f in faces])
    apart = np.linalg.norm(old[:, None] - new, axis=2) / np.sqrt([face.area for face in faces])
    near = sorted(
        np.argwhere(apart < reach).tolist(),
        key=lambda p: (not tracks[p[0]].tracked.present, max(apart[*p], _VERY_SAME_PLACE), p[0]),
    )
    return [(tracks[a], faces[b]) for a, b in near]


def _is_same(track: _Track, face: Face, motion: Motion, reach: float) -> bool:
    old = track.tracked.face
    if track.tracked.taken:
        # It was called, and another of its kind has been discarded in its place.
        return False
    untouched = track.tracked.present and motion.moved_at(old) <= track.seen
    likeness, like_size = float(old.chances @ face.chances), abs(math.log(old.area / face.area)) < 0.35
    if old.presence < _IMAGINED:
        # A tile may be laid just where one like it had been imagined.
        likeness = 0
    if reach == _NUDGED:
        # If its place looks as it did, this is another of its kind that was laid beside it.
        left = not untouched and not track.patch.matches(motion.small)
        return track.tracked.present and left and like_size and likeness > _SAME_TILE
    doubtful = min(old.clarity, face.clarity) < _SAME_TILE
    unchanged = doubtful and track.patch.matches(motion.small)
    return untouched or unchanged or (like_size and likeness > _ANOTHER_TILE)
