"""A tile that shows one width from a tile like it: the same one pushed along, or another?"""

from dataclasses import replace

import numpy as np
import pytest

from paiyomi.vision.watch.capture.motion import Motion
from paiyomi.vision.watch.track.eye import Region
from paiyomi.vision.watch.track.memory import Memory


@pytest.mark.parametrize(("pushed", "count"), [(True, 1), (False, 2)])
def test_a_tile_was_pushed_only_if_it_has_left_its_place(play, pushed, count):
    (first,) = play.lay("bottom", "4z", 10, 13)
    motion, memory = Motion(0, play.picture()), Memory()
    motion.see(1, play.picture())
    memory.add_look(1, [first], Region.whole(play.picture()), motion)

    play.arm = np.array([first.centre, first.centre + 40])
    motion.see(2, play.picture())
    play.arm = None
    play.take(*[first] * pushed)
    (second,) = play.lay("bottom", "4z", 11, 13)
    for time in (3, 5):
        motion.see(time, play.picture())
    # Only what has changed is looked at, which may leave out the first one's place.
    memory.add_look(5, [second], Region(np.zeros((1, 1), bool), 640), motion)
    assert len(memory.tiles) == count


def test_a_tile_that_was_outlined_twice_is_one_again_at_the_next_look(play):
    (face,) = play.lay("bottom", "4z", 10, 13)
    twin = replace(face, corners=face.corners + 1)
    motion, memory = Motion(0, play.picture()), Memory()
    for time, faces in ((1, [face, twin]), (2, [twin])):
        motion.see(time, play.picture())
        memory.add_look(time, faces, Region.whole(play.picture()), motion)
    assert [each.id for each in memory.tiles] == [0]


def test_a_tile_that_is_laid_where_one_was_imagined_is_new(play):
    (face,) = play.lay("bottom", "4z", 10, 13)
    laid = play.picture()
    play.take(face)
    motion, memory = Motion(0, play.picture()), Memory()
    for time in (1, 2):
        motion.see(time, play.picture())
    memory.add_look(2, [replace(face, presence=0.1)], Region.whole(laid), motion)
    for time in (3, 5):
        motion.see(time, laid)
    memory.add_look(5, [face], Region.whole(laid), motion)
    assert [(each.came, each.face_up) for each in memory.tiles if each.present] == [(3, True)]
