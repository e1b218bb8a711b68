"""The built site asks for nothing that the oldest browsers in site/targets.json lack."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from lianliankan.site.folder import write_files
from tests.browser.sites import shipped_site
from tests.browser.source import PACKAGE

ROOT = Path(__file__).parents[2]
# Each is planted beside the real files, so that the same run shows what the check can find.
TOO_NEW = {
    "site/using.js": ("{ using file = open(); }", "its syntax"),
    "site/pattern.js": ("export const sets = /[a--b]/v;", "its syntax"),
    "site/function.css": ("a { --ink: light-dark(red, blue) }", "css.types.color.light-dark"),
    "site/nesting.css": ("a { & b { color: red } }", "css.selectors.nesting"),
    "site/prefix.css": ("a { backdrop-filter: blur(1px) }", "css.properties.backdrop-filter"),
    "site/rule.css": ("@starting-style { a { color: red } }", "css.at-rules.starting-style"),
    "site/selector.css": ("a:popover-open { color: red }", "css.selectors.popover-open"),
    "site/value.css": ("a { grid-template-rows: subgrid }", "css.properties.grid-template-rows.subgrid"),
    "source/static.js": ("AbortSignal.any([]);", "api.AbortSignal.any_static"),
    "source/inherited.js": ("document.createElement('p').checkVisibility();", "api.Element.checkVisibility"),
    "source/global.js": ("requestIdleCallback(() => {});", "api.Window.requestIdleCallback"),
    "source/language.js": ("Object.groupBy([], String);", "javascript.builtins.Object.groupBy"),
    "source/method.js": ("new Set().union(new Set());", "javascript.builtins.Set.union"),
}


@pytest.mark.slow
def test_only_what_is_planted_is_too_new(tmp_path):
    if not (ROOT / "node_modules/@mdn").is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this needs `npm ci`")
    files = {f"site/{name}": content for name, content in shipped_site().items()}
    write_files(tmp_path, files | {name: text.encode() for name, (text, _) in TOO_NEW.items()})
    folders = tmp_path / "site", tmp_path / "source", PACKAGE / "web", PACKAGE / "site"
    done = subprocess.run(["node", "scripts/check_targets.js", *folders], cwd=ROOT, capture_output=True, text=True)
    found = {(Path(file), feature) for file, feature in re.findall(r"(?m)^(.+): (.+) is ", done.stdout)}
    assert found == {(tmp_path / name, feature) for name, (_, feature) in TOO_NEW.items()}, done.stderr
    assert done.returncode == 1
