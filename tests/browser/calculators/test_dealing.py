"""The buttons that deal simulated games."""

from playwright.sync_api import expect

from cardodds import concentration
from tests.support.widgets import Calculator


def test_dealing_keeps_the_other_inputs_and_a_second_press_deals_afresh(page):
    simulate = Calculator.open(page, "concentration.simulate", "deck=4+4+2&games=5&seed=3")
    simulate.expect_value("games", 5)
    for seed in (3, 4):
        simulate.button("Deal 100").click()
        found = concentration.simulate(deck=[4, 4, 2], games=100, seed=seed)
        expect(simulate.field("seed")).to_have_value(str(seed))
        simulate.expect_value("mean_moves", repr(found.mean_moves))
    expect(simulate.root.locator(".legend").first).to_contain_text("Exact")
    page.reload()
    simulate.expect_value("mean_moves", repr(found.mean_moves))


def test_a_long_run_is_drawn_as_it_goes(page):
    simulate = Calculator.open(page, "concentration.simulate", "games=500000")
    expect(simulate.root).to_have_attribute("data-standing", "draft")
    summary = simulate.root.locator(".result__summary")
    expect(summary).not_to_have_text(summary.inner_text())
    simulate.button("Deal 1 game").click()
    expect(summary).to_contain_text("one simulated game")


def test_each_player_has_a_menu_of_memories_and_a_preset_leaves_the_pairs_alone(page):
    simulate = Calculator.open(page, "concentration.simulate", "pairs=5&memories=5+3&games=50")
    simulate.expect_state("done")
    expect(simulate.root.get_by_label("Player 1", exact=True)).to_have_value("5")
    simulate.button("Add a player").click()
    simulate.root.get_by_label("Player 3", exact=True).select_option(label="Good (7 cards)")
    found = concentration.simulate(5, memories="5 3 7", games=50)
    simulate.expect_value("mean_moves", repr(found.mean_moves))
    page.reload()
    expect(simulate.root.get_by_label("Player 3", exact=True)).to_have_value("7")
    simulate.button("Good against Patchy").click()
    found = concentration.simulate(5, memories="7 3", games=50)
    simulate.expect_value("mean_moves", repr(found.mean_moves))
    expect(simulate.root.locator(".memories__menus select")).to_have_count(2)
