"""Dora and ura, told apart by time: the dora were turned up in play, and the ura after it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from paiyomi.models.outline import Floats
from paiyomi.scoring.tiles import WHITE
from paiyomi.vision.doubt.conclusion import with_indicators
from paiyomi.vision.doubt.doubts import unclear_indicators
from paiyomi.vision.geometry.faces import Face
from paiyomi.vision.geometry.plan import Plan
from paiyomi.vision.layout.indicators import Indicators
from paiyomi.vision.question import Ask, Question
from paiyomi.vision.reading import Reading
from paiyomi.vision.watch.interpret.events import UNSEEN, Did, Event
from paiyomi.vision.watch.interpret.reveals import Reveal
from paiyomi.vision.watch.track.memory import Tracked
from paiyomi.vision.watch.track.scene import Scene

_SAME_PLACE, _BESIDE = 0.7, 2.5  # tile widths
_CLEAR, _LEGIBLE = 0.9, 0.6


def with_dora_and_ura(
    reading: Reading, reveal: Reveal, scene: Scene, play: Sequence[Event], when: float, hands: list[Tracked]
) -> Reading:
    """`play` ended at `when`. `hands` holds the tiles of every hand that is down."""
    finding = reveal.finding
    dora = [each.face for each in play if each.did is Did.INDICATOR and each.face]
    if not play or (when == UNSEEN and (finding.indicators().ura or not dora)):
        # The hand was there from the first frame, so time has nothing to add to what a photo shows.
        return with_indicators(reading, finding.plan, finding.indicators(), finding.context.weights)
    # A kan that was robbed, or won on at once, may have none.
    moves = [each for each in play if each.is_move]
    due = [1 + sum(each.is_kan for each in made) for made in (moves, moves[:-1])]
    # Pale backs pass for white dragons, and a die or a stick by a wall for an unclear print.
    printed = [face for face in dora if face.likeliest.kind != WHITE]
    clear = [face for face in dora if face.clarity > _LEGIBLE]
    choices = dora, [face for face in clear if face in printed], clear, printed
    dora = next((each for each in choices if len(each) == due[0]), dora)
    if not dora:
        return reading
    if len(dora) > due[0] and _turned_for_kans(dora, play, scene):
        due = [len(dora)]
    loose = [each for each in scene.rest if each.face_up and each not in hands]
    ura = _ura([each.face for each in loose if each.came > when], dora, [each.face for each in loose], scene)
    # Print that lay on the wall all hand long, where it was due, is a tile whatever the detector said.
    due_there = [replace(face, presence=1) if face in printed and len(dora) in due else face for face in dora]
    plan = Plan(due_there + ura, scene.size)
    places = tuple(range(len(plan.faces)))
    unseen = [each.face for each in play if each.time == UNSEEN]
    turned = [place for place, face in enumerate(dora + ura) if face not in unseen]
    questions = list(unclear_indicators(plan, Indicators(places[: len(dora)], places[len(dora) :]), turned))
    if len(dora) not in due:
        questions.append(Question(Ask.INDICATORS, tuple(str(face.likeliest) for face in plan.faces)))
    return replace(
        reading,
        dora=tuple(face.likeliest for face in dora),
        ura=tuple(face.likeliest for face in ura),
        questions=(*reading.questions, *questions),
    )


def _turned_for_kans(dora: list[Face], play: Sequence[Event], scene: Scene) -> bool:
    """Clear faces side by side on the wall, with which the play went on, prove a kan that was missed."""
    last_move = max((each.time for each in play if each.is_move), default=UNSEEN)
    played_on = all(each.time < last_move for each in play if each.face in dora)
    clear = all(face.likeliest.kind != WHITE and face.clarity > _CLEAR for face in dora)
    return played_on and clear and len(_groups(dora, scene)) == 1


def _ura(turned: list[Face], dora: list[Face], lying: list[Face], scene: Scene) -> list[Face]:
    """As many as there are dora, laid by them or by each other. Tiles here and there are only peeked at."""
    # The dora are lifted to get at the ura, and put down somewhere else.
    stayed = _apart(dora, [face for face in lying if face not in turned], scene) < _SAME_PLACE
    moved = Counter(face.likeliest for face, there in zip(dora, stayed, strict=True) if not there.any())
    for group in _groups(turned + dora, scene):
        left, ura = moved.copy(), []
        for face in (each for each in group if each in turned):
            left[face.likeliest] -= 1
            ura += [face] * (left[face.likeliest] < 0)
        # Sunk between two stacks, a dora is hard to make out.
        ura = [face for face in ura if len(ura) <= len(dora) or face.clarity > _CLEAR]
        by_the_wall = any(face in dora for face in group)
        # Elsewhere, a tile alone is one only if nothing else was turned up.
        if len(ura) == len(dora) and (by_the_wall or (not +left and (len(group) > 1 or len(turned) == 1))):
            return ura
    return []


def _apart(these: list[Face], those: list[Face], scene: Scene) -> Floats:
    one, other = (
        scene.ground.place(np.array([f.centre for f in each]).reshape(-1, 2)) for each in (these, those)
    )
    return np.asarray(np.linalg.norm(one[:, None] - other, axis=2))


def _groups(faces: list[Face], scene: Scene) -> list[list[Face]]:
    linked = _apart(faces, faces, scene) < _BESIDE
    reached = np.linalg.matrix_power(linked, max(len(faces), 1))
    return [[faces[n] for n in group] for group in sorted({tuple(np.flatnonzero(row)) for row in reached})]
