"""The answers on War's Our game and Will I win? pages."""

import re
from collections import Counter
from itertools import permutations, product
from urllib.parse import parse_qsl, urlsplit

import pytest

from cardodds import InputError, catalogue, war
from cardodds.browser.questions.questionnaire import find
from cardodds.war.game.once_through import play_once
from cardodds.war.game.rules import ORDERS, SHORTS
from cardodds.war.simulation import family_games, hand_outcomes
from cardodds.war.simulation.family_games import PACES, Records
from cardodds.war.simulation.lengths import Family, Lengths
from docs import _data
from tests.oracles.plain_war import lead_once_through

LONG, QUICK, HANDS = map(_data.load, ("house-rules", "our-game", "my-hand"))
RECORDS = Records(LONG, QUICK)
GAMES = [
    Family(**{name: row[name] for name in Family._fields if name in row}) for row in QUICK["rows"]
]


def our_game(**given):
    typed = {name: str(value) for name, value in given.items()}
    return find("war.our_game").present(typed, {"long": LONG, "quick": QUICK})


def my_hand(**given):
    typed = {name: str(value) for name, value in given.items()}
    return find("war.my_hand").present(typed, {"hands": HANDS})[0]


def percent_in(text):
    return float(re.search(r"([\d.]+)%", text)[1])


@pytest.mark.parametrize(
    "game",
    [Family(), Family(order="first"), Family(jokers=2, down=1), Family("half"), Family(players=3)],
    ids=str,
)
def test_times_agree_with_other_games(game):
    found = war.simulate(
        deck=game.sizes,
        players=game.players,
        **game.rules._asdict(),
        games=1500,
        seed=2,
        max_tricks=4000,
    )
    lengths, ended = RECORDS.lengths(game), 1 - (found.cycles + found.unfinished) / 1500
    for per_cent, minutes in found.minutes_percentiles.items():
        assert lengths.over_within(30 * minutes) == pytest.approx(ended * per_cent / 100, abs=0.045)


def test_the_recorded_counts_and_medians_are_met():
    for game, row in zip(GAMES, LONG["rows"], strict=False):
        lengths = RECORDS.lengths(game)
        for minutes, counts in row["still_playing"].items():
            for pace, count in zip(PACES, counts, strict=True):
                over = lengths.over_within(60 * int(minutes) / pace)
                assert over == pytest.approx(1 - count / 20_000, abs=0.003)
        if (median := row["median_cards"][1]) and median < 3600:
            assert lengths.over_within(median) == pytest.approx(0.5, abs=0.015), game


def test_more_time_never_ends_fewer_games_nor_an_endless_one():
    for game in GAMES:
        lengths = RECORDS.lengths(game)
        over = [lengths.over_within(cards) for cards in range(0, 7300, 25)]
        assert [round(each, 9) for each in over] == sorted(round(each, 9) for each in over)
        assert over[-1] <= 1 - (lengths.cycles + lengths.unknown) / lengths.games + 1e-9
        if cards := lengths.cards_for(0.9):
            assert lengths.over_within(cards) == pytest.approx(0.9)


def test_between_counts_the_games_that_will_end_thin_out_steadily():
    lengths = Lengths(100, 300, {0: 1, 100: 0.6, 300: 0.3}, cycles=20, unknown=0)
    assert lengths.over_within(200) == pytest.approx(0.6)
    assert (lengths.over_within(900), lengths.cards_for(0.75)) == (0.7, None)


def test_long_cycles_count_as_endless():
    lengths = RECORDS.lengths(Family(order="first", short="both"))
    assert (lengths.cycles / lengths.games, lengths.unknown) == (pytest.approx(0.52, abs=0.01), 0)


def test_advice_changes_one_thing_for_the_shortest_game_that_ends():
    for game in GAMES:
        near = {o: RECORDS.lengths(o) for _, o in game.changes()}
        safe = [each.cards_for(0.5) for each in near.values() if not each.cycles + each.unknown]
        now, savings = RECORDS.lengths(game), RECORDS.savings(game)
        if savings:
            assert savings[0].median == min(safe)
        else:
            assert min(safe) > 0.85 * now.cards_for(0.5), game
        for saving in savings:
            assert [a != b for a, b in zip(game, saving.game, strict=True)].count(True) == 1
            assert near[saving.game].cycles == 0


def test_a_short_mean_of_the_few_games_that_end_wins_no_advice():
    assert all(saving.game.order != "alternate" for saving in RECORDS.savings(Family(down=0)))
    how_long, in_time, for_ever, _ = our_game(down=0, order="alternate", seconds=0.5, minutes=60)
    assert how_long["headline"] == "Hours, or for ever"
    assert "at least" in in_time["sentence"] or "not known" in in_time["sentence"]
    assert for_ever["headline"] != "No"


def test_the_usual_game_in_words():
    how_long, in_time, for_ever, shorter = our_game()
    assert "about 7 minutes" in how_long["sentence"]
    assert "about 235 rounds" in how_long["basis"]
    assert "about 273 rounds" in our_game(jokers=2)[0]["basis"]  # As its chapter says.
    assert (in_time["headline"], for_ever["headline"]) == ("About 81%", "No")
    assert shorter["change"][1] == {"deck": "half"}
    assert our_game(seconds=4, minutes=30)[1]["headline"] == "About 81%"
    assert "about 15 minutes" in our_game(seconds=4)[0]["sentence"]


