"""What the events of a hand say of a win: ippatsu, the last tile, furiten and the like.

Each gives None where a gap in the events leaves it open. `events` run up to the winning tile.
"""

from collections.abc import Sequence
from itertools import pairwise

from paiyomi.scoring import MeldKind, Tile
from paiyomi.vision.watch.interpret.events import DRAWS, UNSEEN, Did, Event, draws_made
from paiyomi.vision.watch.report import SeenHand

# With a gap in the events, the count of draws may be out by this many.
MISCOUNT = 3
_PLAINLY = 0.5


def is_whole(events: Sequence[Event]) -> bool:
    """Whether every move from the first was seen. Any that is missed puts a later one out of turn."""
    return all(each.in_turn for each in events if each.is_move)


def flags_of(
    shown: SeenHand, side: int, events: Sequence[Event], three_players: bool
) -> dict[str, bool | None]:
    """By their names in a request."""
    moves = [each for each in events if each.is_move]
    robbed = shown.outcome == "ron" and moves[-1].did is Did.ADDED_KAN
    rinshan = _rinshan(shown, side, moves)
    own = [each for each in moves if each.side == side]
    flags = {
        "rinshan": rinshan,
        "chankan": robbed,
        "last_tile": False if rinshan or robbed else _last_tile(shown, moves, three_players),
        "first_turn": False if own or shown.reading.melds else None,
    }
    if shown.riichi:
        riichi = next(each for each in own if each.did is Did.RIICHI)
        before, since = events[: events.index(riichi)], events[events.index(riichi) + 1 :]
        flags["double_riichi"] = _double_riichi(riichi, before)
        flags["ippatsu"] = _ippatsu(riichi, since[: since.index(moves[-1])] if robbed else since)
    return flags


def _interrupts(event: Event) -> bool:
    return event.is_move and not event.is_discard


def _double_riichi(riichi: Event, before: Sequence[Event]) -> bool | None:
    if any(each.is_discard and each.side == riichi.side for each in before):
        return False
    return not any(map(_interrupts, before)) if is_whole([*before, riichi]) else None


def _ippatsu(riichi: Event, since: Sequence[Event]) -> bool | None:
    if any(each.is_discard and each.side == riichi.side for each in since):
        return False
    if riichi.time == UNSEEN or not is_whole(since):
        return None
    if any(map(_interrupts, since)):
        return False
    # A discard that has gone, or a new indicator, may be all that was seen of a call.
    moves = [each for each in since if each.is_move]
    unexplained = any(each.gone for each in moves[:-1]) or any(each.did is Did.INDICATOR for each in since)
    return None if unexplained else True


def _rinshan(shown: SeenHand, side: int, moves: Sequence[Event]) -> bool | None:
    kans = sum(len(meld.tiles) == 4 for meld in shown.reading.melds)
    own = [each for each in moves if each.side == side and (each.is_kan or each.did is Did.NORTH)]
    if shown.outcome == "ron" or not (kans or own):
        return False
    if shown.outcome != "tsumo" or sum(each.is_kan for each in own) != kans or not moves[-1].in_turn:
        return None
    return moves[-1] in own


def _last_tile(shown: SeenHand, moves: Sequence[Event], three_players: bool) -> bool | None:
    # The winning tile was drawn too, whether it is a tsumo or has been carried off.
    left = DRAWS[three_players] - draws_made(moves) - (shown.outcome != "ron" or moves[-1].gone)
    if left > MISCOUNT:
        return False
    return left == 0 if is_whole(moves) and shown.outcome != "win" and left >= 0 else None


def norths_of(side: int, events: Sequence[Event]) -> int | None:
    """A north comes in its owner's turn, who then moves again. With neither, it may be anyone's, or none."""
    moves = [each for each in events if each.is_move]
    norths = [each for each in moves if each.did is Did.NORTH]
    followed = [each for each, after in pairwise(moves) if after.side == each.side]
    astray = (not (each.in_turn or each.time == UNSEEN or each in followed) for each in norths)
    if any(astray) or any(each.gone for each in norths) or len(norths) > 4:
        return None
    return sum(each.side == side for each in norths)


def furiten_of(shown: SeenHand, side: int, waits: Sequence[int], events: Sequence[Event]) -> tuple[Tile, ...]:
    """The waits that the winner discarded, or let pass since their last discard or their riichi.

    Some clubs bar an open hand's tsumo too, within the same go-round.
    """
    moves = [each for each in events if each.is_move][: -1 if shown.outcome == "ron" else None]
    discards = [each for each in moves if each.is_discard]
    own = [each for each in discards if each.side == side]
    marks = [each for each in own if shown.riichi and each.did is Did.RIICHI][:1] or own[-1:]
    since = discards[discards.index(marks[0]) :] if marks else discards
    passed = [each for each in since if each.time > UNSEEN]
    if shown.outcome == "tsumo":
        closed = all(meld.kind is MeldKind.CLOSED_KAN for meld in shown.reading.melds)
        own, passed = [], [] if closed or "rinshan" in shown.flags else passed
    clear = (each.tile for each in own + passed if each.face and each.face.presence > _PLAINLY)
    return tuple(dict.fromkeys(tile for tile in clear if tile.kind in waits))
