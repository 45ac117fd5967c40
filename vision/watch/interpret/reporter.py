"""When a hand that is down has settled, and when a later look is good enough to replace its report."""

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from paiyomi.scoring import MeldKind, Tile
from paiyomi.scoring.tiles import WHITE
from paiyomi.vision.geometry.faces import Face
from paiyomi.vision.question import About
from paiyomi.vision.watch.capture.motion import Motion
from paiyomi.vision.watch.interpret.call_order import in_order_called
from paiyomi.vision.watch.interpret.circumstances import MISCOUNT
from paiyomi.vision.watch.interpret.events import (
    DRAWS,
    dealer_side,
    draws_made,
    nagashi_sides,
    riichi_borne_out,
    riichi_sides,
)
from paiyomi.vision.watch.interpret.indicator_times import with_dora_and_ura
from paiyomi.vision.watch.interpret.journal import Journal
from paiyomi.vision.watch.interpret.reveals import Reveal
from paiyomi.vision.watch.interpret.verdict import judge, until
from paiyomi.vision.watch.report import SIDES, Course, Report, SeenHand
from paiyomi.vision.watch.track.memory import Tracked
from paiyomi.vision.watch.track.scene import Scene

# Looks that must agree: on a win without a doubt, on any other hand, and on tiles that make no hand.
_LOOKS_IF_SURE, _LOOKS_IN_DOUBT, _LOOKS_IF_SHAPELESS = 2, 3, 6
# Readings at one side that differ in more tiles than this are different hands.
_MOST_MISREAD = 5
# A hand is over when this many new tiles have taken the place of most, or after this many seconds unseen.
_NEW_TILES, _LONGEST_HIDDEN = 12, 30.0
# In seconds. A drawn tile is laid down with the hand, or this soon after it.
_LATEST_TSUMO = 5.0
_WORTH_SEARCHING = 4.0  # seconds after a row came
_BESIDE = (-3, -1.5, 1.5, 3)  # tile widths


@dataclass
class _Hand:
    """A hand that is down. It `came`, was last `seen`, and has since been `missed`, at these times.

    `agreed` is how many looks have shown `draft`.
    """

    came: float
    seen: float
    draft: SeenHand
    missed: float = math.inf
    agreed: int = 0
    evidence: Sequence[Face] = ()
    report: Report | None = None


