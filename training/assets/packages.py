"""The Debian 12 and npm packages that hold the fonts, prose and photos."""

import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from scanmill.pipeline.errors import UsageError

DEBIAN_FONTS = """
noto-cjk noto-cjk-extra arphic-ukai arphic-uming arphic-gbsn00lp cns11643-kai cns11643-sung cwtex-fs cwtex-yen
lxgw-wenkai wqy-zenhei seto unifont urw-base35 liberation dejavu-core dejavu-extra freefont-ttf ocr-a ocr-b smiley-sans
gnutypewriter lmodern texgyre crosextra-carlito crosextra-caladea dkg-handwriting breip bwht dancingscript humor-sans
kaushanscript kristi rufscript sjfonts comic-neue dotgothic16 oldstandard
"""
DEBIAN_OTHERS = """
texlive-fonts-extra texlive-lang-chinese xfonts-base fortunes fortunes-zh mate-backgrounds plasma-workspace-wallpapers
"""
DEBIAN = [*(f"fonts-{name}" for name in DEBIAN_FONTS.split()), *DEBIAN_OTHERS.split()]
# Under @fontsource, by the folder that each is put in and the subset that is taken.
NPM = {
    ("brush", "chinese-simplified"): "ma-shan-zheng zhi-mang-xing long-cang",
    ("script", "latin"): "caveat homemade-apple reenie-beanie cedarville-cursive la-belle-aurore nothing-you-could-do",
    ("printer", "latin"): "special-elite vt323",
}


def fetch(root: Path) -> None:
    """Unpack them under `root`. Nothing is installed."""
    root.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=root) as scratch:
        _run(scratch, "apt-get", "download", *DEBIAN)
        for package in sorted(Path(scratch).glob("*.deb")):
            _run(scratch, "dpkg", "-x", str(package.resolve()), str(root.resolve()))
        for (folder, subset), names in NPM.items():
            (root / folder).mkdir(exist_ok=True)
            for name in names.split():
                font = f"{name}-{subset}-400-normal.woff2"
                archive = _run(scratch, "npm", "pack", "--silent", f"@fontsource/{name}")
                with tarfile.open(Path(scratch, archive)) as files:
                    files.extract(f"package/files/{font}", scratch, filter="data")
                shutil.move(Path(scratch, "package/files", font), root / folder / font)


def _run(folder: str, *command: str) -> str:
    if not shutil.which(command[0]):
        raise UsageError(f"fetching the packages needs {command[0]}")
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise UsageError(f"{' '.join(command[:2])} failed: {done.stderr.strip()[-500:]}")
    return done.stdout.strip()
