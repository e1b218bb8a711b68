"""Choose and name the faces that come from Iconify packages: the sets pictures, food and ink.

Small boards use only the first faces, so neighbours in each list differ in outline and in colour. No id, character
or name may occur in two sets. tests/art/test_sets.py checks that, and how far apart the faces are without colour.
"""

import re
from collections.abc import Iterator
from typing import Any

# Id, character, English name, Chinese name and SVG body.
Face = tuple[str, str, str, str, str]

# Each entry: the icon in the package, the id, the Chinese name. The English name is the id with spaces.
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

FOOD = """
steaming-bowl noodles 面条; broccoli broccoli 西兰花; hamburger burger 汉堡; ice ice-cube 冰块; hot-pepper chilli 辣椒;
rice-ball rice-ball 饭团; cooking fried-egg 煎蛋; pizza pizza 披萨; teapot teapot 茶壶; kiwi-fruit kiwi 猕猴桃;
chocolate-bar chocolate 巧克力; cupcake cupcake 纸杯蛋糕; lobster lobster 龙虾; ear-of-corn corn 玉米;
blueberries blueberries 蓝莓; chopsticks chopsticks 筷子; chestnut chestnut 栗子; candy candy 糖果;
pea-pod peas 豌豆; bento-box bento 便当; red-apple apple 苹果; lollipop lollipop 棒棒糖; hot-beverage coffee 咖啡;
sushi sushi 寿司; bottle-with-popping-cork champagne 香槟; honey-pot honey 蜂蜜; bacon bacon 培根;
ice-cream sundae 圣代; taco taco 塔可; beans beans 红豆; popcorn popcorn 爆米花; moon-cake mooncake 月饼;
wine-glass wine 葡萄酒; shrimp shrimp 虾; leafy-green lettuce 生菜; beverage-box juice 果汁; french-fries fries 薯条;
croissant croissant 牛角包; meat-on-bone roast 烤肉; shaved-ice shaved-ice 刨冰; cooked-rice rice 米饭;
birthday-cake cake 蛋糕; fondue fondue 奶酪火锅; oyster oyster 生蚝; canned-food tin 罐头; sandwich sandwich 三明治;
cut-of-meat steak 牛排; cookie cookie 曲奇
"""

INKS = {"red": "#94200f", "blue": "#173f80", "green": "#0f5430", "black": "#1d2433", "purple": "#5c2470"}
# These icons are not emoji, so each entry also gives a character, and then its ink.
INK = """
temple-buddhist temple 寺庙 🛕 red; yin-yang yin-yang 太极 ☯ black; bird bird 飞鸟 🐦 blue;
image-filter-hdr mountains 高山 ⛰ green; content-cut scissors 剪刀 ✂ purple; leaf-maple maple-leaf 枫叶 🍁 red;
key key 钥匙 🔑 black; waves waves 波浪 🌊 blue; palm-tree palm 椰子树 🌴 green; music music 音符 🎵 purple;
dice-5 dice 骰子 🎲 red; brush brush 毛笔 🖌 black; snowflake snowflake 雪花 ❄ blue; trophy trophy 奖杯 🏆 green;
glasses glasses 眼镜 👓 purple; karate kung-fu 功夫 🥋 red; paw paw 爪印 🐾 black; cloud cloud 云朵 ☁ blue;
bicycle bicycle 自行车 🚲 green; spa lotus 莲花 🪷 purple; magnet magnet 磁铁 🧲 red; bat bat 蝙蝠 🦇 black;
timer-sand hourglass 沙漏 ⌛ blue; puzzle puzzle 拼图 🧩 green; lightning-bolt lightning 闪电 ⚡ purple;
gift gift 礼物 🎁 red; abacus abacus 算盘 🧮 black; airplane plane 飞机 ✈ blue; hat-fedora hat 礼帽 🎩 green;
hand-back-right hand 手掌 ✋ purple; candle candle 蜡烛 🕯 red; camera camera 相机 📷 black;
wrench wrench 扳手 🔧 blue; alarm alarm-clock 闹钟 ⏰ green; castle castle 城堡 🏰 purple;
table-tennis ping-pong 乒乓球 🏓 red; eye eye 眼睛 👁 black; kite kite 风筝 🪁 blue; ladder ladder 梯子 🪜 green;
headphones headphones 耳机 🎧 purple; flag-variant flag 旗子 🚩 red; scale-balance scales 天平 ⚖ black;
book-open-variant book 书本 📖 blue; train train 火车 🚆 green; trumpet trumpet 小号 🎺 purple;
phone phone 电话 📞 red; lock lock 挂锁 🔒 black; meditation meditation 打坐 🧘 blue
"""


def entries(listing: str) -> Iterator[list[str]]:
    return (entry.split() for entry in listing.split(";"))


def icon_face(icons: dict[str, Any], icon: str, face_id: str, character: str, chinese: str) -> Face:
    """One icon of a package's icons.json, scaled to the 128 × 128 canvas."""
    # Several faces may be embedded in one document, so their gradients need ids of their own.
    body = re.sub(r'(id="|url\(#|href="#)', rf"\1{face_id}-", icons["icons"][icon]["body"])
    if icons["height"] != 128:
        body = f'<g transform="scale({128 / icons["height"]:.4g})">{body}</g>'
    return face_id, character, face_id.replace("-", " "), chinese, body


def emoji_faces(listing: str, icons: dict[str, Any], characters: dict[str, str]) -> list[Face]:
    """The listed faces of an emoji package, given its icons.json and chars.json."""
    code_points = {icon: code for code, icon in characters.items() if "fe0f" not in code}
    faces = []
    for icon, face_id, chinese in entries(listing):
        character = "".join(chr(int(code, 16)) for code in code_points[icon].split("-"))
        faces.append(icon_face(icons, icon, face_id, character, chinese))
    return faces


def ink_faces(icons: dict[str, Any]) -> list[Face]:
    faces = []
    for icon, face_id, chinese, character, ink in entries(INK):
        *labels, body = icon_face(icons, icon, face_id, character, chinese)
        faces.append((*labels, body.replace("currentColor", INKS[ink])))
    return faces
