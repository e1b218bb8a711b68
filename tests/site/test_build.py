"""Writing the site. tests/browser/test_site.py runs it."""

import gzip
import io
import re
import zipfile

import pytest

from lianliankan.errors import LianliankanError
from lianliankan.site import pyodide
from lianliankan.site.build import write_site
from lianliankan.site.folder import write_files
from tests.browser.sites import built_site


def listing(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()} - {".lianliankan-site"}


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
    monkeypatch.setattr(pyodide.platformdirs, "user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(LianliankanError, match=r"Install Node\.js"):
        write_site(tmp_path / "site")
    assert list(tmp_path.iterdir()) == []


def test_the_site_has_its_licences_and_only_relative_addresses():
    files = built_site()
    assert b"Mozilla Public License" in files[f"pyodide-{pyodide.VERSION}/LICENSE-Pyodide.txt"]
    for page in ("", "solve/", "learn/"):
        addresses = re.findall(r'(?:href|src)="([^"]+)"', files[f"{page}index.html"].decode())
        assert len(addresses) > 20
        assert {address.removeprefix("../" if page else "") for address in addresses} <= files.keys()


def test_the_library_is_trimmed_and_compiled():
    [library] = (content for name, content in built_site().items() if name.endswith("library.bin"))
    names = zipfile.ZipFile(io.BytesIO(gzip.decompress(library))).namelist()
    assert "sqlite3/__init__.pyc" in names
    assert [name for name in names if not name.endswith(".pyc") or name.startswith(("email", "xml", "unittest"))] == []