class Reporter:
    """`course` says how the deal stands."""

    def __init__(self) -> None:
        self._reported, self.course = 0, Course(0)
        self.forget()

    def forget(self) -> None:
        """Only the numbering goes on."""
        self._hands: dict[int, _Hand] = {}
        self._lacking: list[Face] = []
        self.journal, self._over = Journal(), True

    def evidence_wanted(self, looked: float) -> list[Face]:
        """The faces of the hands that the look at that time left undecided."""
        undecided = (hand for hand in self._hands.values() if hand.seen == looked and _is_news(hand))
        return [face for hand in undecided for face in hand.evidence] + self._lacking

    def reports(
        self,
        time: float,
        found: list[Reveal],
        scene: Scene | None,
        tiles: list[Tracked],
        motion: Motion,
        *,
        three_players: bool,
    ) -> list[Report]:
        """What has settled with this look. `tiles` are all that are remembered."""
        reveals = {each.side: each for each in reversed(found) if _may_be_a_hand(each, scene)}
        if scene:
            self.journal.note(time, scene, tiles, list(reveals.values()), three_players=three_players)
        self._follow(time, reveals, tiles)
        down = [tracked for each in reveals.values() for tracked in each.row + each.melds]
        reports = []
        for side, reveal in sorted(reveals.items(), key=lambda pair: pair[1].came):
            assert scene
            came = self._hands[side].came if side in self._hands else reveal.came
            shown = self._judged(reveal, scene, came, down, three_players)
            hand = self._hands.setdefault(side, _Hand(came, time, shown))
            at_rest = all(motion.rests(each.face) for each in reveal.row + reveal.melds)
            hand.agreed = (hand.agreed if _gist(shown) == _gist(hand.draft) else 0) + at_rest
            hand.draft, hand.seen, hand.evidence = shown, time, self._evidence(reveal)
            if _is_news(hand) and hand.agreed >= _looks_needed(shown):
                self._go_on()
                self._reported += hand.report is None
                number = hand.report.number if hand.report else self._reported
                hand.report = Report(number, self.course.deal, time, shown, update=hand.report is not None)
                reports.append(hand.report)
        self._note_course(three_players)
        self._lacking = [face for each in found if self._lacks_a_tile(each, time) for face in _in_line(each)]
        return reports

    def _lacks_a_tile(self, reveal: Reveal, time: float) -> bool:
        """Before the wall runs out, a row is laid down only to win. The detector may have overlooked one."""
        hand = self._hands.get(reveal.side)
        whole = self.course.exhausted or (hand is not None and hand.draft.wins)
        return not (whole or reveal.objection) and time < reveal.came + _WORTH_SEARCHING

    def _follow(self, time: float, reveals: dict[int, Reveal], tiles: list[Tracked]) -> None:
        """A deal is over when the table is cleared or, with no discards in view, when its hands go."""
        journal, reported = self.journal, self._outcomes()
        if journal.cleared and not self.course.cleared:
            self.course, self._hands, self._over = replace(self.course, cleared=True), {}, True
        self._drop_those_over(time, reveals, tiles)
        self._over |= bool(reported) and not self._outcomes() and not journal.events
        if journal.events and not journal.cleared:
            self._go_on()

    def _go_on(self) -> None:
        if self._over:
            self.course, self._over = Course(self.course.deal + 1), False

    def _outcomes(self) -> list[SeenHand]:
        return [hand.report.shown for hand in self._hands.values() if hand.report]

    def _note_course(self, three_players: bool) -> None:
        if self._over:
            return
        ended = min((hand.came for hand in self._hands.values() if hand.report), default=math.inf)
        play = until(self.journal.events, ended)
        # Players who show their hands settle a count that is only near.
        exhausted = DRAWS[three_players] - draws_made(play) <= (MISCOUNT if ended < math.inf else 0)
        declared = riichi_sides(play, last_tile_passed=True) if exhausted else riichi_borne_out(play)
        riichi, nagashi = (
            tuple(SIDES[side] for side in sides) for sides in (declared, nagashi_sides(play) * exhausted)
        )
        dealer = dealer_side(play)
        self.course = Course(
            self.course.deal, None if dealer is None else SIDES[dealer], riichi, exhausted, nagashi
        )

    def _judged(
        self, reveal: Reveal, scene: Scene, came: float, down: list[Tracked], three_players: bool
    ) -> SeenHand:
        # Play ends with the first win.
        when = min(
            [came, *(hand.came for hand in self._hands.values() if hand.report and hand.report.shown.wins)]
        )
        play = [] if self.journal.cleared else until(self.journal.events, when)
        reading = in_order_called(reveal.reading, reveal.side, play)
        after_tsumo = any(each.outcome == "tsumo" for each in self._outcomes())
        shown = judge(reading, reveal.side, play, after_tsumo=after_tsumo, three_players=three_players)
        shown = replace(shown, reading=with_dora_and_ura(shown.reading, reveal, scene, play, when, down))
        earlier = self._hands.get(reveal.side)
        if not (earlier and earlier.report):
            return shown
        # After a draw, players put the tile that they wanted beside the hand.
        added = max(each.came for each in reveal.row) > came + _LATEST_TSUMO
        if earlier.report.shown.outcome == "waiting" and shown.outcome in ("tsumo", "win") and added:
            return earlier.report.shown
        return _kept(earlier.report.shown, shown)

    def _drop_those_over(self, time: float, reveals: dict[int, Reveal], tiles: list[Tracked]) -> None:
        for side, hand in list(self._hands.items()):
            if side in reveals:
                hand.missed = math.inf
                over = (_tiles(hand.draft) - _tiles(reveals[side])).total() > _MOST_MISREAD
            else:
                hand.missed = min(hand.missed, time)
                gone = time - hand.missed > _LONGEST_HIDDEN or _swept_since(hand.seen, tiles)
                over = not hand.report or (gone and not self.course.exhausted)
            if over:
                del self._hands[side]

    def _evidence(self, reveal: Reveal) -> list[Face]:
        """What a second look at a hand takes in."""
        newest = [each.face for each in self.journal.events if each.is_discard and each.face][-1:]
        return [each.face for each in reveal.row + reveal.melds] + newest


