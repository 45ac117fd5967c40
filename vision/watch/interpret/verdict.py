"""How a hand was won, from the events before it was laid down."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from paiyomi.scoring import MeldKind, Tile, is_complete, parse_tiles, waits
from paiyomi.scoring.tiles import count_kinds
from paiyomi.vision.doubt.doubts import likely_tiles
from paiyomi.vision.geometry.faces import BACK, TILES, outline_of
from paiyomi.vision.question import Ask, Question
from paiyomi.vision.reading import Reading
from paiyomi.vision.watch.interpret.circumstances import flags_of, furiten_of, norths_of
from paiyomi.vision.watch.interpret.events import UNSEEN, Did, Event, in_riichi, next_side, sticks_due
from paiyomi.vision.watch.report import SIDES, SeenHand

# The discarder's arm may hide the tile until this many seconds after the hand seems to have come down.
_LATE_DISCARD, _LATE_GLIMPSE = 7.0, 3.5
# Two discards that came closer together than this, in seconds, may have come in either order.
_TOO_CLOSE = 0.35
# The classifier's word that the newest discard needs: to be the winning tile, and to be asked about.
_SURE_OF_DISCARD, _WORTH_ASKING = 0.9, 0.15


def _waits(tiles: Sequence[Tile]) -> tuple[int, ...]:
    counts = count_kinds(tiles)
    return waits(counts, four_alike=True) if max(counts) <= 4 else ()


def until(events: Sequence[Event], when: float) -> list[Event]:
    """Those of the play, which ended at `when`. What is turned up or tidied afterwards is no move."""
    kept = []
    for each in events:
        grace = _LATE_GLIMPSE if each.doubtful else _LATE_DISCARD
        late = each.is_discard and each.in_turn and each.time <= when + grace
        if each.time <= when or late:
            kept.append(each)
    return kept


def judge(
    reading: Reading, side: int, events: Sequence[Event], *, after_tsumo: bool, three_players: bool
) -> SeenHand:
    """`events` are those of the play. Without any, the table's sides are not known."""
    shown = SeenHand(side=SIDES[side], reading=reading, outcome="other")
    row, count = reading.row, len(reading.row) + 3 * len(reading.melds)
    moves = [each for each in events if each.is_move]
    if count == 14 and moves and moves[-1].side == side and moves[-1].doubtful and moves[-1].gone:
        # The player's fingers, on their way to the wall.
        events, moves = [each for each in events if each is not moves[-1]], moves[:-1]
    if count == 13 and _waits(row):
        last = _newest(moves)
        others = [] if after_tsumo else [each for each in last if each.side != side]
        shown = _on_a_discard(replace(shown, outcome="waiting"), others, certain=len(last) == 1)
        if not shown.wins:
            shown = replace(shown, waits=tuple(map(Tile, _waits(row))))
    elif count == 14 and max(counts := count_kinds(row)) <= 4 and is_complete(counts, four_alike=True):
        shown = _with_fourteen(replace(shown, outcome="win"), side, moves, three_players)
    if not events:
        return shown

    closed = all(meld.kind is MeldKind.CLOSED_KAN for meld in reading.melds)
    due = sticks_due(moves, last_tile_passed=shown.outcome != "ron") | ({} if closed else {side: False})
    shown = replace(
        shown,
        riichi=in_riichi(moves, side) if closed else False,
        riichi_sides=tuple(SIDES[each] for each in due if due[each]),
        riichi_doubts=tuple(SIDES[each] for each in due if due[each] is None),
    )
    return _with_circumstances(shown, side, events, three_players) if shown.wins else shown


def _with_circumstances(shown: SeenHand, side: int, events: Sequence[Event], three_players: bool) -> SeenHand:
    flags = flags_of(shown, side, events, three_players)
    shown = replace(
        shown,
        flags=tuple(name for name, holds in flags.items() if holds),
        may_be=tuple(name for name, holds in flags.items() if holds is None),
        norths=norths_of(side, events) if three_players else None,
    )
    if shown.reading.win is None:
        return shown
    row = list(shown.reading.row)
    row.remove(shown.reading.win)
    return replace(shown, furiten=furiten_of(shown, side, _waits(row), events))


