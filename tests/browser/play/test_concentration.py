import re

import pytest
from playwright.sync_api import expect

from cardodds.browser.board.chances import chances
from cardodds.browser.board.settings import Settings
from tests.support import axe
from tests.support.boards import pairs_of
from tests.support.pages import SMALL_PHONE, press
from tests.support.widgets import clipboard


def card(page, place):
    return page.locator(f'[data-place="{place}"]')


def game_on(page):
    """The solver's game for the deal on the table."""
    return Settings.read(
        page.locator("card-board").evaluate("({deal}) => ({...deal.inputs, seed: deal.seed})")
    ).deal()


def wait_for_turns(page, count):
    page.wait_for_function(
        "n => new URLSearchParams(location.search).get('turned')?.split(' ').length >= n", arg=count
    )


def test_each_visit_is_a_fresh_hidden_deal_and_a_tap_before_the_script_counts(page, site):
    script = site.hold_back(site.main_script)
    site.faults["/runtime/"] = lambda handler: handler.send_error(404)
    page.goto("concentration/play/", wait_until="commit")
    card(page, 3).click()
    script.set()
    expect(card(page, 3)).to_have_attribute("data-shows", "up")
    first = game_on(page)
    miss = next(place for place in first.faces if first.faces[place] != first.faces[3])
    card(page, miss).click()
    expect(card(page, 3)).to_have_attribute("data-shows", "unseen")
    expect(card(page, 3)).to_have_accessible_name(re.compile(r"^Card 3 ?, face down$"))
    expect(page.locator(".status__text")).to_contain_text("The robot must wait")
    card(page, 3).click()
    expect(page.locator(".play__news")).to_contain_text("the robot’s move")
    site.faults.clear()
    press(page, "Retry")
    wait_for_turns(page, 4)
    page.goto("concentration/play/")
    expect(page.locator(".play__title")).to_contain_text("robot with a Patchy memory (3 cards)")
    assert game_on(page).faces != first.faces


def test_a_game_alone_ends_without_python_and_is_then_reviewed_and_sent_on(new_page, site):
    python = site.hold_back(".wasm")
    page = new_page(viewport=SMALL_PHONE, has_touch=True, reduced_motion="reduce")
    page.goto("concentration/play/")
    page.get_by_label("Who plays?").select_option("alone")
    page.get_by_label("How many pairs?", exact=True).select_option("3")
    (a, a2), (b, b2), (c, c2) = pairs_of(game := game_on(page))
    for place in (a, b, a2, c, a, a2, b, b2, c, c2):
        card(page, place).tap()
    expect(card(page, a).locator(".card__face")).to_have_css("transition-duration", "0s")
    expect(page.locator(".play__result")).to_have_text("Cleared in 5 moves")
    expect(page.get_by_role("button", name="Play again")).to_be_in_viewport(ratio=1)
    python.set()
    review = page.locator(".play__review")
    expect(review).to_contain_text("1 miss by bad luck and 1 avoidable miss")
    expect(review).to_contain_text("3 pairs in 5 moves")
    assert page.evaluate("document.documentElement.scrollWidth") <= SMALL_PHONE["width"]
    axe.thin(page)
    assert axe.violations(page) == []

    press(page, "Challenge a friend")
    link = clipboard(page)
    press(page, "Play again")
    expect(review).to_be_empty()
    press(page, "Undo the new deal")
    expect(review).to_contain_text("3 pairs in 5 moves")
    page.goto(link)
    expect(page.locator(".play__remark")).to_contain_text("cleared this deal in 5 moves")
    assert game_on(page).faces == game.faces
    for place in (a, a2, b, b2, c, c2):
        card(page, place).tap()
    expect(page.locator(".play__detail")).to_contain_text("You did better!")


