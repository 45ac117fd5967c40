"""What happens in a hand, and what follows from it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from paiyomi.scoring import Meld, Tile
from paiyomi.scoring.tiles import ORPHANS
from paiyomi.vision.geometry.faces import Face

# The time of whatever was on the table before the camera saw it.
UNSEEN = -math.inf
# Draws in a hand of four players and of three, replacement tiles included.
DRAWS = {False: 70, True: 55}
_MOVES_TO_KNOW_THE_DEALER = 6


class Did(Enum):
    DEAL = auto()
    DISCARD = auto()
    RIICHI = auto()
    """A discard that lies sideways."""
    CALL = auto()
    """Chi, pon or kan, of another player's discard."""
    CLOSED_KAN = auto()
    ADDED_KAN = auto()
    NORTH = auto()
    INDICATOR = auto()
    SHOW = auto()
    CLEAR = auto()


@dataclass(frozen=True, eq=False)
class Event:
    """`face` is the tile that was put down. A discard that is `askew` may be upright or sideways.

    A tile that is `gone` was called or carried off. A move is `in_turn` if the one before it left the turn
    with its player. Where one is not, the camera has missed something, or imagined a `doubtful` tile.
    """

    did: Did
    time: float
    side: int = -1
    face: Face | None = None
    meld: Meld | None = None
    askew: bool = False
    gone: bool = False
    doubtful: bool = False
    in_turn: bool = False

    @property
    def tile(self) -> Tile:
        assert self.face
        return self.face.likeliest

    @property
    def is_discard(self) -> bool:
        return self.did in (Did.DISCARD, Did.RIICHI)

    @property
    def is_kan(self) -> bool:
        return self.meld is not None and len(self.meld.tiles) == 4

    @property
    def is_move(self) -> bool:
        """Whether a player does it in their turn."""
        return self.did not in (Did.DEAL, Did.INDICATOR, Did.SHOW, Did.CLEAR)


def next_side(side: int, seated: Iterable[int]) -> int:
    return min(seated, key=lambda other: (other - side - 1) % 4)


def due_after(last: Event, seated: Iterable[int]) -> int | None:
    """Whose turn it is, unless someone calls."""
    if last.time == UNSEEN:
        return None
    return next_side(last.side, seated) if last.is_discard else last.side


def missed_a_discard(events: Sequence[Event], side: int) -> bool:
    """Whether the play went straight from the player before to the player after. No call explains it."""
    moves = [each for each in events if each.is_move]
    seated = {each.side for each in moves} | {side}
    return any(
        due_after(last, seated) == side and move.side == next_side(side, seated)
        for last, move in pairwise(moves)
        if not (move.in_turn or last.gone or move.did is Did.CALL)
    )


def dealer_side(events: Sequence[Event]) -> int | None:
    """Whoever moved first, once the moves that follow bear it out."""
    first = [each for each in events if each.is_move][:_MOVES_TO_KNOW_THE_DEALER]
    known = len(first) == _MOVES_TO_KNOW_THE_DEALER and all(each.in_turn for each in first)
    return first[0].side if known else None


def draws_made(events: Iterable[Event]) -> int:
    """Up to the last discard. Each leaves a discard, a kan or a north; a chi or a pon only moves one."""
    return sum((each.is_discard and not each.gone) or each.is_kan or each.did is Did.NORTH for each in events)


def in_riichi(events: Sequence[Event], side: int) -> bool | None:
    """None if a discard is askew or was missed, several lie sideways, or the one that does is doubtful."""
    own = [each for each in events if each.side == side]
    if any(each.did is Did.CALL for each in own):
        return False
    # Fingers come and go. After a sideways tile that is called, the next is laid sideways.
    own = [each for each in own if not (each.doubtful and each.gone)]
    sideways = [each for each in own if each.did is Did.RIICHI]
    if any(not each.doubtful for each in sideways):
        return sum(not each.gone for each in sideways) <= 1 or None
    return None if sideways or any(each.askew for each in own) or missed_a_discard(events, side) else False


def sticks_due(events: Sequence[Event], *, last_tile_passed: bool) -> dict[int, bool | None]:
    """By side. A stick is due only once the sideways tile has passed without dealing in."""
    moves = [each for each in events if each.is_move]
    passed = moves if last_tile_passed else moves[:-1]
    return {side: in_riichi(passed, side) and in_riichi(moves, side) for side in range(4)}


def riichi_sides(events: Sequence[Event], *, last_tile_passed: bool) -> list[int]:
    return [side for side, due in sticks_due(events, last_tile_passed=last_tile_passed).items() if due]


def riichi_borne_out(events: Sequence[Event]) -> list[int]:
    """While play goes on. Fingers at rest on the discards can pass for a sideways tile, until they move."""
    plain = [each for each in events if each.is_move and not each.doubtful and each.time > UNSEEN]

    def has_lasted(riichi: Event) -> bool:
        return sum(each.time > riichi.time for each in plain) >= (1 if riichi.in_turn else 2)

    lasted = {each.side for each in events if each.did is Did.RIICHI and has_lasted(each)}
    return [side for side in riichi_sides(events, last_tile_passed=False) if side in lasted]


def nagashi_sides(events: Sequence[Event]) -> list[int]:
    """Those who have discarded only terminals and honours, and had none of them called."""
    discards = [each for each in events if each.is_discard]
    spoilt = {each.side for each in discards if each.gone or each.tile.kind not in ORPHANS}
    return sorted({each.side for each in discards} - spoilt)
