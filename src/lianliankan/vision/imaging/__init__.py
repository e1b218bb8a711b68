"""Every operation on images that the reader needs. opencv.py says what each does, and no other module calls OpenCV."""

import sys

if sys.platform == "emscripten":  # The browser has no OpenCV.
    from lianliankan.vision.imaging import numpy_only as _back_end
else:
    from lianliankan.vision.imaging import opencv as _back_end

blur = _back_end.blur
box_blur = _back_end.box_blur
components = _back_end.components
correlations = _back_end.correlations
curvature = _back_end.curvature
dilate = _back_end.dilate
enlarge = _back_end.enlarge
erode = _back_end.erode
halve = _back_end.halve
luma_chroma = _back_end.luma_chroma
row_products = _back_end.row_products
sample = _back_end.sample
shrink = _back_end.shrink
slopes = _back_end.slopes
warp = _back_end.warp
