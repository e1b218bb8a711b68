"""Working the Solve page."""

import base64
import re
from pathlib import Path

from playwright.sync_api import expect

from lianliankan import Board

TRUE = Board.parse("1 2 3 4 1 5\n3 . 5 2 6 7\n4 6 . 7 8 8\n2 2 1 1 3 3")

SEND = """([type, text, picture]) => {
    const data = new DataTransfer();
    if (text) data.setData("text/plain", text);
    if (picture) data.items.add(new File([Uint8Array.from(atob(picture), (c) => c.charCodeAt(0))], "picture"));
    const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
    document.body.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, options));
}"""


def upload(page, data, name="board.png", media_type="image/png"):
    page.set_input_files("#file", {"name": name, "mimeType": media_type, "buffer": data})


def send(page, how, text=None, picture=None):
    page.evaluate(SEND, [how, text, picture and base64.b64encode(picture).decode()])


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def read_cell(page, cell):
    return page.locator(f'.read-cell[aria-label*="{cell}"]')


def expect_verdict(page, state):
    expect(page.locator("#verdict")).to_have_attribute("data-state", state)


def saved(page):
    with page.expect_download() as download:
        page.get_by_role("button", name=re.compile("Save as a file|保存为文件")).click()
    return Board.parse(Path(download.value.path()).read_bytes())
