"""War's Our game and Will I win? pages."""

from playwright.sync_api import expect

from cardodds.browser.questions.questionnaire import find
from docs._hooks.expanding.questions import records
from tests.support.pages import choose


def answers(name, **given):
    return find(name).present(given, records(name))


def expect_answers(page, name="war.our_game", **given):
    sentences = [each["sentence"] for each in answers(name, **given)]
    expect(page.locator(".answer__sentence")).to_have_text(sentences)
    expect(page.locator("game-questions")).to_have_attribute("data-standing", "current")


def without_python(page):
    page.route("**/*.wasm*", lambda route: route.abort())


def test_the_usual_answers_need_no_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("war/our-game/")
    expect_answers(page)
    page.goto("war/my-hand/")
    expect(page.locator(".answer__headline")).to_contain_text("35.3%")


def test_any_rules_answer_without_python_and_survive_reload_and_back(page):
    without_python(page)
    page.goto("war/our-game/")
    chosen = {"down": "1", "order": "first", "short": "draw", "jokers": "2", "seconds": "2.5"}
    choose(page, **chosen)
    expect_answers(page, **chosen)
    page.reload()
    expect_answers(page, **chosen)
    page.goto("war/")
    page.go_back()
    expect_answers(page, **chosen)


def test_advice_can_be_taken_until_there_is_none(page):
    without_python(page)
    page.goto("war/our-game/")
    button, given = page.get_by_role("button", name="Try it"), {}
    while change := answers("war.our_game", **given)[-1].get("change"):
        button.press("Enter")
        given |= change[1]
        expect_answers(page, **given)
    assert given["until"] == "once"
    expect(button).to_have_count(0)
    expect(page.locator(".answer").first).to_be_focused()
    expect(page.locator(".answer__headline").first).to_be_in_viewport()


def test_a_tap_on_an_answer_does_not_follow_its_link(page):
    page.goto("war/our-game/")
    page.locator(".answer__sentence").first.click()
    page.get_by_role("button", name="Try it").click()
    expect_answers(page, deck="half")


def test_python_gives_the_same_answers_and_the_rules_follow_to_a_hand(page):
    page.goto("war/our-game/?players=3&down=1&minutes=30")
    expect_answers(page, players="3", down="1", minutes="30")
    page.goto("war/my-hand/")
    expect(page.locator("our-game-line")).to_contain_text("1 card face down")
    choose(page, cards="20", aces="3")
    expect_answers(page, "war.my_hand", players="3", down="1", cards="20", aces="3")


def test_stored_games_that_do_not_come_can_be_asked_for_again(page):
    page.goto("war/our-game/")
    file = "**/" + page.locator("game-questions").get_attribute("data-records")
    page.route(file, lambda route: route.abort())
    choose(page, down="1", minutes="30")
    expect(page.locator(".status__text")).to_contain_text("did not download")
    page.unroute(file)
    page.get_by_role("button", name="Retry").click()
    expect_answers(page, down="1", minutes="30")


def test_a_hand_is_counted_without_python(page):
    without_python(page)
    page.goto("war/my-hand/")
    choose(page, cards="2", aces="3")
    page.get_by_role("button", name="Make it 3 cards").click()
    expect_answers(page, "war.my_hand", cards="3", aces="3")


def test_a_whole_hand_can_be_picked(page):
    page.goto("war/my-hand/")
    choose(page, aces="picked")
    for rank in "AAK":
        page.locator(f'card-picker button[value="{rank}"]').click()
    page.get_by_role("button", name="Those 3 are all my cards").click()
    expect_answers(page, "war.my_hand", cards="3", aces="picked", hand="A A K")
    page.locator('[name="hand"]').fill("joker")
    expect(page.locator("#ask-hand-error")).to_contain_text("no jokers")