def _in_line(reveal: Reveal) -> list[Face]:
    """The hand's faces, and the places in its row's gaps and beyond its ends."""
    row = [each.face for each in reveal.row]
    beside = (replace(face, corners=face.corners + step * face.axes[0]) for face in row for step in _BESIDE)
    return [*row, *beside, *(each.face for each in reveal.melds)]


def _swept_since(time: float, tiles: list[Tracked]) -> bool:
    """Someone who leans over the table hides tiles too, but brings no new ones."""
    then = [each.present for each in tiles if each.face_up and each.came <= time < each.went]
    return sum(then) < len(then) / 2 and sum(t.present and t.came > time for t in tiles) >= _NEW_TILES


def _may_be_a_hand(reveal: Reveal, scene: Scene | None) -> bool:
    """A count that is wrong is worth asking about only for a long row at a table in play."""
    at_table = scene is not None and scene.table is not None
    near_enough = at_table and 11 <= reveal.count <= 15 and len(reveal.row) > 5
    # Pale backs pass for white dragons.
    a_wall = _tiles(reveal)[Tile(WHITE)] > 4
    return not (reveal.objection or a_wall) and (reveal.count in (13, 14) or near_enough)


def _tiles(hand: SeenHand | Reveal) -> Counter[Tile]:
    return Counter([*hand.reading.row, *(tile for meld in hand.reading.melds for tile in meld.tiles)])


def _gist(shown: SeenHand) -> Hashable:
    """What must stay the same from look to look."""
    reading = shown.reading
    indicators = (tuple(sorted(reading.dora)), tuple(sorted(reading.ura))) if shown.wins else ()
    return frozenset(_tiles(shown).items()), shown.outcome, shown.payer, indicators


def _looks_needed(shown: SeenHand) -> int:
    if shown.outcome == "other":
        return _LOOKS_IF_SHAPELESS
    return _LOOKS_IF_SURE if shown.wins and shown.reading.status == "sure" else _LOOKS_IN_DOUBT


def _is_news(hand: _Hand) -> bool:
    if hand.report is None:
        return True
    old, new = hand.report.shown, hand.draft
    return _gist(new) != _gist(old) or len(new.reading.questions) < len(old.reading.questions)


def _rank(shown: SeenHand) -> int:
    return {"other": 0, "waiting": 1, "win": 2}.get(shown.outcome, 3)


def _kept(old: SeenHand, new: SeenHand) -> SeenHand:
    """A report gives way only to a better one: arms and tidying make later readings worse."""
    was, now = old.reading, new.reading
    mended = now.status == "sure" and (_tiles(new) != _tiles(old) or was.status != "sure")
    if _rank(new) > _rank(old) or (_rank(new) == _rank(old) and mended):
        return new
    doubts_was, doubts_now = (
        [q for q in each.questions if q.code.about is About.INDICATORS] for each in (was, now)
    )
    clearer = len(doubts_now) < len(doubts_was) and len(now.dora + now.ura) == len(was.dora + was.ura)
    # Ura by a closed hand may mean a riichi that the camera missed, so they are asked about.
    closed = all(meld.kind is MeldKind.CLOSED_KAN for meld in was.melds)
    found_ura = closed and now.ura and not was.ura and sorted(now.dora) == sorted(was.dora)
    if not (found_ura or clearer or len(now.dora) > len(was.dora)):
        return old
    questions = [each for each in was.questions if each not in doubts_was] + doubts_now
    return replace(old, reading=replace(was, dora=now.dora, ura=now.ura, questions=tuple(questions)))
