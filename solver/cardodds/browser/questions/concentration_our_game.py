"""Our game of Concentration: its minutes, its winner, a fair head start and the pairs that fit."""

from collections.abc import Sequence
from fractions import Fraction

from cardodds import progress
from cardodds.browser.questions.concentration_words import (
    DECK_NAMES,
    EXACT,
    EXTRA_TURN,
    HOW_MANY_PAIRS,
    NO_EXTRA_TURN,
    PAIRS,
    PAIRS_SAID,
    WHICH_CARDS,
    whole_percent,
)
from cardodds.browser.questions.questionnaire import (
    Answer,
    Change,
    Description,
    Field,
    Link,
    Menu,
    Meter,
    Questionnaire,
    Stepper,
    meters,
)
from cardodds.concentration.limited_memory.levels import LEVELS, Level, a_memory
from cardodds.concentration.simulation import family_games
from cardodds.concentration.simulation.family_games import GAMES, MOSTLY, Game
from cardodds.concentration.simulation.head_starts import fairest_first, not_ruled_out, weaker_seat
from cardodds.formatting import counted, duration, listed, rounded, time_span
from cardodds.sampling.estimates import share_margin

_LEVELS = {str(level.memory): level for level in LEVELS}
_LEVEL_OF = {level.memory: level for level in LEVELS}
_PLAYERS = ("One", "Two", "Three", "Four")
_USUAL_MEMORIES = ("7", "3", "4", "4")
_RANKS = [(4,) * ranks for ranks in range(1, 14)]
_DECKS = {
    "pictures": [(2,) * pairs for pairs in PAIRS],
    "ordinary": _RANKS,
    "jokers": [*_RANKS, (*_RANKS[-1], 2)],
}
"""What can be laid out from each deck, from the least to the most."""
_ROUND_SECONDS = (5, 10, 20, 30, 45, 60)
_ROUND_MINUTES = (*range(2, 30), *range(30, 90, 5), *range(90, 300, 15), *range(300, 3000, 60))
_ROUND_TIMES = (*_ROUND_SECONDS, *(60 * minutes for minutes in _ROUND_MINUTES))
"""The times, in seconds, that `duration` words without rounding them."""


def _cards(game: Game) -> str:
    if max(game.sizes) == 2:
        return f"{game.pairs} pairs"
    whole = (name for deck, name in DECK_NAMES.items() if _DECKS[deck][-1] == game.sizes)
    return next(whole, f"{counted(len(game.sizes), 'rank')} ({2 * game.pairs} cards)")


def _levels(game: Game) -> list[Level]:
    return [_LEVEL_OF[memory] for memory in game.memories]


def _named(game: Game) -> str:
    """The game, to open a sentence."""
    levels = _levels(game)
    if len(levels) == 1:
        players = f"one player who has {a_memory(levels[0])}"
    elif len(set(levels)) == 1:
        players = f"{_PLAYERS[len(levels) - 1].lower()} players who have {a_memory(levels[0])}"
    else:
        return f"With {listed([_cards(game), *map(a_memory, levels)])}"
    return f"With {_cards(game)} and {players}"


def _basis(exact: bool, margin: bool = False) -> str:
    if exact:
        return EXACT
    points = f", to within about {round(100 * share_margin(GAMES // 2, GAMES))} in 100"
    return f"Estimated from {GAMES:,} simulated games{points * margin}."


def _how_long(game: Game, seconds: int) -> Answer:
    length = family_games.length(game)
    quick, slow = (seconds * length.moves_for(share) for share in (1 - MOSTLY, MOSTLY))
    usual = time_span(Fraction(quick, 60), Fraction(slow, 60))
    sentence = (
        f"{_named(game)}, a game averages about {duration(seconds * length.mean / 60)} "
        f"({round(rounded(Fraction(length.mean), 2)):,} moves of {seconds} seconds)"
    )
    sentence += "." if usual.startswith("about") else f", and four in five take {usual}."
    spread = (quick + (slow - quick) * third / 3 for third in range(4))
    times = sorted({min(_ROUND_TIMES, key=lambda time: abs(time - each)) for each in spread})
    over = {duration(Fraction(time, 60)): length.within(Fraction(time, seconds)) for time in times}
    rows = (Meter(time, done, whole_percent(done, length.exact)) for time, done in over.items())
    picture = meters("Games that are over within", rows) if len(over) > 1 else None
    return Answer(
        "How long will it take?", sentence, usual.capitalize(), picture, _basis(length.exact)
    )


def _who_wins(game: Game) -> Answer:
    question, players = "Who will win?", len(game.memories)
    if players == 1:
        link = Link("Is my score good?", "concentration/score/")
        return Answer(question, "Alone, you take every pair, so count your moves.", link=link)
    wins, exact = family_games.wins(game)
    draw = 1 - sum(wins, Fraction(0))
    texts = [whole_percent(chance, exact) for chance in wins]
    rows = [
        Meter(f"Player {seat}", chance, text)
        for seat, (chance, text) in enumerate(zip(wins, texts, strict=True), 1)
    ]
    parts = [f"player 1 wins {texts[0]} of games"]
    parts += [f"player {seat} wins {text}" for seat, text in enumerate(texts[1:], 2)]
    if (players == 2 and game.pairs % 2) or (exact and not draw):
        parts.append("there are no draws")
    else:
        rows.append(Meter("A draw", draw, whole_percent(draw, exact)))
        parts.append(f"{rows[-1].text} are drawn{' for first place' * (players > 2)}")
    turns = "" if game.extra_turn else ", and no extra move for a match"
    return Answer(
        question,
        f"With {_cards(game)} and these memories{turns}, {listed(parts)}.",
        _favourite(wins, draw),
        meters("", rows),
        _basis(exact, margin=True),
    )


