"""Blocks, a ground and a camera in; a lit picture and the exact place of every face out."""

import cv2
import numpy as np
from numpy.random import Generator

from paiyomi.datasets import raycast
from paiyomi.datasets.annotated import BACK, Floats, Mark
from paiyomi.datasets.blocks import Block
from paiyomi.datasets.camera import Camera
from paiyomi.datasets.designs import HEIGHT, WIDTH
from paiyomi.datasets.surfaces import Ground
from paiyomi.datasets.tileset import TileSet

_RELIEF = 512
# The cosine between a face's normal and the line of sight, under which the face is seen edge-on.
_EDGE_ON = 0.2
# Points inside a face, as weights of its corners, at which to test whether it is hidden.
_PROBES = np.array(
    [
        [(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v]
        for u in (0.15, 0.38, 0.62, 0.85)
        for v in (0.12, 0.3, 0.5, 0.7, 0.88)
    ]
)


def render(
    rng: Generator,
    blocks: list[Block],
    tileset: TileSet,
    ground: Ground,
    camera: Camera,
    oversampling: float,
    lamp: Floats | None = None,
) -> tuple[Floats, tuple[Mark, ...]]:
    """RGB from 0 to about 1, and a mark for each face or back that is at least partly in view.

    `lamp` is the direction of the light, if it is not to be left to chance.
    """
    fine = camera.scaled(oversampling)
    corners = np.array([block.corners() for block in blocks]).reshape(-1, 8, 3)
    relief = _relief(rng, corners, ground.reach)
    projected = fine.project(corners)
    bounds = (
        np.hstack([projected.min(axis=1), projected.max(axis=1) + 1]).clip(0, fine.size * 2).astype(np.int32)
    )
    in_view = np.flatnonzero(
        (bounds[:, 2:] > bounds[:, :2]).all(axis=1) & (fine.depth(corners).max(axis=1) > 1)
    )
    blocks = [blocks[index] for index in in_view]

    centres = np.array([block.centre for block in blocks]).reshape(-1, 3)
    axes = np.array([block.axes for block in blocks]).reshape(-1, 3, 3)
    halves = np.array([block.half for block in blocks]).reshape(-1, 3)
    materials, decals = _materials(blocks, tileset, fine)
    ray = fine.axes @ np.array([[1, 0, -fine.centre[0]], [0, 1, -fine.centre[1]], [0, 0, fine.focal]])
    eyes = np.einsum("nji,nj->ni", axes, fine.position - centres)
    seen = np.full(fine.size[::-1], -1, np.int32)
    distances = np.full(fine.size[::-1], 1e6, np.float32)
    raycast.trace(axes.transpose(0, 2, 1) @ ray, eyes, halves, materials, bounds[in_view], seen, distances)
    picture = raycast.shade(
        ray, fine.position, seen, distances, centres, axes, halves, materials, decals,
        ground.colours, ground.grain, ground.grain_pitch, relief, ground.reach, _light(rng, lamp),
    )  # fmt: skip
    marks = (_mark(block, eyes[i], camera, seen, i) for i, block in enumerate(blocks) if block.role)
    return np.asarray(cv2.resize(picture, camera.size, interpolation=cv2.INTER_AREA)), tuple(
        filter(None, marks)
    )


def _light(rng: Generator, lamp: Floats | None) -> Floats:
    bearing, slant = rng.uniform(0, 2 * np.pi), rng.uniform(0.05, 0.95)
    towards = (np.sin(slant) * np.cos(bearing), np.sin(slant) * np.sin(bearing), np.cos(slant))
    ambient, shininess, sheen, softness = rng.uniform((0.45, 25, 0, 0), (0.95, 200, 0.5, 0.85))
    return np.array([*(towards if lamp is None else lamp), ambient, shininess, sheen, softness])


def _relief(rng: Generator, corners: Floats, reach: float) -> Floats:
    heights = np.zeros((_RELIEF, _RELIEF), np.float32)
    outlines = ((corners[..., :2] + reach) * _RELIEF / (2 * reach) * 16 - 8).astype(np.int32)
    tops = corners[..., 2].max(axis=1)
    for index in np.argsort(tops):
        cv2.fillConvexPoly(heights, cv2.convexHull(outlines[index]), (float(tops[index]),), shift=4)
    return np.dstack([cv2.GaussianBlur(heights, (0, 0), sigma) for sigma in (rng.uniform(0.6, 2), 3)])


def _materials(blocks: list[Block], tileset: TileSet, camera: Camera) -> tuple[Floats, Floats]:
    materials = np.zeros((len(blocks), raycast.DECAL_SIZE + 2))
    decals = np.zeros((len(blocks), HEIGHT, WIDTH, 4), np.float32)
    for index, block in enumerate(blocks):
        decal = tileset.face(block.tile) if block.tile else block.decal
        width = height = 0
        if decal is not None:
            # Shrunk to the size at which it is seen, or thin strokes would flicker.
            pixels = 2.4 * block.half[:2] * camera.focal / max(float(camera.depth(block.centre)), 1)
            width, height = np.clip(pixels, 4, (WIDTH, HEIGHT)).astype(int).tolist()
            premultiplied = decal * decal[..., 3:]
            premultiplied[..., 3] = decal[..., 3]
            decals[index, :height, :width] = cv2.resize(
                premultiplied, (width, height), interpolation=cv2.INTER_AREA
            )
        back = block.body if block.back is None else block.back
        materials[index] = (block.rounding, block.gloss, block.back_share, *block.body, *back, width, height)
    return materials, decals


def _mark(block: Block, eye: Floats, camera: Camera, seen: raycast.Ints, index: int) -> Mark | None:
    if abs(eye[2]) / np.linalg.norm(eye) < _EDGE_ON:
        return None
    face_up = eye[2] > 0
    corners = camera.project(block.corners()[:4] if face_up else block.corners()[4:])
    x, y = np.floor(_PROBES @ corners * seen.shape[1] / camera.size[0]).astype(int).T
    inside = (x >= 0) & (y >= 0) & (x < seen.shape[1]) & (y < seen.shape[0])
    visible = np.count_nonzero(seen[y[inside], x[inside]] == index) / len(_PROBES)
    tile = block.tile if face_up else BACK
    return (
        Mark(corners, tile, role=block.role, visible=float(visible), ura=block.ura)
        if visible and tile
        else None
    )
