"""The colours and sizes that all pictures share."""

FELT = "#17453f"
FELT_DARK = "#0f332f"
FAINT = "#8fb8ad"
IVORY = "#fffaf0"
TILE_EDGE = "#2b8a70"
INK = "#2b2620"
WALL_FACE = "#66767a"
WALL_JOINT = "#3d4a4e"
GOLD = "#ffc53d"
RED = "#ff6150"
BLUE = "#8fd3ff"

CELL_WIDTH, CELL_HEIGHT = 48, 52

# Aileron is the font inside Pillow, which stands in on a machine with no other.
FONTS = "'Segoe UI','Helvetica Neue','Noto Sans','Liberation Sans',Arial,'DejaVu Sans',Aileron,sans-serif"
EMOJI_FONTS = f"'Apple Color Emoji','Segoe UI Emoji','Noto Color Emoji',{FONTS}"
