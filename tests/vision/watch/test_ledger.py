"""One discard, over many looks."""

from dataclasses import replace

import pytest

from paiyomi.vision.watch.interpret.ledger import Ledger
from paiyomi.vision.watch.track.memory import Tracked
from paiyomi.vision.watch.track.scene import Placed


@pytest.fixture
def riichi(play):
    return Placed(Tracked(0, *play.lay("bottom", "(7m)"), came=0, looks=2), 0, 0, 4.2, turn=90, width=1.36)


def after(*looks):
    ledger = Ledger(3)
    for time, seen in enumerate(looks):
        ledger.update(time, seen, {each.tracked.id: each.tracked for each in seen})
    return ledger.entries


def test_a_riichi_stands_though_its_tile_grows_faint(riichi):
    faint = riichi.of(replace(riichi.tracked, face=replace(riichi.tracked.face, presence=0.45)))
    (entry,) = after(*[[riichi]] * 6, *[[faint]] * 40)
    assert (entry.sideways, entry.plain) == (True, True)


@pytest.mark.parametrize(("looks", "sideways"), [(0, False), (6, None)])
def test_a_tile_that_seems_upright_is_in_doubt_if_it_plainly_lay_sideways(riichi, looks, sideways):
    (entry,) = after(*[[riichi]] * looks, *[[replace(riichi, turn=0, width=1)]] * 40)
    assert entry.sideways is sideways


def test_a_tile_that_is_outlined_twice_is_entered_once(riichi):
    twin = riichi.of(replace(riichi.tracked, id=1, came=5))
    assert [each.came for each in after([riichi], [twin, riichi])] == [0]
