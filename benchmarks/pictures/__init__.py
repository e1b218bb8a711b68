"""Pictures of made-up Lianliankan games with the truth known, for measuring the screenshot reader.

Everything is drawn from a seed, from the package's own art and from procedural art.
"""

from benchmarks.pictures.play import Playthrough
from benchmarks.pictures.scene import Sample, generate

__all__ = ["Playthrough", "Sample", "generate"]
