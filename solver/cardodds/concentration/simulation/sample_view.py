"""How a sample of games is shown: its tables, figures, charts and sentences."""

from collections.abc import Iterator
from fractions import Fraction

from cardodds.concentration.inputs import ALL, memories_in_words, memory_parameter
from cardodds.concentration.limited_memory import pace
from cardodds.concentration.simulation.exact_answers import ExactAnswers, exact_answers
from cardodds.concentration.simulation.head_starts import fairest_first, head_starts, weaker_seat
from cardodds.concentration.simulation.sample import Sample
from cardodds.declaring import views
from cardodds.declaring.decks import Deck
from cardodds.declaring.declaration import Inputs
from cardodds.declaring.tables import (
    Column,
    DistributionTable,
    Fractions,
    Ranges,
    Row,
    Table,
)
from cardodds.formatting import counted, listed
from cardodds.sampling import sample_views
from cardodds.sampling.sample_views import Shares, share_figure
from cardodds.sampling.wording import mean_text, share_texts

_SHARE = Shares("share", "Share of games")


class _Memories(Column):
    def text(self, cell: int | str) -> str:
        return memory_parameter().describe(cell)


class _MeanPairs(Fractions):
    def text_in(self, cell: Fraction, result: Sample) -> str:
        return mean_text(float(cell), result.pairs_intervals[result.mean_pairs.index(float(cell))])


def _exact(given: Inputs) -> ExactAnswers:
    return exact_answers(
        given["deck"] or (2,) * given["pairs"], given["memories"], given["extra_turn"]
    )


def _seat_rows(result: Sample, given: Inputs) -> Iterator[Row]:
    exact = _exact(given).wins
    for seat, memory in enumerate(given["memories"]):
        share = Fraction(result.sole_wins[seat], result.games)
        taken = Fraction(result.mean_pairs[seat]).limit_denominator(result.games)
        yield seat + 1, memory, share, exact[seat] if exact else None, taken


_WINS = Table(
    "wins",
    "Wins by seat",
    Column("seat", "Seat"),
    _Memories("memory", "Memory"),
    Shares("share", "Wins"),
    sample_views.EXACT,
    _MeanPairs("mean_pairs", "Average pairs", estimate=True),
    rows=_seat_rows,
)
_LEADS = DistributionTable(
    "leads",
    "How far ahead player 1 ends",
    Column("lead", "Player 1’s lead, in pairs"),
    _SHARE,
    sample_views.EXACT,
    rows=lambda result, given: sample_views.rows_beside(
        result.lead_distribution, _exact(given).leads
    ),
)
_HEAD_STARTS = Table(
    "head_start",
    "What each head start does",
    Column("pairs", "Head start, in pairs"),
    Shares("first", "Player 1 wins"),
    Shares("second", "Player 2 wins"),
    Shares("draw", "Draw"),
    rows=lambda result, _: (
        head_starts(result.lead_distribution) if result.lead_distribution else ()
    ),
)
_LENGTHS = DistributionTable(
    "lengths",
    "The lengths of the simulated games",
    Ranges("moves", "Moves"),
    _SHARE,
    sample_views.EXACT,
    rows=lambda result, given: sample_views.rows_beside(
        *sample_views.binned_alike(result.moves_distribution, _exact(given).moves)
    ),
)
TABLES = [_WINS, _LEADS, _HEAD_STARTS, _LENGTHS]


def _game(given: Inputs) -> str:
    """The game that was played, to open a sentence."""
    cards, memories = counted(given["pairs"], "pair"), given["memories"]
    if given["deck"]:
        cards = f"{Deck(given['deck'])} matched by rank"
    turns = "" if given["extra_turn"] or len(memories) == 1 else ", taking strict turns"
    return f"With {cards} and {memories_in_words(*memories)}{turns}"


def view(result: Sample, given: Inputs) -> list[views.Block]:
    """Who wins, then the head start and the length. A lone player has only a length."""
    exact, players, game = _exact(given), len(result.sole_wins), _game(given)
    return [
        *(_who_wins(result, exact, game) if players > 1 else ()),
        *(_head_start(result, game) if players == 2 else ()),
        *_length(result, exact, game, given),
        views.figure("games", "Games played", result.games),
        *([pace.MODEL] if set(given["memories"]) != {ALL} else ()),
    ]


