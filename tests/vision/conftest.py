import pytest

pytest.importorskip("cv2", reason="reading pictures needs the vision extra")
