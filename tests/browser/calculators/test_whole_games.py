import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from cardodds import war
from cardodds.war.hands.hands import written
from tests.bench.sizes import HANDS
from tests.support.widgets import Calculator


def test_stepping_through_a_game_needs_no_python(page, site):
    page.goto("war/endless/")
    play = Calculator(page, "war.play")
    play.expect_value("outcome", "cycle")
    hands = [play.field(name).input_value() for name in ("first_hand", "second_hand")]
    steps = war.play(*hands, order="alternate").steps
    for name in ("Next", "Next", "Next", "Previous"):
        play.button(name).click()
    ranks = re.sub("[SHDC]", "", written(steps[2].hands[0]))
    expect(play.root.locator(".replay__hand").first).to_contain_text(ranks)
    play.root.get_by_role("slider", name="Round", exact=True).press("ArrowRight")
    expect(play.root.locator(".replay__text")).to_contain_text("Round 3:")
    assert not [path for path in site.requests if "/runtime/" in path]


def test_typed_hands(page):
    play = Calculator.open(page, "war.play")
    play.field("first_hand").fill("A♠\n10♥\n<b>")
    expect(play.root.locator(".field__error").first).to_contain_text("'<b>'")
    play.field("first_hand").fill("A♠\n10♥")
    play.field("second_hand").fill("k, 9")
    # With only the first hand typed, the game has the same length and winner.
    expect(play.root.locator(".replay__hand").last).to_have_text("Player 2 holds K 9")
    play.expect_value("tricks", 2)
    play.expect_value("outcome", "first")
    play.button("Next").click()
    expect(play.root.locator(".replay__text")).to_contain_text("Round 1: A against K")


def test_the_longest_game_of_a_census_opens_in_the_replay(page):
    page.goto("war/endless/")
    page.get_by_role("link", name="Replay the longest game").click()
    play = Calculator(page, "war.play")
    play.expect_state("done")
    play.expect_value("tricks", war.census(4, 2, 1, "first").longest)


def test_a_simulation_updates_as_it_runs_and_cancel_keeps_it(page):
    simulate = Calculator.open(page, "war.simulate", "games=1,000,000&seed=9&order=reshuffle")
    shown = simulate.root.locator(".result__inputs")
    expect(shown).to_contain_text("Seed: 9")
    expect(shown).not_to_have_text(shown.text_content())
    simulate.button("Cancel").click()
    expect(simulate.status).to_contain_text("so far")
    games = simulate.root.evaluate("calculator => calculator.provenance.inputs.games")
    native = war.simulate(order="reshuffle", games=games, seed=9)
    simulate.expect_value("mean_tricks", repr(native.mean_tricks))
    expect(simulate.root.locator("svg.plot--wide").first).to_be_visible()
    page.reload()
    simulate.expect_value("mean_tricks", repr(native.mean_tricks))
    expect(simulate.status).to_contain_text("so far")
    expect(simulate.button("Retry")).to_be_visible()


def test_an_update_keeps_focus_and_scroll(page):
    simulate = Calculator.open(page, "war.simulate", "games=1,000,000")
    simulate.root.locator(".result__details summary").first.click()
    table = simulate.root.locator(".result__table .scroller").first
    table.focus()
    table.evaluate("table => { table.scrollTop = 100; }")
    for _ in range(2):
        summary = simulate.root.locator(".result__summary")
        expect(summary).not_to_have_text(summary.text_content())
    expect(table).to_be_focused()
    assert table.evaluate("table => table.scrollTop") == 100


def test_the_trick_outlasts_the_charts_arrival_and_a_reload_and_goes_into_a_link(
    page, site, new_page
):
    arrived = site.hold_back("/chart-")
    play = Calculator.open(page, "war.play", "first_hand=5+3&second_hand=2+4+1")
    for _ in range(2):
        play.button("Next").click()
    arrived.set()
    expect(play.root.locator(".plot--wide")).to_be_visible()
    expect(play.button("Next")).to_be_focused()
    other = new_page()
    other.goto(page.url)
    for view, action in ((page, lambda: None), (page, page.reload), (other, lambda: None)):
        action()
        expect(view.locator(".replay__text")).to_contain_text("Round 2:")


def test_a_replay_plays_quietly_pauses_and_stops_for_a_new_game(page):
    page.goto("war/endless/")
    play = Calculator(page, "war.play")
    replay, text = play.root.locator("war-replay"), play.root.locator(".replay__text")
    replay.get_by_label("Speed").select_option("Fast")
    play.button("Play").press("Enter")
    expect(text).to_have_attribute("aria-live", "off")
    expect(text).to_contain_text(re.compile(r"Round [3-9]"))
    page.keyboard.press("Enter")
    expect(text).to_have_attribute("aria-live", "polite")
    replay.get_by_label("Speed").select_option("Slow")
    play.button("Play").click()
    play.field("down").fill("1")
    play.expect_state("done")
    expect(play.button("Play")).to_be_visible()
    expect(text).to_contain_text("The deal.")
    expect(replay.get_by_label("Speed")).to_have_value("0.5")


def test_a_long_game_can_be_walked_from_its_last_round_and_new_hands_start_afresh(page):
    query = urlencode(HANDS | {"down": 0, "order": "alternate", "max_tricks": 5000})
    play = Calculator.open(page, "war.play", query)
    play.expect_value("tricks", 5000)
    text = play.root.locator(".replay__text")
    play.button("The last round").click()
    expect(text).to_contain_text("Round 5,000:")
    play.button("Previous").click()
    expect(text).to_contain_text("Round 4,999:")
    play.root.get_by_role("slider", name="Round", exact=True).fill("2500")
    expect(text).to_contain_text("Round 2,500:")
    play.field("first_hand").fill("A 2")
    expect(text).to_contain_text("The deal.")
    play.button("Play").click()
    expect(text).to_contain_text("Round 1:")


def test_a_replay_jumps_between_the_ends_of_a_cycle(page):
    play = Calculator.open(page, "war.play", "first_hand=5+3&second_hand=2+4+1&replay_from=2")
    play.expect_state("done")
    text, hands = play.root.locator(".replay__text"), play.root.locator(".replay__hands")
    play.button("Round 6").click()
    expect(text).to_contain_text("the same hands as at the deal")
    repeated = hands.text_content()
    play.button("The deal").click()
    expect(text).to_contain_text("come back after round 6")
    expect(play.field("replay_from")).to_have_value("0")
    expect(hands).to_have_text(repeated)
