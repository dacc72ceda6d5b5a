"""Finds the outline of a photographed page or card, and undoes its perspective."""

import cv2
import numpy as np

from scanmill.pipeline.geometry import Floats, Pixels, Points, as_xy, project

THUMBNAIL_SIDE = 400
SHORTEST_SIDE = 100  # pixels; a smaller picture is of a line or two, and not of a sheet
SMALLEST_SHARE = 0.05  # of the picture
LEAST_CONVERGENCE = np.radians(3)  # of opposite sides; less does the reading no harm
LEAST_CONTRAST = 12  # between the sheet and what it lies on
MOST_GROWTH = 4  # of the picture's area


def straightened(layers: list[Pixels]) -> tuple[list[Pixels], Floats]:
    """The layers seen from straight ahead, and the transform back. What surrounds the sheet is kept."""
    outline = find_outline(layers[0])
    if outline is None:
        return layers, np.eye(3)
    sides = np.roll(outline, -1) - outline
    if max(abs(np.angle(-sides[:2] / sides[2:]))) < LEAST_CONVERGENCE:
        return layers, np.eye(3)
    width, height = max(abs(sides[::2])), max(abs(sides[1::2]))
    flat = np.array([0, width, width + 1j * height, 1j * height])
    to_flat = cv2.getPerspectiveTransform(as_xy(outline).astype(np.float32), as_xy(flat).astype(np.float32))
    rows, columns = layers[0].shape
    corners = np.array([0, columns, columns + 1j * rows, 1j * rows])
    depths = np.c_[as_xy(np.append(corners, outline[0])), np.ones(5)] @ to_flat[2]
    bounds = as_xy(project(to_flat, corners))
    low, high = bounds.min(0), bounds.max(0)
    if (depths * depths[-1] <= 0).any() or np.prod(high - low) > MOST_GROWTH * rows * columns:
        # The far side of the desk runs off towards the horizon, so only the sheet's surroundings are kept.
        reach = np.array([width, height])
        low, high = -reach / 2, reach * 1.5
    to_flat = np.array([[1, 0, -low[0]], [0, 1, -low[1]], [0, 0, 1]]) @ to_flat
    size = np.ceil(high - low).astype(int).tolist()
    to_centres = np.array([[1, 0, -0.5], [0, 1, -0.5], [0, 0, 1]])  # OpenCV counts from the first pixel's centre
    warp = to_centres @ to_flat @ np.linalg.inv(to_centres)
    flattened = [cv2.warpPerspective(layer, warp, size, borderValue=cv2.mean(layer[::16, ::16])) for layer in layers]
    return flattened, np.linalg.inv(to_flat)


def find_outline(grey: Pixels) -> Points | None:
    """The largest four-sided shape that stands out from its surroundings, clockwise from its top left."""
    step = -(-max(grey.shape) // THUMBNAIL_SIDE)
    small = np.ascontiguousarray(grey[step // 2 :: step, step // 2 :: step])
    if min(small.shape) < 40 or min(grey.shape) < SHORTEST_SIDE:
        return None
    small = cv2.medianBlur(small, 5)  # wipes the print and keeps the rim
    edges = cv2.dilate(cv2.Canny(small, 25, 70), np.ones((3, 3), np.uint8))
    light = cv2.threshold(small, 0, 255, cv2.THRESH_OTSU)[1]
    shapes = [
        shape for mask in (light, edges) for shape in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    ]
    large = [shape for shape in shapes if len(shape) >= 4 and cv2.contourArea(shape) > SMALLEST_SHARE * small.size]
    for shape in sorted(large, key=cv2.contourArea, reverse=True):
        hull = cv2.convexHull(shape).astype(np.float32)
        if len(hull) < 4:
            continue
        quad = cv2.approxPolyN(hull, 4).reshape(-1, 2)
        if len(quad) == 4 and cv2.contourArea(shape) > 0.95 * cv2.contourArea(quad):
            corners = quad[:, 0] + 1j * quad[:, 1].astype(float)
            corners = corners[np.argsort(np.angle(corners - corners.mean()))]
            corners = np.roll(corners, -int((np.roll(corners, -1) - corners).real.argmax()))
            if _stands_out(small, corners):
                return np.asarray((corners + (0.5 + 0.5j)) * step)
    return None


def _stands_out(small: Pixels, corners: Points) -> bool:
    """Whether the picture differs on the two sides of all four edges, unlike at a ruled frame or the picture's rim."""
    sides = np.roll(corners, -1) - corners
    along = corners[:, None] + sides[:, None] * np.linspace(0.1, 0.9, 15)
    inwards = (4j * sides / abs(sides))[:, None]
    points = np.stack([along + inwards, along - inwards]).round()
    xs, ys = points.real.astype(int), points.imag.astype(int)
    visible = ((xs >= 0) & (xs < small.shape[1]) & (ys >= 0) & (ys < len(small))).all(0)
    inside, outside = small[ys.clip(0, len(small) - 1), xs.clip(0, small.shape[1] - 1)].astype(int)
    return bool(((visible & (abs(inside - outside) > LEAST_CONTRAST)).mean(1) > 0.6).all())
