import json
import pickle
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardodds import InputError, catalogue
from cardodds.reporting.report import Report
from cardodds.war.hands.hands import Hand

HAND = Hand("hand", "Hand", "")
WORDS = "A K t 10 7 1 15 52 432 AS hk 10♥ ♠ ♦Q2 JK joker three jacks of clubs 🂡 - , A-K"


def play(first, second, **rest):
    return Report.run(
        catalogue.find("war.play"), {"first_hand": first, "second_hand": second} | rest
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("AKQ 432", "A K Q 4 3 2"),
        ("K 99", "K 9 9"),
        ("K 109 12", "K 10 9 Q"),
        ("234 5", "234 5"),
        ("52 1", "52 1"),
        ("5,234,7", "5 234 7"),
        ("1,000 5", "1000 5"),
        (["K", 99], "13 99"),
        ("AS JK 5D", "AS Joker 5D"),
        ("AQ JK", "A Q J K"),
        ("three jacks", "J J J"),
        ("2 sixes and one ace", "6 6 A"),
        ("two 10s", "10 10"),
        ("three, jack", "3 J"),
        ("SA HK D10", "AS KH 10D"),
        ("A-K-Q", "A K Q"),
        ("10-9 - 8", "10 9 8"),
        ("🂡 🂮🃝🃏", "AS KS QC Joker"),
        (["ace of spades", "K", 7], "AS K 7"),
        ("♠AK ♥432", "AS KS 4H 3H 2H"),
        ("♠ AK ♥ 4 3", "AS KS 4H 3H"),
        ("A ♠ K 10 ♥️", "AS K 10H"),
        ("THREE ACES AND A KING", "A A A K"),
        ("two kings and a 7", "K K 7"),
        ("1 ace", "A"),
        ("4 10's", "10 10 10 10"),
        ("4, 10s", "4, 10S"),
        ("A two kings", "A K K"),
        ("ten jack queen king ace", "10 J Q K A"),
        ("five four three two", "5 4 3 2"),
        ("K 2 Joker A Joker", "K 2 Joker A Joker"),
        ("J-Q", "J Q"),
        ("1) A\n2) K\n3) 7", "A K 7"),
        ("(5, 3, 1) (2)", "5 3 1 2"),
        ("1 ace\n2 kings", "A K K"),
    ],
)
def test_a_hand_is_read_as_it_was_meant(typed, meant):
    assert HAND.write(HAND.read(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "blamed"),
    [
        ("A jacks", "jacks"),
        ("A task", "task"),
        ("K 100", "100"),
        ("A JK 5", "JK"),
        ("2-10", "2-10"),
        ("a king", "a king"),
        ("K 🂬", "🂬"),
        ("4 10s", "4 10s"),
        ("2 As", "2 As"),
        ("4 ace", "4 ace"),
        ("J-A", "J-A"),
        ("A K 10 A KING", "A KING"),
        ("two kings, a 7", "a 7"),
        ("K A pair of queens", "A pair queens"),
        ("A 2) K", r"2\)"),
        ("1 A\n2 K", r"1 A\\n2 K"),
        ("no aces", "no"),
        ("5 -3", "-3"),
    ],
)
def test_a_doubtful_card_is_refused(typed, blamed):
    with pytest.raises(InputError, match=f"^hand must be .*; got '{blamed}'$"):
        HAND.read(typed)


@given(st.lists(st.sampled_from(WORDS.split())).map(" ".join))
def test_ranks_and_suits_survive_writing_and_reading_again(text):
    with suppress(InputError):
        hand = HAND.read(text)
        text = None
    if text is None:
        for again in (
            HAND.read(HAND.write(hand)),
            HAND.read(hand),
            pickle.loads(pickle.dumps(hand)),
        ):
            assert [(card, card.suit) for card in again] == [(card, card.suit) for card in hand]


def test_a_list_that_skips_a_number_is_refused():
    with pytest.raises(InputError, match="numbered in order, with 3 next; got 4"):
        HAND.read("1) A 2) K 4) Q")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (("AKQ", "432"), ([14, 13, 12], [4, 3, 2])),
        (("5432", "AKQJ"), ([5, 4, 3, 2], [14, 13, 12, 11])),
        (("JK", "AQ"), ([11, 13], [14, 12])),
        (("JK", "AS"), ([15], [14])),
        (("14 13 12", "432"), ([14, 13, 12], [432])),
        (("AKQ", [432]), ([14, 13, 12], [432])),
        (("J 3 5", "16 22"), ([11, 3, 5], [16, 22])),
    ],
)
def test_the_two_hands_are_read_together(typed, meant):
    report = play(*typed)
    for inputs in (report.inputs, report.calculation.read(report.typed_inputs())):
        assert (list(inputs["first_hand"]), list(inputs["second_hand"])) == meant


def test_a_number_against_named_cards_is_refused_with_both_readings():
    with pytest.raises(InputError, match=r"^second_hand .*“4 3 2” for 3 cards, or “432” for one"):
        play("A K Q", "432")
    with pytest.raises(InputError, match=r"^second_hand .*got '321'"):
        play("AKQ", "321")
    with pytest.raises(InputError, match=r"^second_hand .*got 'J-A'"):
        play("432", "J-A")


def notes(report):
    return " ".join(block["text"] for block in report.view() if block["kind"] == "note")


def test_a_card_given_twice_is_noted_and_the_note_survives_a_link():
    report = play("ace of spades, 7", "A♠ 7")
    linked = Report.run(report.calculation, report.typed_inputs())
    assert "A♠ is given twice" in notes(linked)
    assert json.dumps(report.json()["inputs"]["first_hand"]) == "[14, 7]"
    assert "given" not in notes(play("AS 7 joker", "AH 7 joker"))


def test_a_joker_leaves_court_cards_as_letters():
    assert "Round 1: K against Joker" in json.dumps(play("K 2", "joker Q").view())


def test_a_replay_from_past_the_end_says_so():
    assert "no round 2 " in notes(play("A", "K", replay_from=2))
    assert "no round" not in notes(play("A", "K", replay_from=1))
