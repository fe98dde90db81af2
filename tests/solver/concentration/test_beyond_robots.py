"""Length, strategy, best reply and seats, against games played with real cards."""

import operator

import pytest

from cardodds import InputError, concentration
from cardodds.cli import main
from tests.oracles.real_cards import Chooser, layouts, pairs_taken, position, robots_play
from tests.support.results import shares


def mean(values):
    return sum(value * share for value, share in shares(values).items())


@pytest.mark.parametrize("pairs", [1, 2, 3, 4])
def test_length(pairs):
    played = [robots_play(cards, players=1) for cards in layouts(pairs)]
    lengths = [len(moves) for moves in played]
    lucky = [sum(move.kind == "lucky" for move in moves) for moves in played]
    repeats = [next(i for i, f in enumerate(c) if f in c[:i]) + 1 for c in layouts(pairs)]
    found = concentration.length(pairs)
    assert (found.distribution, found.mean) == (shares(lengths), mean(lengths))
    assert (found.lucky_distribution, found.lucky_mean) == (shares(lucky), mean(lucky))
    assert found.first_match_distribution == shares(repeats)
    assert found.first_match_mean == mean(repeats)


@pytest.mark.parametrize("passing", [True, False])
@pytest.mark.parametrize("pairs", range(1, 7))
def test_strategy(pairs, passing):
    chooser = Chooser(operator.sub, passing, robot=False)
    for known in range(pairs + 1):
        options = chooser.options(*position(pairs, known), (0, 0), 0)
        found = concentration.strategy(pairs, known, passing)
        assert found.move_values == options
        assert found.value == max(options.values())
        assert found.best_moves == tuple(m for m in sorted(options) if options[m] == found.value)


@pytest.mark.parametrize("passing", [True, False])
@pytest.mark.parametrize("pairs", range(1, 7))
def test_best_reply(pairs, passing):
    chooser = Chooser(operator.gt, passing, robot=True)
    for mover, seat in enumerate(("first", "second")):
        best = chooser.value(*position(pairs, 0), (0, 0), mover)
        assert concentration.best_reply(pairs, seat, passing).win == best


@pytest.mark.parametrize("extra_turn", [True, False])
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("pairs", [1, 3, 4])
def test_seats(pairs, players, extra_turn):
    played = (robots_play(cards, 0, players, extra_turn) for cards in layouts(pairs))
    scores = [[pairs_taken(moves, seat) for seat in range(players)] for moves in played]
    winners = shares(s.index(max(s)) if s.count(max(s)) == 1 else None for s in scores)
    found = concentration.seats(pairs, players, extra_turn)
    assert found.sole_win == tuple(winners.get(seat, 0) for seat in range(players))
    assert found.shared_top == winners.get(None, 0)
    assert found.mean_pairs == tuple(map(mean, zip(*scores, strict=True)))


@pytest.mark.parametrize(
    ("function", "inputs", "parameter"),
    [
        (concentration.length, {"pairs": 501}, "pairs"),
        (concentration.strategy, {"pairs": 3, "known": 4}, "known"),
        (concentration.strategy, {"pairs": 3, "passing": "perhaps"}, "passing"),
        (concentration.strategy, {"pairs": 3, "passing": None}, "passing"),
        (concentration.best_reply, {"pairs": 3, "seat": "third"}, "seat"),
        (concentration.seats, {"pairs": 41, "players": 4}, "pairs"),
        (concentration.seats, {"pairs": 4, "players": 5}, "players"),
    ],
)
def test_refusals(function, inputs, parameter):
    with pytest.raises(InputError, match=f"^{parameter} must be"):
        function(**inputs)


@pytest.mark.parametrize(
    ("words", "passing"),
    [("--passing", True), ("--passing YES", True), ("--passing=0", False), ("--no-passing", False)],
)
def test_a_flag_in_the_command(words, passing, capsys):
    assert main(f"concentration strategy --pairs 8 {words} --csv".split()) == 0
    assert f"value,{concentration.strategy(8, passing=passing).value}," in capsys.readouterr().out
