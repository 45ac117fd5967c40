"""Decides whether a reading can be stood behind, and if not, finds the smallest questions to ask."""

from collections.abc import Container, Iterator

import numpy as np

from paiyomi.scoring.tiles import WHITE, Tile
from paiyomi.vision.doubt.oddities import signs_of_error
from paiyomi.vision.geometry.faces import BACK, TILES, Face, outline_of
from paiyomi.vision.geometry.plan import Plan
from paiyomi.vision.layout.hands import OpenHand
from paiyomi.vision.layout.indicators import Indicators
from paiyomi.vision.layout.owner import FromOwner
from paiyomi.vision.layout.weights import Weights
from paiyomi.vision.question import Ask, Part, Question

# The chances of being right under which a hand, and its indicators, are asked about.
_SURE_OF_HAND, _SURE_OF_INDICATORS = 0.9, 0.93
# The share among its rivals that a hand needs whatever its odds: where its winning tile lies so far off that
# it may be an indicator, and where it does not win, so that its shape hardly bears it out.
_SHARE_FOR_A_DISTANT_WIN, _SHARE_WITHOUT_A_WIN = 0.95, 0.85
_UNRIVALLED = 0.98
_SURE_OF_TILE, _SLIGHT_DOUBT = 0.95, 0.985
_SURE_OF_WIN = 0.9
# The classifier's own word that a tile needs, where the hand's shape bears it out and where nothing does.
_BORNE_OUT, _UNSUPPORTED = 0.55, 0.93
# A wall has many backs, and glare can whiten any of them.
_BLANK_INDICATOR = 0.98
_WORTH_OFFERING = 0.01
_CLOSE_RIVAL = 1.0


def hand_doubts(plan: Plan, hand: OpenHand, owner: FromOwner, weights: Weights) -> list[Question]:
    """Any of these keeps a reading from being sure."""
    questions = plain_doubts(plan, hand, owner)
    least = 0 if hand.best.wins else _SHARE_WITHOUT_A_WIN
    if hand.best.layout.features.get("win_past_reach"):
        least = _SHARE_FOR_A_DISTANT_WIN
    outweighs = hand.chances(lambda each: each.hand)[hand.best.hand] >= least
    if questions or (outweighs and weights.chance_right(signs_of_error(plan, hand)) >= _SURE_OF_HAND):
        return questions
    # The grouping is in doubt, or several slight doubts about tiles add up, or the hand lies oddly.
    slight = _tile_doubts(plan, hand, owner, _SLIGHT_DOUBT)
    return _grouping_doubts(plan, hand) or slight or [Question(Ask.LAYOUT)]


def plain_doubts(plan: Plan, hand: OpenHand, owner: FromOwner) -> list[Question]:
    """What is asked whatever the odds, since real tiles are harder to name than those they were fitted to."""
    best, questions = hand.best, _tile_doubts(plan, hand, owner, _SURE_OF_TILE)
    if best.layout.count not in (13, 14):
        questions.append(Question(Ask.COUNT, (str(len(best.layout.members)),)))
    kinds = [tile.kind for tile in best.concealed + tuple(tile for meld in best.melds for tile in meld.tiles)]
    if fifth := sorted({kind for kind in kinds if kinds.count(kind) > 4}):
        questions.append(Question(Ask.FIFTH_COPY, tuple(str(Tile(kind)) for kind in fifth)))
    return questions


def framing_doubts(plan: Plan, hand: OpenHand, others: list[OpenHand]) -> Iterator[Question]:
    """Whether the photo shows the hand that is meant, and all of it. These too keep it from being sure."""
    best = hand.best
    if any(other.best.wins if best.wins else other.best.cost < best.cost + _CLOSE_RIVAL for other in others):
        yield Question(Ask.WHICH_HAND)
    if hand.may_be_cut_off(plan):
        yield Question(Ask.CUT_OFF)


def _tile_doubts(plan: Plan, hand: OpenHand, owner: FromOwner, bar: float) -> list[Question]:
    found = (_tile_doubt(plan, hand, part, place, face, bar) for face, (part, place) in owner.places.items())
    return list(filter(None, found))


