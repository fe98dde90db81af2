from playwright.sync_api import expect

from cardodds.war.perfect_games.recurrence import predecessors
from tests.support.pages import PHONE


def test_any_two_stacks_deal_a_trick(new_page):
    page = new_page(has_touch=True, viewport=PHONE)
    page.goto("war/")
    figure = page.locator("#fig-shape-stacks")

    def expect_trick(i, j, after):
        (ways,) = (w for *trick, w in predecessors(after) if trick == [i, j, (2, 3, 2, 2)])
        expect(figure.get_by_role("status")).to_have_text(
            f"A card from a stack of {i} meets one from a stack of {j}. "
            f"There are {ways} such rounds, and all lead to {after}."
        )

    expect_trick(2, 3, (3, 3, 1, 2))
    fours = figure.get_by_role("button", name="Stack of 4")
    fours.first.tap()
    expect_trick(3, 4, (2, 4, 2, 1))
    fours.last.press("Enter")
    expect_trick(4, 4, (2, 3, 4, 0))
    expect(fours.last).to_be_focused()
    page.reload()
    expect_trick(4, 4, (2, 3, 4, 0))


def test_swapping_the_lost_tricks_makes_a_perfect_game(new_page):
    page = new_page(has_touch=True, viewport=PHONE)
    page.goto("war/any-deck/")
    figure = page.locator("#fig-swaps")
    reading = figure.get_by_role("status")
    expect(reading).to_contain_text("takes 2 of the 4 rounds. That happens in 6 of the 16")
    figure.get_by_role("button", name="Swap round 2").tap()
    expect(reading).to_contain_text("takes 3 of the 4 rounds. That happens in 4 of the 16")
    figure.get_by_role("button", name="Swap round 4").press("Space")
    expect(reading).to_contain_text("a perfect game")
    chosen = figure.get_by_role("button", pressed=True)
    chosen.press("ArrowLeft")
    expect(reading).to_contain_text("takes 3 of the 4")
    expect(chosen).to_be_focused()
