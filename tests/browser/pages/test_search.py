import re

import pytest
from playwright.sync_api import expect

import cardodds
from tests.support.axe import violations
from tests.support.pages import PHONE, REFUSE_STORAGE
from tests.support.security_policy import HEADER, documented_policy
from tests.support.site import PREFIX

# What people ask, and where the first result must lead. A page stands for any of its sections.
QUESTIONS = {
    "how long does war take": "war/our-game/",
    "how long does a game of war last?": "war/our-game/",
    "how to make war shorter": "war/our-game/",
    "war with 3 players": "war/our-game/",
    "war with jokers": "war/our-game/#what-if-we-play-with-jokers",
    "will I win": "war/my-hand/",
    "I have four aces": "war/my-hand/",
    "is war all luck": "war/my-hand/",
    "are aces high in war": "war/rules/",
    "proof that war ends": "war/shuffled/",
    "how to win at memory": "concentration/how-to-win/",
    "rules of war": "war/rules/",
    "how do you play war": "war/rules/",
    "what happens if you run out of cards in a war": "war/rules/",
    "Bataille": "war/rules/",
    "can war go on forever?": "war/rarities/#can-it-go-on-for-ever",
    "odds of a double war": "war/rules/",
    "shortest game of war": "war/rarities/",
    "play war online": "war/play/",
    "how to play memory": "concentration/rules/",
    "Pelmanism": "concentration/rules/",
    "who goes first": "concentration/how-to-win/#should-i-go-first",
    "Where should I sit?": "concentration/how-to-win/#where-should-i-sit",
    "concentration strategy": "concentration/how-to-win/",
    "play against the computer": "concentration/play/",
    "how long does memory take": "concentration/our-game/",
    "how many pairs for a toddler": "concentration/our-game/",
    "head start for kids": "concentration/our-game/",
    "good score": "concentration/score/",
    "4x4": "concentration/score/",
    "how many moves for 4 × 4": "concentration/score/",
    "riddler": "war/",
    "open problems": "open-questions/",
    "casino war": "war/wars/",
    "license": "about/licences/",
    "how do I cite this": "about/citing/",
    "war.simulate": "reference/calculations/#cardodds.war.simulate",
    "inclusion-exclusion": "war/any-deck/",
    "Bonferroni": "war/ties/",
}
# A number as it is typed, where it is, and the words around it.
NUMBERS = [
    ("590,932", "concentration/#thm-robot-puzzle", "so p+q = 590932"),
    ("185527/405405", "concentration/#", "185527/405405"),
    ("159620172", "war/", "159,620,171.7"),
    ("159620171.7049", "war/#", "G ≈ 159,620,171.7049."),
]


class Search:
    def __init__(self, page):
        self.root = page.locator("site-search")
        self.button = page.get_by_role("button", name="Search", exact=True)
        self.dialog = page.get_by_role("dialog", name="Search")
        self.box = self.dialog.get_by_role("searchbox", name="Search")
        self.status = self.dialog.get_by_role("status")
        self.results = self.dialog.get_by_role("listitem")
        self.links = self.dialog.get_by_role("link")

    @classmethod
    def open(cls, page, address="about/errata/"):
        page.goto(address)
        search = cls(page)
        search.button.click()
        return search

    def ask(self, query):
        """Where the first result leads."""
        self.box.fill(query)
        self.box.press("Enter")
        expect(self.root).not_to_have_attribute("data-state", "working")
        return self.links.first.get_attribute("href") if self.links.count() else ""


def test_a_plain_question_finds_its_page_first(page, site):
    search, wrong = Search.open(page), {}
    for question, address in QUESTIONS.items():
        found = search.ask(question).removeprefix(site.url)
        if address not in (found, found.partition("#")[0]):
            wrong[question] = found
        for excerpt in search.results.locator("p").all_inner_texts():
            assert re.search(r"[.?:…]”?$", excerpt), excerpt
            assert not re.search(r"Link, TeX|\\[a-z]+\{|¶|~~", excerpt), excerpt
    assert wrong == {}
    for number, address, words in NUMBERS:
        assert search.ask(number).startswith(site.url + address), number
        expect(search.results.first, number).to_contain_text(words)