def test_two_people_by_keyboard_with_no_extra_move(page, site):
    site.faults["/runtime/"] = lambda handler: handler.send_error(404)
    page.goto("concentration/play/?you=two&pairs=3&extra_turn=false")
    page.locator('.card[tabindex="0"]').focus()
    for place in sum(pairs_of(game_on(page)), ()):
        for key in ["Home", *["ArrowRight"] * (place - 1), "Enter"]:
            page.keyboard.press(key)
    expect(page.locator(".play__result")).to_have_text("Player 1 wins, 2 to 1")
    expect(page.locator(".play__result")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(card(page, 1)).to_have_attribute("data-shows", "unseen")
    expect(page.locator(".card:focus")).to_have_count(1)


def test_a_released_link_has_its_help_and_its_robot(page):
    page.goto("concentration/play/?pairs=4&seed=3&you=first")
    game, turns = game_on(page), 0
    while not game.is_over:
        for place in game.robot_places():
            if game.mover == 0:
                card(page, place).click()
            game.turn(place)
            wait_for_turns(page, turns := turns + 1)
        if game.mover == 0 or game.is_over:
            chance = page.locator('card-board [data-field="first"]')
            expect(chance).to_have_attribute("data-exact", str(chances(game)[0]))
    assert {move.seat for move in game.moves} == {0, 1}
    expect(page.locator(".play__review")).to_contain_text("No avoidable miss")


def test_watching_with_help_outlasts_reload_back_and_a_link(page):
    page.goto("concentration/play/?you=watching&memory=5&chances=false&seed=7")
    expect(page.locator(".play__title")).to_contain_text("Two robots with a memory of 5 cards")
    for _ in range(3):  # Sooner than Python can answer.
        press(page, "Next move")
    wait_for_turns(page, 6)
    marked = page.get_by_role("button", name="in mind")
    expect(marked).to_have_count(0)
    for name in ("Show seen cards", "Chances", "Best move"):
        page.get_by_label(name).check()
    address = page.url
    for come_back in (lambda: None, page.reload, page.go_back, lambda: page.goto(address)):
        if come_back == page.go_back:
            page.goto("about:blank")
        come_back()
        expect(page.locator(".board__advice")).to_contain_text("A perfect memory would")
        expect(page.locator(".board [data-exact]")).to_have_count(3)
        expect(page.locator(".board__log li")).to_have_count(3)
        assert marked.count()
    axe.thin(page)
    assert axe.violations(page) == []


def test_settings_wait_for_the_next_game_and_a_new_game_can_be_undone(new_page):
    page = new_page(viewport=SMALL_PHONE)
    page.goto("concentration/play/?you=alone&pairs=4&seed=3&turned=1")
    page.get_by_label("Which cards?").press("ArrowDown")
    expect(page.get_by_text("These are for your next game.")).to_be_visible()
    page.reload()
    expect(card(page, 1)).to_have_attribute("data-shows", "up")
    press(page, "Play this game")
    expect(page.locator(".card")).to_have_count(52)
    expect(page.locator(".board__cards")).to_be_in_viewport(ratio=1)
    assert card(page, 52).bounding_box()["width"] >= 24
    for name in ("New deal", "Undo the new deal"):
        press(page, name)
    expect(page.locator(".card")).to_have_count(8)
    expect(card(page, 1)).to_have_attribute("data-shows", "up")


@pytest.mark.parametrize(
    ("query", "remark", "title", "up"),
    [
        ("you=two&pairs=99&seed=3&turned=1", "“pairs”", "Two people, 8 pairs", 0),
        ("you=two&pairs=5&seed=<b>&turned=1", "“seed”", "Two people, 5 pairs", 0),
        ("you=Two&pairs=5+pairs&seed=3&turned=1+1+2", "not possible", "Two people, 5 pairs", 1),
        ("you=second&pairs=5&turned=9", "not possible", "Perfect memory", 1),
    ],
)
def test_a_damaged_link_keeps_what_it_can(page, query, remark, title, up):
    page.goto(f"concentration/play/?{query}")
    expect(page.locator(".play__remark")).to_contain_text(remark)
    expect(page.locator(".play__title")).to_contain_text(title)
    expect(page.locator('[data-place="1"][data-shows="up"]')).to_have_count(up)


def test_the_game_starts_from_our_game(page):
    page.goto("concentration/our-game/?pairs=40&memory2=12")
    expect(page.get_by_label("Player 2’s memory")).to_have_value("12")
    page.goto("concentration/play/")
    expect(page.locator(".play__title")).to_contain_text("a Sharp memory (12 cards), 36 pairs")
    expect(page.locator(".play__remark")).to_contain_text("pictures for 36 pairs")