def _who_wins(result: Sample, exact: ExactAnswers, game: str) -> list[views.Block]:
    games, counts = result.games, result.sole_wins
    wins = [
        share_figure(f"sole_wins_{seat}", f"Player {seat} wins", count, games)
        for seat, count in enumerate(counts, 1)
    ]
    shared = "Draw" if len(counts) == 2 else "Draw for first place"
    ties = share_figure("shared_top", shared, result.shared_top, games)
    scores = [
        sample_views.mean_figure(f"mean_pairs_{seat}", f"Player {seat}’s average pairs", *mean)
        for seat, mean in enumerate(zip(result.mean_pairs, result.pairs_intervals, strict=True), 1)
    ]
    chances = [
        views.chance(f"exact_win_{seat}", f"Exact chance for player {seat}", chance, 2)
        for seat, chance in enumerate(exact.wins or (), 1)
    ]
    if len(counts) == 2:
        main, leads = [*wins, ties], result.lead_distribution
        chart = sample_views.bars(_LEADS, leads, exact.leads, games) | {
            "key": _WINS.name,
            "step": 2,
        }
    else:
        best = sorted(range(len(counts)), key=lambda seat: -counts[seat])[:3]
        main = [wins[seat] for seat in sorted(best)]
        shares = {seat: Fraction(count, games) for seat, count in enumerate(counts, 1)}
        drawn = [views.series("Simulated", shares, "bars", share_texts(games))]
        if exact.wins:
            drawn.append(views.series("Exact", dict(enumerate(exact.wins, 1)), "backdrop"))
        chart = views.chart(_WINS, ("Seat", _SHARE.label), *drawn)
    summary = views.summary(f"{game}, {_verdict(result)}.", chart, main)
    return [summary, *wins, ties, *scores, *chances, chart]


def _verdict(result: Sample) -> str:
    counts = result.sole_wins
    if result.games > 1:
        return sample_views.who_won(counts, result.games, {"were drawn": result.shared_top})
    scores = listed(str(round(score)) for score in result.mean_pairs)
    ending = f"player {counts.index(1) + 1} won" if any(counts) else "it was a draw"
    return f"one simulated game had the scores {scores}, so {ending}"


def _doubt(least: int, most: int) -> str:
    """The head starts that the games leave open, if there are several."""
    if least == most:
        return ""
    if least < 0 < most:
        span = f"{-least} for player 1 to {most} for player 2"
    elif most > 0:
        span = f"{least} to {most} for player 2"
    else:
        span = f"{-most} to {-least} for player 1"
    return f"too few games to rule out anything from {span}"


def _head_start(result: Sample, game: str) -> list[views.Block]:
    games, leads = result.games, result.lead_distribution
    best = fairest_first(leads)[0]
    doubt = _doubt(*result.head_start_range or (0, 0))
    weaker = f"player {weaker_seat(leads)}"
    unit = "pair" if best.pairs == 1 else "pairs"
    unit += f" for {weaker}" if best.pairs else ""
    size = views.sampled(
        "head_start", "Fairest head start", best.pairs, f"{unit}; {doubt or 'in this sample'}"
    )
    counts = int(best.first * games), int(best.second * games)
    wins = [
        share_figure(f"head_start_wins_{seat}", f"With it, player {seat} wins", count, games)
        for seat, count in enumerate(counts, 1)
    ]
    starts, text = head_starts(leads), share_texts(games)
    chart = views.chart(
        _HEAD_STARTS,
        (f"Pairs given to {weaker}", _SHARE.label),
        views.series("Player 1 wins", {start.pairs: start.first for start in starts}, text=text),
        views.series("Player 2 wins", {start.pairs: start.second for start in starts}, text=text),
    ) | {"marks": [[best.pairs, "fairest"]]}
    gift = (
        f"a start of {counted(best.pairs, 'pair')} to {weaker}" if best.pairs else "no head start"
    )
    won = sample_views.who_won(counts, games, {"were drawn": games - sum(counts)})
    advice = f"{game}, it {'seems' if doubt else 'is'} fairest to give {gift}: then {won}."
    question = "What head start is fairest?"
    return [views.summary(advice, chart, [size, *wins], question), size, *wins, chart]


def _length(result: Sample, exact: ExactAnswers, game: str, given: Inputs) -> list[views.Block]:
    means = [
        sample_views.mean_figure(
            "mean_moves", "Average moves", result.mean_moves, result.mean_interval
        )
    ]
    if result.mean_minutes is not None:
        means.append(pace.time_figure(result.mean_minutes, given))
    if exact.mean_moves:
        means.append(views.figure("exact_mean_moves", "Exact average", exact.mean_moves))
    error = views.estimate(
        "standard_error", "Standard error of the average", result.standard_error, 2
    )
    chart = sample_views.histogram(_LENGTHS, result.moves_distribution, exact.moves, result.games)
    text = (
        f"{game}, a game takes {sample_views.about(means[0], 'move')} on average, going by "
        f"{counted(result.games, 'simulated game')}."
    )
    return [views.summary(text, chart, means, "How long is a game?"), *means, error, chart]