def _favourite(wins: Sequence[Fraction], draw: Fraction) -> str:
    best, next_best = sorted(wins, reverse=True)[:2]
    if draw > best:
        return "A draw is likeliest"
    # A smaller gap would go unnoticed at the table, and could be the luck of a simulation.
    if best - next_best < Fraction(7, 100):
        return "Too close to call"
    how = "nearly always" if best >= MOSTLY else "usually" if best >= 0.6 else "most often"
    return f"Player {wins.index(best) + 1}, {how}"


def _head_start(game: Game) -> Answer:
    question, players = "What head start is fair?", len(game.memories)
    if players == 1:
        return Answer(question, "A player who is alone needs none.")
    if players > 2:
        return Answer(
            question,
            f"There is no one answer for {_PLAYERS[players - 1].lower()} players: pairs that bring "
            "one of them level with a second also change the race with a third.",
            change=Change("See it for players 1 and 2", {"players": "2"}),
        )
    leads, exact = family_games.leads(game)
    fairest, seat = fairest_first(leads)[0], weaker_seat(leads)
    first, second, draw = (whole_percent(chance, exact) for chance in fairest[1:])
    draws = f"{draw} are drawn" if (game.pairs + fairest.pairs) % 2 == 0 else "there are no draws"
    then = f"player 1 wins {first} of games, player 2 wins {second} and {draws}"
    headline, advice = "None", "no head start makes the game more even:"
    if fairest.pairs:
        start = counted(fairest.pairs, "pair")
        headline = f"{start} for player {seat}"
        advice = f"add {start} to player {seat}’s score, on paper or from another box. Then"
    least, most = (0, 0) if exact else not_ruled_out(leads, GAMES, game.pairs)
    doubt = f" More games might move it by {counted(most - least, 'pair')}." * (most > least)
    return Answer(
        question, f"With {_cards(game)}, {advice} {then}.", headline, basis=_basis(exact) + doubt
    )


def _what_fits(game: Game, deck: str, seconds: int, minutes: int) -> Answer:
    question, time = "How many pairs fit that time?", counted(minutes, "minute")
    games = [game._replace(sizes=sizes) for sizes in _DECKS[deck]]
    found = family_games.largest_within(Fraction(60 * minutes, seconds), games, game)
    pace = f"With {'this memory' if len(game.memories) == 1 else 'these memories'}"
    pace += f" and {seconds} seconds a move"
    if not found:
        return Answer(
            question, f"{pace}, even {_cards(games[0])} can often outlast {time}.", "None"
        )
    mostly = f"at least 9 games in 10 are over within {time}"
    headline, sentence = _cards(found).capitalize(), f"{pace}, lay out {_cards(found)}: {mostly}."
    if found == games[-1] and deck == "pictures":
        headline += " or more"
        sentence = f"{pace}, {mostly} even with {_cards(found)}, the most that this page tries."
    elif found == games[-1]:
        headline, sentence = "The whole deck", f"{pace}, lay out the whole deck: {mostly}."
    change = Change(f"Try {_cards(found)}", {"pairs": str(found.pairs)})
    return Answer(
        question,
        sentence,
        headline,
        basis=_basis(family_games.length(found).exact),
        change=change if deck == "pictures" and found != game else None,
    )


def _answer(given: Description) -> list[Answer]:
    deck, seconds, seats = given["deck"], int(given["seconds"]), range(int(given["players"]))
    game = Game(
        (2,) * int(given["pairs"]) if deck == "pictures" else _DECKS[deck][-1],
        tuple(_LEVELS[given[f"memory{seat + 1}"]].memory for seat in seats),
        given["extra_turn"] == "true",
    )
    with progress.part(0, 0.3):
        answers = [_how_long(game, seconds), _who_wins(game), _head_start(game)]
    with progress.part(0.3, 1):
        return [*answers, _what_fits(game, deck, seconds, int(given["minutes"]))]


def _memory_field(seat: int) -> Field:
    hint = "How many of the latest cards they keep in mind. Player 1 goes first." * (seat == 1)
    labels = {memory: str(level) for memory, level in _LEVELS.items()}
    return Field(
        Menu(f"memory{seat}", f"Player {seat}’s memory", labels, hint),
        _USUAL_MEMORIES[seat - 1],
        when={"players": [str(players) for players in range(seat, len(_PLAYERS) + 1)]},
        says="{}",
    )


_MORE = "Pace and turns"
QUESTIONNAIRE = Questionnaire(
    "How do you play?",
    (
        Field(WHICH_CARDS, "pictures", says=DECK_NAMES),
        Field(HOW_MANY_PAIRS, "24", when={"deck": ["pictures"]}, says=PAIRS_SAID),
        Field(
            Stepper("players", "How many are playing?", dict(enumerate(_PLAYERS, 1))),
            "2",
            says={str(players): counted(players, "player") for players in range(1, 5)},
        ),
        *map(_memory_field, range(1, len(_PLAYERS) + 1)),
        Field(
            Stepper(
                "seconds",
                "How long does a move take?",
                {each: f"{each} seconds" for each in (*range(2, 13), 15, 20, 25, 30)},
                "Time ten moves, and divide by ten.",
            ),
            "8",
            says="{} a move",
            fold=_MORE,
        ),
        Field(
            EXTRA_TURN,
            "true",
            when={"players": ["2", "3", "4"]},
            says=NO_EXTRA_TURN,
            fold=_MORE,
        ),
        Field(
            Stepper(
                "minutes",
                "How much time do you have?",
                {each: counted(each, "minute") for each in (*range(1, 11), 12, 15, 20, 30, 45, 60)},
            ),
            "5",
            before=3,
        ),
    ),
    _answer,
)