def _tile_doubt(
    plan: Plan, hand: OpenHand, part: Part, place: int, index: int, bar: float
) -> Question | None:
    face, tile = plan.faces[index], hand.best.tile_at[index]
    if tile is None:
        return None
    seen = face.chances[:BACK] / face.chances[:BACK].sum()
    named = hand.chances(lambda each: each.tile_at.get(index) or tile)
    overruled = TILES[int(seen.argmax())] != tile
    needed = _BORNE_OUT if hand.best.shapely or part == "melds" else _UNSUPPORTED
    if not overruled and named[tile] >= bar and seen.max() >= needed:
        return None
    likely = [
        tile,
        *(other for other, chance in named.items() if chance > _WORTH_OFFERING),
        *likely_tiles(face),
    ]
    choices = tuple(map(str, dict.fromkeys(likely)))[:4]
    return Question(Ask.OVERRULED if overruled else Ask.TILE, choices, part, place, outline_of(face.corners))


def _grouping_doubts(plan: Plan, hand: OpenHand) -> list[Question]:
    """Point at a tile that the best rival takes in or leaves out, if that is how it differs."""
    best = hand.best
    if hand.chances(lambda each: each.hand)[best.hand] > _UNRIVALLED:
        return []
    rival = next(each for each in hand.guesses if each.hand != best.hand)
    disputed = set(best.layout.members) ^ set(rival.layout.members)
    if rival.layout is best.layout:
        return []
    if len(disputed) != 1:
        return [Question(Ask.LAYOUT)]
    face = plan.faces[disputed.pop()]
    return [Question(Ask.BELONGS, (str(likely_tiles(face)[0]),), corners=outline_of(face.corners))]


def likely_tiles(face: Face) -> list[Tile]:
    ranked = np.argsort(-face.chances[:BACK])[:3]
    return [TILES[c] for place, c in enumerate(ranked) if place < 2 or face.chances[c] > _WORTH_OFFERING]


def winning_tile(hand: OpenHand) -> tuple[Tile | None, list[Question]]:
    """The winning tile if the photo shows which it is, or the question."""
    best = hand.best
    if best.layout.count != 14:
        return None, []
    same_tiles = OpenHand([each for each in hand.guesses if each.hand == best.hand])
    chances = same_tiles.chances(lambda each: each.win)
    win = next(iter(chances))
    if win and chances[win] >= _SURE_OF_WIN:
        return win, []
    likely = dict.fromkeys([*filter(None, chances), *best.concealed])
    return None, [Question(Ask.WIN, tuple(map(str, likely)))] if best.shapely else []


def unclear_indicators(plan: Plan, indicators: Indicators, turned: Container[int] = ()) -> Iterator[Question]:
    """Faces that a camera saw being `turned` up are no backs under glare."""
    for part, members in indicators.parts:
        for place, index in enumerate(members):
            face = plan.faces[index]
            by_kind = plan.kind_chances[index]
            may_be_a_back = by_kind.argmax() == WHITE and index not in turned
            if by_kind.max() * face.presence < (_BLANK_INDICATOR if may_be_a_back else _UNSUPPORTED):
                yield Question(
                    Ask.INDICATOR, tuple(map(str, likely_tiles(face))), part, place, outline_of(face.corners)
                )


def indicator_doubts(plan: Plan, indicators: Indicators, weights: Weights) -> Iterator[Question]:
    yield from unclear_indicators(plan, indicators)
    seen = tuple(str(likely_tiles(plan.faces[index])[0]) for index in indicators.dora + indicators.ura)
    if indicators.dora and not _are_sure(indicators, weights):
        yield Question(Ask.INDICATORS, seen)
    if not indicators.told_apart:
        yield Question(Ask.DORA_OR_URA, seen)


def _are_sure(indicators: Indicators, weights: Weights) -> bool:
    """Whatever the odds, dora that no kan in view explains may be discards that lie against a wall.

    Only one more, with backs on both sides, is taken for the dora of a kan that is out of view.
    """
    allowed = 1 if indicators.features["between_backs"] else 0
    explained = indicators.features["surplus_dora"] <= allowed
    return explained and weights.chance_right(indicators.signs) >= _SURE_OF_INDICATORS
