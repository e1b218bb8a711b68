"""Rebuild the tile faces in src/lianliankan/art and the page's fonts and seals from pinned npm packages.

Run `python -m scripts.extract_art` in the checkout. It needs npm and the `dev` dependency group.
"""

import io
import json
import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from fontTools.ttLib import TTFont

from scripts.extract_art_mahjong import PAPER, Lettering, mahjong_faces

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "lianliankan"
ART = PACKAGE / "art"
WEB = PACKAGE / "web"
SEAL_FOLDER = WEB / "table" / "seals"

EMOJI = "@iconify-json/noto@1.2.9"
SERIF = "@fontsource/noto-serif-sc@5.3.0"
PAGE_FONTS = {
    "fraunces": ("@fontsource/fraunces@5.3.0", "fraunces-latin-600-normal.woff2"),
    "figtree": ("@fontsource-variable/figtree@5.3.0", "figtree-latin-wght-normal.woff2"),
}
SEALS = {"win": ("胜", "#c73e26"), "rest": ("歇", "#23806a"), "time": ("时", "#b06400"), "end": ("终", "#45605a")}

# Small boards use only the first faces, so neighbours in this list differ in outline and in colour.
# Each entry: the icon in the package, the English name, the Chinese name.
PICTURES = """
panda panda 熊猫; fox fox 狐狸; frog frog 青蛙; butterfly butterfly 蝴蝶; strawberry strawberry 草莓;
baby-chick chick 小鸡; grapes grapes 葡萄; pig-face pig 小猪; cactus cactus 仙人掌; dolphin dolphin 海豚;
owl owl 猫头鹰; watermelon watermelon 西瓜; star star 星星; penguin penguin 企鹅; red-paper-lantern lantern 灯笼;
umbrella umbrella 雨伞; carrot carrot 胡萝卜; turtle turtle 乌龟; cherry-blossom blossom 樱花; rainbow rainbow 彩虹;
mushroom mushroom 蘑菇; rabbit-face rabbit 兔子; pineapple pineapple 菠萝; gem-stone gem 宝石; octopus octopus 章鱼;
four-leaf-clover clover 四叶草; honeybee bee 蜜蜂; cherries cherries 樱桃; rocket rocket 火箭; doughnut doughnut 甜甜圈;
eggplant eggplant 茄子; tiger-face tiger 老虎; tropical-fish fish 小鱼; crescent-moon moon 月亮; black-cat cat 黑猫;
avocado avocado 牛油果; crab crab 螃蟹; unicorn unicorn 独角兽; sailboat sailboat 帆船; snail snail 蜗牛;
anchor anchor 船锚; sunflower sunflower 向日葵; elephant elephant 大象; folding-hand-fan fan 折扇; bell bell 铃铛;
flamingo flamingo 火烈鸟; guitar guitar 吉他; droplet droplet 水滴
"""


def fetch(spec: str, *names: str) -> list[bytes]:
    """The named files of one npm package."""
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit("npm is not on PATH. Install Node.js, then run this again.")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([npm, "pack", "--silent", spec], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            return [archive.extractfile(f"package/{name}").read() for name in names]


def picture_faces() -> list[tuple[str, str, str, str, str]]:
    icons, characters = map(json.loads, fetch(EMOJI, "icons.json", "chars.json"))
    code_points = {icon: code for code, icon in characters.items() if "fe0f" not in code}
    faces = []
    for entry in PICTURES.split(";"):
        icon, english, chinese = entry.split()
        character = "".join(chr(int(code, 16)) for code in code_points[icon].split("-"))
        # Several faces may be embedded in one document, so their gradients need ids of their own.
        body = re.sub(r'(id="|url\(#|href="#)', rf"\1{english}-", icons["icons"][icon]["body"])
        faces.append((english, character, english, chinese, body))
    return faces


def write_svg(path: Path, body: str) -> None:
    document = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">{body}</svg>\n'
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(document.encode())


def write_set(name: str, faces: list[tuple[str, str, str, str, str]]) -> None:
    folder = ART / name
    shutil.rmtree(folder, ignore_errors=True)
    for face_id, *_, body in faces:
        write_svg(folder / f"{face_id}.svg", body)
    (folder / "faces.tsv").write_bytes("".join("\t".join(face[:4]) + "\n" for face in faces).encode())


def main() -> None:
    write_set("pictures", picture_faces())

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
