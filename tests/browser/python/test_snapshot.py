"""A later start of Python comes from a copy of its memory, which is only a cache."""

import pytest
from playwright.sync_api import expect

from cardodds import concentration
from tests.support.pages import press
from tests.support.widgets import Calculator

COUNT_SNAPSHOTS = """window.made = 0;
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => { made += data.type === "snapshot"; });
  }
};"""
SEAL = "localStorage['cardodds-python']"
HARMS = {
    "missing": "caches.delete('cardodds-python')",
    "stale": f"{SEAL} = 'x' + {SEAL}",
    "damaged": """caches.open("cardodds-python").then(async (cache) => {
      const memory = new Uint8Array(await (await cache.match("/python-memory")).arrayBuffer());
      memory[5_000_000] ^= 1;
      await cache.put("/python-memory", new Response(memory));
    })""",
}


@pytest.fixture
def page(new_page):
    page = new_page()
    page.add_init_script(COUNT_SNAPSHOTS)
    return page


def starts_afresh(page, pairs):
    """Whether Python had to start in the ordinary way. Only it reads "4.0"."""
    odds = Calculator.open(page, "concentration.odds", f"pairs={pairs}.0")
    odds.expect_value("first", concentration.odds(pairs).first)
    odds.field("pairs").fill("1.0")  # A snapshot is made between the first answer and the second.
    odds.expect_value("first", 1)
    return page.evaluate("made") == 1


def test_it_is_used_while_it_is_whole_and_is_made_again_when_it_is_not(page):
    assert starts_afresh(page, 2)
    for pairs, harm in enumerate(HARMS.values(), 3):
        page.wait_for_function(SEAL)
        assert not starts_afresh(page, pairs)
        page.evaluate(harm)
        seal = page.evaluate(SEAL)
        assert starts_afresh(page, pairs + 10)
        page.wait_for_function(f"seal => {SEAL} !== seal", arg=seal)


def test_a_readers_code_has_the_whole_library_and_fresh_random_numbers(page):
    Calculator.open(page, "war.simulate", "games=3").expect_state("done")
    page.wait_for_function(SEAL)
    code = (
        "import random, sqlite3, cardodds.concentration.large_decks.fairness;print(random.random())"
    )
    page.goto(f"python/?code={code}")
    printed = set()
    for _ in range(2):
        page.reload()
        press(page, "Run")
        expect(page.locator("python-playground")).to_have_attribute("data-state", "done")
        printed.add(float(page.get_by_role("log").text_content()))
        assert page.evaluate("made") == 0
    assert len(printed) == 2


def test_the_calculators_start_from_a_snapshot_that_a_readers_code_left(page):
    page.goto("python/?code=print(1)")
    press(page, "Run")
    page.wait_for_function(SEAL)
    assert not starts_afresh(page, 3)


def test_a_readers_code_cannot_leave_a_snapshot_of_its_own(page):
    page.goto("python/")
    page.evaluate("""window.seals = [];
      Storage.prototype.setItem = (name, seal) => name === "cardodds-python" && seals.push(seal);
      0""")
    message = "{type: 'snapshot', runtime: 'forged', memory: new Blob(['forged'])}"
    page.get_by_label("Your code").fill(f'import js\njs.eval("postMessage({message})")\nprint(1)')
    press(page, "Run")
    expect(page.get_by_role("log")).to_have_text("1")
    page.wait_for_function("made > 1 && seals.length")
    page.wait_for_timeout(500)  # Time enough to store it, were it taken.
    assert not [seal for seal in page.evaluate("seals") if seal.startswith("forged")]
