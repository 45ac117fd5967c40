"""The stand-in for a camera above a table."""

import numpy as np

from paiyomi.datasets.clips.webcam import Webcam, hang
from paiyomi.datasets.designs import load_designs
from paiyomi.datasets.tileset import random_tileset


def test_a_table_that_has_swallowed_all_its_tiles_is_rendered(shared):
    rng = np.random.default_rng(0)
    tileset = random_tileset(rng, load_designs(shared / "data", held_out=True))
    picture = Webcam(rng, hang(rng, 16, "above", (64, 48)), tileset, 16, held_out=True).show([])
    assert picture.shape == (48, 64, 3)
    assert picture.std() > 0
