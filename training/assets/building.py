"""From a folder of unpacked packages, or of a user's own fonts and photos, to the assets."""

from pathlib import Path

import cv2
import loky

from scanmill.pipeline.errors import UsageError
from scanmill.training.assets import Assets
from scanmill.training.assets.faces import packed_face
from scanmill.training.assets.fonts import font_files
from scanmill.training.assets.words import LANGUAGES, wording

PHOTO_SIZE, PHOTO_QUALITY = (960, 720), 60
FLATTEST_PHOTO = 12  # the spread of its grey


def build(root: Path, languages: list[str] | None = None) -> Assets:
    if unknown := set(languages or ()) - set(LANGUAGES.split()):
        raise UsageError(f"there is no word list for {', '.join(sorted(unknown))}: use some of {LANGUAGES}")
    if not (files := font_files(root)):
        raise UsageError(f"there are no fonts under {root}; --fetch downloads them")
    with loky.ProcessPoolExecutor() as pool:
        words = pool.submit(wording, root, languages or LANGUAGES.split())
        faces = pool.map(packed_face, files)
        photos = pool.map(_photo, [path for path in sorted(root.rglob("*.jpg")) if not path.is_symlink()])
        assets = Assets([*filter(None, faces)], words.result(), [*filter(None, photos)])
    if not assets.faces:
        raise UsageError(f"no font under {root} has Latin letters or Chinese characters")
    return assets


def _photo(path: Path) -> bytes | None:
    image = cv2.imread(str(path), cv2.IMREAD_REDUCED_GRAYSCALE_2)
    if image is None or image.std() < FLATTEST_PHOTO:
        return None
    small = cv2.resize(image, PHOTO_SIZE, interpolation=cv2.INTER_AREA)
    return cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, PHOTO_QUALITY])[1].tobytes()