def _newest(moves: Sequence[Event]) -> list[Event]:
    """The tile that a ron would be on, or each that could be it."""
    offered = [each for each in moves if each.is_discard or each.did is Did.ADDED_KAN]
    if not offered:
        return []
    together = [each for each in offered if each.time >= offered[-1].time - _TOO_CLOSE]
    if all(each.in_turn for each in together):
        return offered[-1:]
    # Only the end of a pond can be the newest.
    return list({each.side: each for each in together}.values())


def _on_a_discard(shown: SeenHand, last: list[Event], *, certain: bool) -> SeenHand:
    """Thirteen tiles win only on the newest discard, or on a tile that is added to a pon."""
    reading, wanted = shown.reading, _waits(shown.reading.row)
    fitting = np.array([tile.kind in wanted for tile in TILES])
    offers = [(each, each.face, each.face.chances[:BACK] * fitting) for each in last if each.face]
    offers = [each for each in offers if each[2].sum() > _WORTH_ASKING]
    if not offers:
        return shown
    discard, face, chances = offers[0]
    if not certain or discard.time == UNSEEN or chances.sum() < 0.5:
        tiles = (str(TILES[int(each.argmax())]) for _, _, each in offers)
        question = Question(Ask.RON, tuple(dict.fromkeys(tiles)))
        return replace(shown, reading=replace(reading, questions=(*reading.questions, question)))
    tile = TILES[int(chances.argmax())]
    reading = replace(_without_a_fourteenth(reading, wanted), row=(*reading.row, tile), win=tile)
    if chances.max() < _SURE_OF_DISCARD:
        choices = tuple(map(str, dict.fromkeys([tile, *likely_tiles(face)])))
        question = Question(Ask.TILE, choices, "row", len(reading.row) - 1, outline_of(face.corners))
        reading = replace(reading, status="check", questions=(question, *reading.questions))
    return replace(shown, reading=reading, outcome="ron", payer=SIDES[discard.side])


def _without_a_fourteenth(reading: Reading, wanted: Sequence[int]) -> Reading:
    """A discard completes it, so no tile is out of view, and a stray one matters only if it wins too."""

    def is_settled(question: Question) -> bool:
        if question.code is Ask.BELONGS:
            return parse_tiles(question.choices[0])[0].kind not in wanted
        return question.code is Ask.CUT_OFF

    questions = tuple(each for each in reading.questions if not is_settled(each))
    return replace(reading, status=reading.status if questions else "sure", questions=questions)


def _with_fourteen(shown: SeenHand, side: int, moves: Sequence[Event], three_players: bool) -> SeenHand:
    """Tsumo if it was the owner's turn. Some winners by ron carry the discard over to their hand."""
    if not moves or moves[-1].time == UNSEEN:
        return shown
    last, reading = moves[-1], shown.reading
    if last.side == side:
        return replace(shown, outcome="tsumo") if last.is_kan or last.did is Did.NORTH else shown
    if _newest(moves) != [last]:
        return shown
    if last.gone:
        if last.tile not in reading.row or reading.win not in (None, last.tile):
            return shown
        questions = tuple(each for each in reading.questions if each.code is not Ask.WIN)
        reading = replace(reading, win=last.tile, questions=questions)
        return replace(shown, reading=reading, outcome="ron", payer=SIDES[last.side])
    if reading.win and reading.win.kind == last.tile.kind:
        # It could have been a ron, and the fourteenth tile an ura, or that discard carried over unseen.
        return shown
    seated = {each.side for each in moves} | {side} if three_players else range(4)
    return (
        replace(shown, outcome="tsumo") if last.is_discard and next_side(last.side, seated) == side else shown
    )
