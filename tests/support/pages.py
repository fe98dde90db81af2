"""What a reader does on a page, apart from working a calculator."""

import io

import pypdf

PHONE = {"width": 360, "height": 740}
SMALL_PHONE = {"width": 320, "height": 568}
REFUSE_STORAGE = """
const refuse = () => { throw new DOMException("Access is denied", "SecurityError"); };
for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(globalThis, name, { get: refuse });
}
LockManager.prototype.request = async () => refuse();
"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, **chosen):
    """Sets the menus of a player's page."""
    for name, value in chosen.items():
        page.locator(f'game-questions [name="{name}"]').select_option(str(value))


def printed(page, **paper):
    """The text of each sheet."""
    sheets = pypdf.PdfReader(io.BytesIO(page.pdf(**paper))).pages
    return [" ".join(sheet.extract_text().split()) for sheet in sheets]