@pytest.mark.parametrize(
    "given", [{"deck": "half", "jokers": 2, "order": "winner"}, {"players": 3}]
)
def test_the_link_plays_the_same_games(given):
    linked = dict(parse_qsl(urlsplit(our_game(**given, seconds=2.5)[0]["link"][1]).query))
    calculation = catalogue.find(linked.pop("calc"))
    found, lengths = (
        calculation.function(**calculation.read(linked)),
        RECORDS.lengths(Family(**given)),
    )
    assert (found.games, found.cycles) == (lengths.games, lengths.cycles)
    assert found.mean_minutes == pytest.approx(found.mean_cards * 2.5 / 60)
    ended = 1 - (found.cycles + found.unfinished) / found.games
    assert lengths.over_within(24 * found.minutes_percentiles[50]) == pytest.approx(
        ended / 2, abs=0.025
    )


def test_only_a_proof_says_that_a_game_must_end():
    for given in ({"short": "last"}, {"order": "sorted"}, {"players": 3}):
        assert our_game(**given)[2]["headline"] == "Not that we have seen"


def test_every_rule_and_pace_is_answered_in_advance():
    ready = {tuple(each.values()) for each in find("war.our_game").in_advance()}
    for jokers, down, order, short, pace in product("02", "0123", ORDERS, SHORTS, PACES):
        assert ("whole", jokers, "2", "end", down, order, short, f"{pace:g}", "15") in ready


def test_rules_that_seldom_end_take_bounded_work(monkeypatch):
    work = []

    def cards_laid(ending, rules, count=hand_outcomes.budget.cards_laid):
        work.append(count(ending, rules))
        return work[-1]

    monkeypatch.setattr(hand_outcomes.budget, "cards_laid", cards_laid)
    family_games._simulated.cache_clear()
    assert len(our_game(players=3, down=0, order="alternate")) == 4
    assert 0 < sum(work) < 16_000_000


@pytest.mark.parametrize("given", [{"order": "french"}, {"short": "draw"}, {"until": "once"}])
def test_what_is_only_for_two_says_so_and_offers_a_way_on(given):
    last = our_game(players=4, **given)[-1]
    assert (last["headline"], "for two" in last["sentence"]) == ("No answer", True)
    mended = {"players": 4} | given | last["change"][1]
    assert all(each["headline"] != "No answer" for each in our_game(**mended))


def test_once_through_is_exact():
    how_long, *_, who_wins = our_game(until="once", down=1)
    assert how_long["headline"] == "About 50 seconds"
    assert "wins 43.7% of games, and 12.6% are drawn" in who_wins["sentence"]


@pytest.mark.parametrize("down", range(4))
def test_a_deal_is_played_once_through_as_the_plain_game_plays_it(down):
    for cards in set(permutations([1, 1, 1, 2, 2, 2, 3, 3])):
        lead = lead_once_through(cards, down)
        outcome = "first" if lead > 0 else "second" if lead else "draw"
        assert play_once((cards[:4], cards[4:]), down).outcome == outcome


def test_a_hand_has_the_chapters_figure_however_it_is_given():
    assert my_hand(aces=1)["headline"] == my_hand(aces="picked", hand="A♠")["headline"]
    assert (percent_in(my_hand(aces=1)["sentence"]), percent_in(my_hand(aces=4)["headline"])) == (
        35.3,
        79.1,
    )
    assert percent_in(my_hand(aces="picked", hand="A", exactly="false")["headline"]) > 48


@pytest.mark.parametrize(("cards", "aces"), [(10, 1), (20, 3), (40, 0), (45, 4), (33, None)])
def test_a_recorded_hand_agrees_with_other_games(cards, aces):
    held = "" if aces is None else "A " * aces or "no aces"
    found = war.advantage(held, first_cards=cards, exactly=True, games=1000, seed=2)
    shown = my_hand(cards=cards, aces="any" if aces is None else aces)["headline"]
    assert percent_in(shown) == pytest.approx(found.first_wins / 10, abs=5)


def test_a_hand_follows_the_readers_rules_and_accounts_for_every_game():
    found = my_hand(aces=2, order="first", short="draw")
    assert "are drawn" in found["sentence"]
    assert "repeat for ever" in found["sentence"]
    assert sum(part["share"] for part in found["picture"]["parts"]) == pytest.approx(1, abs=0.003)
    once = my_hand(aces="any", until="once")["headline"]
    assert percent_in(once) == pytest.approx(100 * war.once_through().first, abs=3)
    assert percent_in(my_hand(deck="half", aces=2)["headline"]) > 60


@pytest.mark.parametrize(
    "given",
    [
        {"cards": 2, "aces": 3},
        {"cards": 50, "aces": 0},
        {"cards": 53, "aces": "any"},
        {"deck": "half", "aces": 3},
        {"until": "once", "cards": 10},
        {"cards": 2, "aces": "picked", "hand": "A K Q"},
    ],
    ids=str,
)
def test_an_impossible_hand_says_why_and_one_press_mends_it(given):
    found = my_hand(**given)
    assert "picture" not in found
    assert "picture" in my_hand(**given | found["change"][1])


@pytest.mark.parametrize(
    "given", [{"hand": "K K K K K"}, {"hand": "joker"}, {"hand": "A K", "cards": 50}]
)
def test_picked_cards_are_refused_in_the_pages_own_words(given):
    with pytest.raises(InputError, match=r"^hand must be [^_]*$"):
        my_hand(aces="picked", **given)


def test_no_common_hand_needs_a_simulation(monkeypatch):
    monkeypatch.delattr(hand_outcomes, "simulated")
    kinds = Counter("picture" in my_hand(**each) for each in find("war.my_hand").common())
    assert kinds[True] > 290
