"""Rebuild the tile faces in src/lianliankan/art and the page's fonts and seals from pinned npm packages.

Run `python -m scripts.extract_art` in the checkout. It needs npm and the `dev` dependency group.
"""

import io
import json
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import Any

from fontTools.ttLib import TTFont

from scripts.extract_art_icons import FOOD, PICTURES, Face, emoji_faces, ink_faces
from scripts.extract_art_mahjong import PAPER, Lettering, mahjong_faces

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "lianliankan"
ART = PACKAGE / "art"
WEB = PACKAGE / "web"
SEAL_FOLDER = WEB / "game" / "seals"

NOTO_EMOJI = "@iconify-json/noto@1.2.9"
FLUENT_EMOJI = "@iconify-json/fluent-emoji-flat@1.2.6"
MATERIAL_ICONS = "@iconify-json/mdi@1.2.3"
SERIF = "@fontsource/noto-serif-sc@5.3.0"
PAGE_FONTS = {
    "fraunces": ("@fontsource/fraunces@5.3.0", "fraunces-latin-600-normal.woff2"),
    "figtree": ("@fontsource-variable/figtree@5.3.0", "figtree-latin-wght-normal.woff2"),
}
SEALS = {"win": ("胜", "#c73e26"), "rest": ("歇", "#23806a"), "time": ("时", "#b06400"), "end": ("终", "#45605a")}


def fetch(spec: str, *names: str) -> list[bytes]:
    """The named files of one npm package."""
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit("npm is not on PATH. Install Node.js, then run this again.")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([npm, "pack", "--silent", spec], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            return [archive.extractfile(f"package/{name}").read() for name in names]


def fetch_json(spec: str, *names: str) -> list[Any]:
    return [json.loads(file) for file in fetch(spec, *names)]


def write_svg(path: Path, body: str) -> None:
    document = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">{body}</svg>\n'
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(document.encode())


def write_set(name: str, faces: list[Face]) -> None:
    folder = ART / name
    shutil.rmtree(folder, ignore_errors=True)
    for face_id, *_, body in faces:
        write_svg(folder / f"{face_id}.svg", body)
    (folder / "faces.tsv").write_bytes("".join("\t".join(face[:4]) + "\n" for face in faces).encode())


def main() -> None:
    write_set("pictures", emoji_faces(PICTURES, *fetch_json(NOTO_EMOJI, "icons.json", "chars.json")))
    write_set("food", emoji_faces(FOOD, *fetch_json(FLUENT_EMOJI, "icons.json", "chars.json")))
    write_set("ink", ink_faces(*fetch_json(MATERIAL_ICONS, "icons.json")))

    font, licence = fetch(SERIF, "files/noto-serif-sc-chinese-simplified-900-normal.woff2", "LICENSE")
    lettering = Lettering(TTFont(io.BytesIO(font)))
    write_set("mahjong", mahjong_faces(lettering))
    (ART / "LICENSE-OFL-1.1.txt").write_bytes(licence)

    (WEB / "fonts").mkdir(parents=True, exist_ok=True)
    seal = '<rect width="128" height="128" rx="30" fill="#c73e26"/>' + lettering.draw("连", 64, 63, 86, "#fff8ea")
    write_svg(WEB / "seal.svg", seal)
    for name, (character, colour) in SEALS.items():
        border = f'<rect x="9" y="9" width="110" height="110" rx="16" fill="none" stroke="{PAPER}" stroke-width="3"/>'
        block = f'<rect width="128" height="128" rx="24" fill="{colour}"/>'
        write_svg(SEAL_FOLDER / f"{name}.svg", block + border + lettering.draw(character, 64, 64, 82, PAPER))
    for name, (spec, file) in PAGE_FONTS.items():
        font, licence = fetch(spec, f"files/{file}", "LICENSE")
        (WEB / "fonts" / f"{name}.woff2").write_bytes(font)
        (WEB / "fonts" / f"LICENSE-{name}.txt").write_bytes(licence)


if __name__ == "__main__":
    main()
