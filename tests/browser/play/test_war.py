import re

from playwright.sync_api import expect

from tests.support import axe
from tests.support.pages import SMALL_PHONE, press
from tests.support.widgets import Calculator, clipboard

WAR_AT_ONCE = "war/play/?seed=34"


def test_a_game_needs_no_python_hides_its_end_and_is_reviewed(new_page, site):
    page = new_page(viewport=SMALL_PHONE)
    page.goto(WAR_AT_ONCE)
    table, news = page.locator("war-table"), page.locator(".play__news")
    laid, turn = page.locator(".war-table__laid .card-art"), page.get_by_role("button", name="Turn")
    before = page.locator(".war__chance").text_content()
    turn.click()
    expect(news).to_contain_text("War!")
    expect(turn).to_be_in_viewport(ratio=1)
    for cards in (4, 6, 8):
        page.locator(".war-table").click()
        expect(laid).to_have_count(cards)
        expect(page.locator(".war__chance")).to_have_text(before)
    page.reload()
    turn.press("Enter")
    expect(news).to_contain_text(re.compile("takes? 10 cards"))
    assert not re.search("win!|wins|It took", table.inner_text())

    press(page, "Skip to the end")
    expect(page.get_by_role("button", name="Play again")).to_be_in_viewport(ratio=1)
    expect(table).to_contain_text("of games with these rules are over sooner")
    expect(table.locator(".plot--narrow")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    axe.thin(page)
    assert axe.violations(page, "war-table") == []
    rounds = re.search(r"\d+", page.locator(".play__detail").text_content())[0]
    replay = page.get_by_role("link", name="Replay it").get_attribute("href")
    press(page, "Undo the skip")
    expect(laid).to_have_count(10)
    assert not [path for path in site.requests if "/runtime/" in path]
    page.goto(replay)
    Calculator(page, "war.play").expect_value("tricks", rounds)


def test_the_chance_is_that_of_will_i_win(page):
    page.goto("war/play/?seed=5&turned=60")
    chance, cards, aces = re.findall(r"\d[\d.]*%?", page.locator(".war__chance").text_content())
    page.goto(f"war/my-hand/?cards={cards}&aces={aces}")
    expect(page.locator(".answer__headline")).to_have_text(f"Your chance: {chance}")


def test_it_follows_our_game_plays_itself_and_is_shared(page):
    page.goto("war/our-game/?deck=half&until=once&players=3")
    expect(page.get_by_label("Which cards?")).to_have_value("half")
    page.goto("war/play/")
    expect(page.locator(".play__title")).to_contain_text("half a deck, once through the deck")
    expect(page.locator(".play__remark")).to_contain_text("two seats")
    expect(page.locator(".war__chance")).to_contain_text("only under the usual rules")
    press(page, "Play for me")
    page.get_by_label("Any jokers?").select_option("2")
    expect(page.locator(".play__detail")).to_contain_text(re.compile(r"\d+ cards? to \d+"))
    ending = page.locator(".play__detail").text_content()
    press(page, "Share this deal")
    page.goto(clipboard(page))
    expect(page.locator(".play__ending")).to_be_hidden()
    press(page, "Skip to the end")
    expect(page.locator(".play__detail")).to_have_text(ending)


def test_a_game_that_repeats_says_so(page):
    page.goto("war/play/?seed=1&order=first&turned=999999")
    expect(page.locator(".play__result")).to_have_text("It repeats for ever")
    expect(page.locator(".play__review")).to_contain_text("of games repeat for ever")
