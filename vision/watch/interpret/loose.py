"""Sorts what lies face up beyond the discards into melds, indicators and norths."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from paiyomi.scoring import Meld
from paiyomi.scoring.tiles import NORTH
from paiyomi.vision.geometry.lines import find_lines
from paiyomi.vision.geometry.plan import Plan
from paiyomi.vision.layout.sets import LaidSet, find_sets
from paiyomi.vision.layout.walls import runs_on_walls
from paiyomi.vision.layout.weights import shipped_weights
from paiyomi.vision.watch.track.memory import Tracked
from paiyomi.vision.watch.track.scene import Placed, place
from paiyomi.vision.watch.track.tabletop import Tabletop

_PLAINLY_A_MELD = 3.5  # a cost
_BACKS_THAT_MATTER = 5.0  # tile widths from a face
_ONE_WALL = 7.5  # tile widths between its tiles, at most
_FURTHEST_WALL = 15.5  # tile widths from the middle
_CLEAR_NORTH, _CLEAR_BLANK = 0.7, 0.8


@dataclass(frozen=True)
class LaidMeld:
    """An `added` kan has its fourth tile last."""

    side: int
    meld: Meld
    tiles: tuple[Tracked, ...]
    added: bool


@dataclass(frozen=True)
class Loose:
    melds: list[LaidMeld] = field(default_factory=list)
    indicators: list[Placed] = field(default_factory=list)
    norths: list[Placed] = field(default_factory=list)


def sort_loose(
    tiles: Sequence[Tracked], table: Tabletop, size: tuple[int, int], *, norths_aside: bool
) -> Loose:
    """`tiles` lie flat, and belong to no pond and to no hand that is down.

    With `norths_aside`, three of them together are no pon.
    """
    up = np.array([each.face_up for each in tiles], bool)
    if not up.any():
        return Loose()
    places = table.ground.place(np.array([each.face.centre for each in tiles]))
    apart = np.linalg.norm(places[:, None] - places, axis=2)
    near = apart[:, up].min(axis=1) < _BACKS_THAT_MATTER
    tiles = [each for each, kept in zip(tiles, near, strict=True) if kept]
    plan, placed = Plan([each.face for each in tiles], size), place(tiles, table)

    sets = [
        each for each in _melds(plan) if not (norths_aside and each.namings[0].meld.tiles[0].kind == NORTH)
    ]
    free = np.ones(len(tiles), bool)
    free[[index for laid in sets for index in laid.members]] = False
    # Glare can whiten any back of a wall.
    white = plan.blank & (plan.presence * plan.chances.max(axis=1) < _CLEAR_BLANK)
    # So can pale plastic, but a set has only four white dragons.
    blanks = free & plan.shown & plan.blank
    white |= blanks & ((apart[near][:, near][:, blanks] < _ONE_WALL).sum(axis=1) > 4)
    runs = runs_on_walls(plan, free & plan.shown & ~white, free & (plan.backs | (plan.shown & white)))
    # Further out, backs are those of a standing hand, and what lies by them is sticks or the rim.
    within = table.how_far_out(plan.faces) < _FURTHEST_WALL
    walled = sorted({index for run in runs for index in run.members if within[index]})
    free[walled] = False
    norths = free & (plan.presence * plan.kind_chances[:, NORTH] > _CLEAR_NORTH)
    return Loose(
        [_laid(each, tiles, placed) for each in sets],
        [placed[index] for index in walled],
        [placed[index] for index in np.flatnonzero(norths)],
    )


def _melds(plan: Plan) -> list[LaidSet]:
    """A kan goes before the pon that is part of it."""
    found = [
        laid
        for laid in find_sets(plan, find_lines(plan), shipped_weights())
        if laid.least_cost < _PLAINLY_A_MELD and _lies_as_a_meld(plan, laid)
    ]
    chosen = list[LaidSet]()
    for laid in sorted(found, key=lambda laid: (-len(laid.members), laid.least_cost)):
        if all(set(laid.members).isdisjoint(other.members) for other in chosen):
            chosen.append(laid)
    return chosen


def _lies_as_a_meld(plan: Plan, laid: LaidSet) -> bool:
    """Two like indicators on a wall would pass for a closed kan, and pale backs for white dragons."""
    members, blanks = list(laid.members), plan.backs | (plan.shown & plan.blank)
    white = blanks[members].all()
    blanks[members] = False
    touching = int((plan.touching[members].any(axis=0) & blanks).sum())
    if white and touching:
        return False
    return laid.called is not None or (None in laid.namings[0].tiles and touching < 2)


def _laid(laid: LaidSet, tiles: Sequence[Tracked], placed: Sequence[Placed]) -> LaidMeld:
    upright = next(
        n for n, tile in zip(laid.members, laid.namings[0].tiles, strict=True) if tile and n != laid.called
    )
    fourth = [n for n in laid.members[3:] if n != laid.called]
    added = laid.called is not None and any(_parallel(tiles[laid.called], tiles[n]) for n in fourth)
    return LaidMeld(placed[upright].side, laid.namings[0].meld, tuple(tiles[n] for n in laid.members), added)


def _parallel(one: Tracked, other: Tracked) -> bool:
    a, b = (each.face.axes[0] / np.hypot(*each.face.axes[0]) for each in (one, other))
    return bool(abs(a @ b) > 0.7)
