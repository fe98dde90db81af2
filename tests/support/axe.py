"""Asks axe what would hinder a disabled reader, in both themes and both layouts."""

from playwright.sync_api import expect

from tests.support.pages import PHONE
from tests.support.site import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
# Each theme is checked at a different width, so that both layouts are covered too.
LOOKS = {"slate": PHONE, "default": {"width": 1280, "height": 720}}
OPEN_FOLDS = "document.querySelectorAll('details').forEach((fold) => (fold.open = true))"
# Halfway between the themes, the tabs' colours have too little contrast.
END_TRANSITIONS = """() => {
  for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
}"""
THINNING = ROOT / "tests/support/thinning.js"


def thin(page):
    """Spare axe, whose time grows with a page's elements, those that only repeat others."""
    page.evaluate(THINNING.read_text(encoding="utf-8"))


def violations(page, within="html"):
    """What axe finds, a line for each, in the part of the page that the selector names."""
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate(AXE)
    lines = []
    for scheme, size in LOOKS.items():
        page.set_viewport_size(size)
        page.locator(f'input[data-md-color-scheme="{scheme}"]').evaluate("radio => radio.click()")
        expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)
        page.evaluate(OPEN_FOLDS)
        page.evaluate(END_TRANSITIONS)
        found = page.evaluate(
            """async (within) => {
              const part = within === "html" ? document : within;
              return (await axe.run(part, { resultTypes: ["violations"] })).violations;
            }""",
            within,
        )
        lines += (f"{scheme}, {v['id']}: {n['html'][:150]}" for v in found for n in v["nodes"][:2])
    return lines
