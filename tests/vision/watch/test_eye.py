"""What the networks are shown of a frame."""

from types import SimpleNamespace

import numpy as np

from paiyomi.vision.watch.track.eye import Eye, Region


def test_a_warm_lamp_is_balanced_by_the_faces_that_are_known(play):
    warm, shown = np.full((640, 640, 3), (200, 170, 120), np.uint8), []
    eye = Eye(SimpleNamespace(namer=lambda pixels, tiles: shown.append(pixels)))
    eye.glance(warm, 0, None, Region(np.zeros((1, 1), bool), 640), 17, play.laid)
    assert np.ptp(shown[0]) < 15
