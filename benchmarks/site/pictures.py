"""Screenshots read on the Solve page, from the choice of the file to its board on the screen."""

import io
import statistics
from pathlib import Path
from random import Random
from typing import NamedTuple

import cv2
from PIL import Image
from playwright.sync_api import Page

from benchmarks.common import heading, row
from benchmarks.pictures import Sample, capture, generate
from benchmarks.pictures.copies import on_a_desktop
from benchmarks.pictures.truth import pattern
from benchmarks.site.visitor import processes, visitor
from benchmarks.vision import timed
from tests.browser.backend import call
from tests.browser.hosting import StaticHost
from tests.browser.sites import built_site

_PHONE = (1080, 2340)
_FIFTY_MEGAPIXELS = (4800, 10400)
# Every picture's worker is watched. The clock starts before the page hears of the file.
_WATCH = """
globalThis.Worker = class extends Worker {
    constructor(url, options) {
        super(url, options);
        if (`${url}`.includes("picture")) this.addEventListener("message", ({data}) => {
            if (data.reply) globalThis.grid = JSON.parse(data.reply).reading?.board.grid ?? [];
        });
    }
};
addEventListener("change", async ({timeStamp}) => {
    const pause = () => new Promise((go) => setTimeout(go, 10));
    while (!globalThis.grid || !document.querySelector(".busy").hidden) await pause();
    globalThis.ms = performance.now() - timeStamp;
}, true);
"""
# A worker's heap only grows, so its last size is its peak.
_WATCH_HEAP = """() => {
    const grow = WebAssembly.Memory.prototype.grow;
    WebAssembly.Memory.prototype.grow = function (pages) {
        const before = grow.call(this, pages);
        console.log(`heap ${this.buffer.byteLength}`);
        return before;
    };
}"""


class Run(NamedTuple):
    seconds: float
    heap: float  # of the worker, in megabytes
    megabytes: float
    is_exact: bool
    native_seconds: float  # with OpenCV, just afterwards, which tells how fast the machine was


def read(page: Page, url: str, sample: Sample) -> Run:
    """In a new tab. The memory is the most that its process grew by: the worker, and the page's canvases too."""
    tab = page.context.new_page()
    tab.add_init_script(_WATCH)
    tab.goto(f"{url}solve/")
    call(tab, "get_records")
    tab.wait_for_timeout(1000)
    renderers = [Path(f"/proc/{each['id']}") for each in processes(tab) if each["type"] == "renderer"]
    folder = max(renderers, key=lambda folder: _megabytes(folder, "VmRSS"))
    (folder / "clear_refs").write_text("5")  # The peak is counted from here.
    before = _megabytes(folder, "VmRSS")
    logged: list[str] = []
    tab.on("worker", lambda worker: worker.evaluate(_WATCH_HEAP))
    tab.on("console", lambda message: logged.append(message.text))
    tab.set_input_files("#file", {"name": "picture", "mimeType": "image/png", "buffer": sample.data})
    tab.wait_for_function("() => globalThis.ms", polling=100)
    grown, (ms, grid) = _megabytes(folder, "VmHWM") - before, tab.evaluate("[ms, grid]")
    tab.close()
    tiles = {(y, x): kind for y, kinds in enumerate(grid) for x, kind in enumerate(kinds) if kind}
    heap = max(int(text[5:]) for text in logged if text.startswith("heap ")) / 1e6
    return Run(ms / 1000, heap, grown, bool(tiles) and pattern(tiles) == pattern(sample.tiles), timed(sample)[1])


def _megabytes(process: Path, name: str) -> float:
    return int((process / "status").read_text().split(f"{name}:")[1].split()[0]) * 1024 / 1e6


def report(name: str, runs: list[Run]) -> None:
    seconds, heap, megabytes, exact, native = zip(*runs, strict=True)
    times = (f"{value:.1f} s" for value in (statistics.median(seconds), max(seconds), statistics.median(native)))
    row(name, f"{sum(exact)} of {len(runs)}", *times, f"{max(heap):.0f} MB", f"{max(megabytes):.0f} MB")


def main(quick: bool = False) -> None:
    memory = "The worker's heap", "Most added to the tab"
    heading("From the file to its board", "Exact", "Median", "Slowest", "Median with OpenCV", *memory)
    cv2.setNumThreads(1)
    samples = [generate(seed, screen=_PHONE, capture="exact") for seed in range(4 if quick else 12)]
    photo = capture.encoded(Image.open(io.BytesIO(samples[0].data)).resize(_FIFTY_MEGAPIXELS), "JPEG", 90)
    hard = [generate(seed, screen=_PHONE, background="scenery", empty=0.8, capture="exact") for seed in (14, 23)]
    for sample in samples[: 1 if quick else 4]:
        window = capture.rescaled(Image.open(io.BytesIO(sample.data)), 0.44)
        hard.append(Sample(on_a_desktop(Random(0), window), sample.tiles, {}))
    with StaticHost(built_site()) as host, visitor() as page:
        report("The first, with the reader's download", [read(page, host.url, samples[0])])
        report("1080 × 2340 screenshots", [read(page, host.url, sample) for sample in samples[1:]])
        report("Few or tiny tiles on a busy screen", [read(page, host.url, sample) for sample in hard])
        report("A 50-megapixel JPEG", [read(page, host.url, Sample(photo, samples[0].tiles, {}))])
        size = next(size for name, size in host.sent if name.endswith("reader.bin"))
    print(f"\nThe reader is a download of {size / 1e6:.2f} MB.")