def test_a_statement_is_found_by_its_number(page, site):
    search = Search.open(page, "war/ties/")
    tools = page.locator("statement-tools").evaluate_all(
        "all => all.map((each) => [each.getAttribute('label'), each.getAttribute('anchor')])"
    )
    anchors = {label.partition(":")[0].replace("(", "").rstrip(")"): id for label, id in tools}
    assert {name.split()[0] for name in anchors} >= {"Equation", "Theorem", "Figure", "Exercise"}
    for name, anchor in anchors.items():
        typed = re.sub(r"Equation (\S+1)$", r"eq. (\1)", name)
        assert search.ask(typed) == f"{site.url}war/ties/#{anchor}", typed


@pytest.mark.parametrize("start", ["war/ties/", "concentration/"])
def test_back_returns_to_the_query_and_then_the_place_with_site_data_blocked(new_page, start):
    page = new_page(viewport=PHONE, has_touch=True, is_mobile=True)
    page.add_init_script(REFUSE_STORAGE)
    page.goto(start, wait_until="networkidle")
    page.evaluate("scrollTo(0, 900)")
    search = Search(page)
    # Playwright's own tap would scroll to the header's place in the page.
    search.button.dispatch_event("click")
    search.ask("limit")
    search.dialog.get_by_role("button", name="More results").tap()
    expect(search.links.nth(8)).to_be_focused()
    result = search.dialog.locator('[href$="ties/#the-limit"]')
    result.tap()
    expect(page.locator("#the-limit")).to_be_in_viewport()
    expect(search.dialog).to_be_hidden()

    page.go_back()
    expect(search.box).to_have_value("limit")
    expect(result).to_be_focused()
    expect(result).to_be_in_viewport()
    expect(search.links.nth(8)).to_be_attached()
    page.go_back()
    expect(search.dialog).to_be_hidden()
    page.wait_for_function("scrollY === 900")


def test_by_keyboard_and_screen_reader(page, site):
    page.goto("about/errata/")
    search = Search(page)
    expect(search.button).to_be_visible()
    search.button.press("Enter")
    page.keyboard.type("perfect game")
    expect(search.status).to_have_text(re.compile(r"\d+ results"))
    expect(search.root).to_have_attribute("data-state", "done")
    for key in ("ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    expect(search.links.first).to_be_focused()
    assert not violations(page, "site-search")
    search.box.press("Escape")
    expect(search.button).to_be_focused()
    page.wait_for_function("!history.state.search")

    search.button.press("Enter")
    assert search.ask("<b>xyzzy") == ""
    expect(search.status).to_contain_text("Nothing found for “<b>xyzzy”")
    assert search.ask("poker license") == f"{site.url}about/licences/"
    expect(search.status).to_contain_text("without “poker”")


@pytest.mark.parametrize("root", ["", f"v/{cardodds.__version__}/"])
def test_each_edition_searches_itself_on_demand_under_the_policy(page, site, monkeypatch, root):
    monkeypatch.setitem(site.extra_headers, HEADER, documented_policy())
    search = Search.open(page, f"{root}about/errata/")
    assert not any("/search/" in path for path in site.requests)
    search.ask("Bonferroni")
    found = search.links.evaluate_all("links => links.map((link) => link.href)")
    assert found
    assert all(address.startswith(f"{site.url}{root}war/") for address in found)
    fetched = [path for path in site.requests if "/search/" in path]
    assert all(path.startswith(f"{PREFIX}{root}search/") for path in fetched)


def test_a_failed_download_is_named_and_tried_again(page, site):
    search = Search.open(page)
    site.faults["pagefind.js"] = lambda handler: handler.send_error(503)
    search.ask("license")
    expect(search.status).to_contain_text("Search has not loaded")
    site.faults.clear()
    assert search.ask("license") == f"{site.url}about/licences/"
