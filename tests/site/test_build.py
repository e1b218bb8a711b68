"""Writing the site. tests/browser/test_site.py runs it."""

import gzip
import io
import re
import zipfile

import pytest
from PIL import Image

from lianliankan.cli.site import site
from lianliankan.errors import LianliankanError
from lianliankan.site import node, pyodide
from lianliankan.site.build import write_site
from lianliankan.site.bundle import bundles
from lianliankan.site.folder import write_files
from tests.browser.sites import built_site, shipped_site


def listing(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()} - {".lianliankan-site"}


def scripts(files):
    return [content for name, content in files.items() if name.startswith("app-") and name.endswith(".js")]


def test_a_site_replaces_its_own_files_and_no_others(tmp_path):
    write_files(tmp_path / "site", {"app-1/a.js": b"1", "index.html": b"1"})
    (tmp_path / "site/CNAME").write_text("example.test")
    write_files(tmp_path / "site", {"app-2/a.js": b"2", "index.html": b"2"})
    assert listing(tmp_path / "site") == {"app-2/a.js", "index.html", "CNAME"}
    with pytest.raises(LianliankanError, match="CNAME is not this command's own"):
        write_files(tmp_path / "site", {"CNAME": b""})


@pytest.mark.parametrize("name", ["index.html", ".lianliankan-site"])
def test_a_folder_that_is_not_its_own_is_refused_untouched(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(LianliankanError, match="not a site that this command wrote"):
        write_site(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    with pytest.raises(LianliankanError, match="cannot write a site"):
        write_site(tmp_path / name)


def test_a_marker_cannot_name_anything_outside_its_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "mine").touch()
    (tmp_path / "site/.lianliankan-site").write_text('{"version": 1, "entries": ["../mine", ".."]}')
    write_files(tmp_path / "site", {"index.html": b""})
    assert (tmp_path / "mine").exists()


def test_with_no_npm_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(node.platformdirs, "user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(LianliankanError, match=r"Install Node\.js"):
        write_site(tmp_path / "site")
    assert list(tmp_path.iterdir()) == []


def test_the_site_has_its_licences_and_only_relative_addresses():
    files = shipped_site()
    assert b"Mozilla Public License" in files[f"pyodide-{pyodide.VERSION}/LICENSE-Pyodide.txt"]
    for page in ("", "solve/", "learn/"):
        addresses = re.findall(r'(?:href|src)="([^"]+)"', files[f"{page}index.html"].decode())
        assert sorted(address[address.rfind(".") :] for address in addresses if address.endswith("s")) == [
            ".css",
            ".js",
        ]
        assert {address.removeprefix("../" if page else "") for address in addresses} <= files.keys()


def test_the_library_is_trimmed_and_compiled():
    [library] = (content for name, content in shipped_site().items() if name.endswith("library.bin"))
    names = zipfile.ZipFile(io.BytesIO(gzip.decompress(library))).namelist()
    assert "sqlite3/__init__.pyc" in names
    assert [name for name in names if not name.endswith(".pyc") or name.startswith(("email", "xml", "unittest"))] == []


def test_the_bundles_follow_the_pages_own_tags():
    tags = '<link rel="stylesheet" href="../b.css"><link rel="stylesheet" href="a.css">'
    tags += '<script src="first.js"></script><script type="module" src="../deep/main.js"></script>'
    sources = {
        "new/index.html": tags,
        "new/a.css": '.a { & p { mask: url("../large.svg") } }',
        "b.css": '.b { mask: url("small.svg") }',
        "large.svg": "<svg/>" * 200,
        "small.svg": "<svg/>",
        "new/first.js": "// A remark.\nfirst();",
        "deep/main.js": 'import "../lib.js";',
        "lib.js": 'new Worker(new URL("./work.js", import.meta.url));',
        "work.js": "work();",
    }
    files, inline = bundles({name: text.encode() for name, text in sources.items()})
    assert files.keys() == {"new/index.css", "deep/main.js", "work.js"}
    assert re.fullmatch(rb"\.b\{.*data:image/svg.*\}\.a p\{.*url\(\.\./large\.svg\)\}", files["new/index.css"])
    assert b'new URL("./work.js",new URL("../lib.js",import.meta.url))' in files["deep/main.js"]
    assert inline["new/first.js"] == "(()=>{first();})();"


def test_no_test_hook_is_shipped():
    assert [b"taps" in b"".join(scripts(files)) for files in (shipped_site(), built_site())] == [False, True]


def test_pyodide_keeps_its_wasm_trampoline_from_ios():
    """iOS from 18.2 crashes in it, until WebKit's fix of June 2025. Pyodide 314.0.8 has lost this guard."""
    script = pyodide.runtime_files()["pyodide.asm.js"].decode()
    before = script.partition("function getPyEMTrampolinePtr(){")[2].partition("getWasmTrampolineModule()")[0]
    assert re.search(r"/iPad\|iPhone\|iPod/\.test\(navigator\.userAgent\).*if\(isIOS\)\{return 0\}", before)


def test_every_page_has_a_preview_whose_picture_needs_the_public_address(tmp_path):
    site(tmp_path, public_url="https://Example.com/game")
    for page in ("index.html", "race/index.html"):
        graph = dict(re.findall(r'property="og:([^"]+)" content="([^"]+)"', (tmp_path / page).read_text("utf-8")))
        assert graph.keys() == {"type", "title", "description", "image", "image:width", "image:height"}
        assert graph["image"] == "https://example.com/game/preview.png"
    with Image.open(tmp_path / "preview.png") as picture:
        assert picture.size == (int(graph["image:width"]), int(graph["image:height"]))
    assert b"og:image" not in shipped_site()["index.html"]


def test_a_pattern_that_cannot_be_lowered_stops_the_build():
    with pytest.raises(LianliankanError, match=r'could not bundle the page: .*flag "v"'):
        bundles({"index.html": b'<script type="module" src="a.js"></script>', "a.js": b"find(/[a--b]/v);"})
