"""War's Our game page: how long a family's game takes, and how to shorten it."""

from collections.abc import Iterator, Mapping
from itertools import product
from math import ceil
from typing import Any
from urllib.parse import urlencode

from cardodds import progress
from cardodds.browser.questions import war_family
from cardodds.browser.questions.questionnaire import (
    Answer,
    Change,
    Description,
    Field,
    Link,
    Meter,
    Questionnaire,
    Stepper,
    meters,
)
from cardodds.declaring import views
from cardodds.formatting import counted, duration, listed, percent, time_span
from cardodds.sampling.estimates import share_margin
from cardodds.war.calculations.once_through import once_through
from cardodds.war.game import many_players, rules
from cardodds.war.simulation.family_games import PACES, Records, Saving
from cardodds.war.simulation.lengths import SEED, Family, Lengths

MINUTES = (5, 10, 15, 20, 30, 45, 60)

_HOW_LONG = "How long will it take?"
_IN_TIME = "Will we finish in time?"
_FOR_EVER = "Can it go on for ever?"
_SHORTER = "How can we make it shorter?"
_WHO_WINS = "Who will win?"
_ADVICE: dict[str, Mapping[Any, str]] = {
    "deck": {"half": "play with half a deck"},
    "jokers": {0: "take out the jokers", 2: "add two jokers"},
    "down": {
        0: "lay no cards face down",
        **{cards: f"lay {counted(cards, 'card')} face down" for cards in (1, 2, 3)},
    },
    "order": {
        "random": "shuffle the cards of each round that you win",
        "reshuffle": "keep won cards in a pile, and shuffle it",
        "winner": "pick up the winner’s cards first",
        "loser": "pick up the loser’s cards first",
        "sorted": "pick up the highest card first",
        "first": "pick up player 1’s cards first",
        "alternate": "pick up the cards as they were laid",
        "french": "pick up the last pair first",
    },
    "short": {
        "lose": "let a player who runs out in a war lose",
        "both": "both lay fewer when one runs out in a war",
        "last": "let a last card stay up in a war",
    },
}


def answer(given: Description, long: Mapping[str, Any], quick: Mapping[str, Any]) -> list[Answer]:
    """Every answer on the page. `long` and `quick` make the `Records`."""
    game, pace, minutes = war_family.family(given), float(given["seconds"]), int(given["minutes"])
    if given["until"] == "once":
        return _once_through(game, pace, minutes)
    if game.players > 2 and (refusal := _only_for_two(game)):
        return [refusal]
    records = Records(long, quick)
    with progress.part(0, 0.3):
        lengths = records.lengths(game)
    with progress.part(0.3, 1):
        savings = records.savings(game)
    return [
        _how_long(game, lengths, pace),
        _in_time(game, lengths, pace, minutes),
        _for_ever(game, lengths),
        _shorter(game, lengths, savings, pace),
    ]


def _only_for_two(game: Family) -> Answer | None:
    for name, labels in many_players.only_for_two(game.rules):
        usual = getattr(rules.USUAL, name)
        return Answer(
            _HOW_LONG,
            f"“{labels[getattr(game, name)]}” is a rule for two. It does not say what happens "
            f"among {game.players} players, so choose another.",
            "No answer",
            change=Change(f"Use “{labels[usual]}”", {name: usual}),
        )
    return None


def _facts(game: Family) -> list[str]:
    players, jokers = f"{game.players} players", counted(game.jokers, "joker")
    deck = "52 cards" if game.deck == "whole" else "half a deck"
    return [*[players] * (game.players > 2), deck, *[jokers] * bool(game.jokers)]


def _named(game: Family) -> str:
    """The opening of the first sentence, with every rule."""
    return rules.game_in_words(game._asdict(), *_facts(game))


def _briefly(game: Family) -> str:
    """The opening of a later sentence."""
    return f"With {listed([*_facts(game), 'these rules'])}"


def _calculator(name: str, game: Family, inputs: Mapping[str, object]) -> str:
    """The address of a calculator, with this game's deck."""
    deck = {"deck": " ".join(map(str, game.sizes))} if game.jokers else {"suits": game.sizes[0]}
    return f"calculator/?{urlencode({'calc': name, **deck, **inputs})}"


def _time(cards: float, pace: float) -> str:
    """The time to lay so many cards."""
    return duration(cards * pace / 60)


def _chance(share: float, games: int) -> str:
    """A simulated chance, in steps as coarse as its error."""
    step = 1 if share_margin(games // 2, games) < 0.025 else 5
    shown = round(100 * share / step) * step
    return (
        f"under {step}%" if shown == 0 else f"over {100 - step}%" if shown == 100 else f"{shown}%"
    )


def _about(chance: str) -> str:
    return f"about {chance}" if chance[0].isdigit() else chance


def _how_long(game: Family, lengths: Lengths, pace: float) -> Answer:
    low, median, high = map(lengths.cards_for, (0.1, 0.5, 0.9))
    furthest = max(lengths.still)
    left = _about(_chance(lengths.still[furthest], lengths.games))
    still = f"{left} are still going after {_time(furthest, pace)}"
    if low and median:
        half = f"half of all games end in a win or a draw within about {_time(median, pace)}"
        if high:
            headline = time_span(low * pace / 60, high * pace / 60)
            text = f"{half}, and four in five take {headline}"
        else:
            headline, text = f"{_time(median, pace)}, or far longer", f"{half}, but {still}"
    else:
        headline, text = "Hours, or for ever", f"most games go on and on: {still}"
    basis = f"Simulated, from {lengths.games:,} games."
    if lengths.mean_rounds:
        basis += f" A game averages about {lengths.mean_rounds} rounds."
    run = {"players": game.players, **game.rules._asdict(), "games": lengths.games, "seed": SEED}
    run |= {"max_tricks": lengths.cap, "seconds": f"{pace:g}"}
    link = Link("Run or cite these games", _calculator("war.simulate", game, run))
    return Answer(_HOW_LONG, f"{_named(game)}, {text}.", headline, basis=basis, link=link)


def _in_time(game: Family, lengths: Lengths, pace: float, minutes: int) -> Answer:
    def meter(time: int) -> Meter:
        cards = 60 * time / pace
        share = lengths.over_within(cards)
        text = _chance(share, lengths.games)
        if cards > max(lengths.still) and not text.startswith("over"):
            text = f"at least {text}" if text[0].isdigit() else "not known"
        return Meter(f"{time} minutes", round(share, 2), text, time == minutes)

    rows = {time: meter(time) for time in MINUTES}
    chance = _about(rows[minutes].text)
    margin = counted(ceil(100 * share_margin(lengths.games // 2, lengths.games)), "point")
    return Answer(
        _IN_TIME,
        f"{_briefly(game)}, the chance of a win or a draw within {minutes} minutes is {chance}.",
        chance.capitalize(),
        meters("Games that are over within", rows.values()),
        f"Simulated, to within about {margin}. A game that never ends counts as not over.",
    )


def _for_ever(game: Family, lengths: Lengths) -> Answer:
    games, opening = lengths.games, _briefly(game)
    basis, link = f"Simulated, from {games:,} games.", Link("Games that never end", "war/endless/")
    if game.rules.has_chance and game.players == 2 and game.short != "last":
        text = f"{opening}, the shuffling makes it sure to end, in a win or a draw."
        return Answer(_FOR_EVER, text, "No", basis="Proved.", link=Link("See why", "war/shuffled/"))
    cycles, unknown = (_chance(count / games, games) for count in (lengths.cycles, lengths.unknown))
    if lengths.cycles:
        headline = f"Yes: {_about(cycles)} of games"
        text = f"{_about(cycles)} of games come back to the same hands, and so repeat for ever"
        if lengths.unknown:
            text += f", and we gave up on {_about(unknown)} more, which may too"
    elif lengths.unknown:
        headline = "Perhaps"
        text = (
            f"we saw no game repeat, but gave up on {_about(unknown)} that showed no sign of ending"
        )
    else:
        headline, text = "Not that we have seen", "every game that we simulated ended"
        if not game.rules.has_chance:
            text += ", though without shuffling a rare one might repeat for ever"
    return Answer(_FOR_EVER, f"{opening}, {text}.", headline, basis=basis, link=link)


def _shorter(game: Family, lengths: Lengths, savings: list[Saving], pace: float) -> Answer:
    once = f"Once through the deck takes only about {_time(_hand(game), pace)}"
    if not savings:
        text = (
            f"{_briefly(game)}, no change to a full game is both clearly quicker and safe from "
            f"going on for ever. {once}."
        )
        return Answer(_SHORTER, text, "Stop sooner", change=Change("Try it", {"until": "once"}))
    now = lengths.cards_for(0.5)

    def advice(saving: Saving) -> str:
        return _ADVICE[saving.name][getattr(saving.game, saving.name)]

    best, *others = savings
    sooner = f", some {min(5 * round(20 * (1 - best.median / now)), 95)}% sooner" if now else ""
    text = (
        f"{_briefly(game)}, this shortens a full game most. Half of all games are then over within "
        f"about {_time(best.median, pace)}{sooner}."
    )
    for other in others:
        text += f" Or {advice(other)}, which makes it about {_time(other.median, pace)}."
    basis = f"Simulated. {once}."
    if not all(saving.game.rules.has_chance for saving in savings):
        basis += " Without shuffling, a rare game might never end."
    change = Change("Try it", {best.name: str(getattr(best.game, best.name))})
    return Answer(_SHORTER, text, advice(best).capitalize(), basis=basis, change=change)


def _hand(game: Family) -> int:
    """The cards in the largest hand."""
    return ceil(sum(game.sizes) / game.players)


def _once_through(game: Family, pace: float, minutes: int) -> list[Answer]:
    time, laid = _time(_hand(game), pace), counted(_hand(game), "card")
    each = laid if sum(game.sizes) % game.players == 0 else f"up to {laid}"
    opening = f"{_briefly(game)}, once through the deck"
    return [
        Answer(
            _HOW_LONG,
            f"{_named(game)}, once through the deck takes about {time}, as you each lay {each}.",
            f"About {time}",
            basis="Won cards are set aside, and whoever has won the most cards wins.",
        ),
        Answer(_IN_TIME, f"{opening} is over within your {minutes} minutes.", "Yes"),
        Answer(_FOR_EVER, f"{opening} always ends, as no card is played twice.", "No"),
        _who_wins(game, opening),
    ]


def _who_wins(game: Family, opening: str) -> Answer:
    if game.players > 2:
        text = (
            f"We have these odds only for two. Among {game.players} players, those in a war lay "
            "extra cards and run out early, and there is no settled rule for the cards left over."
        )
        change = Change("See it for two", {"players": "2"})
        return Answer(_WHO_WINS, text, "No answer", change=change)
    found = once_through(deck=game.sizes, down=game.down)
    shares = {"Player 1": found.first, "A draw": found.draw, "Player 2": found.second}
    return Answer(
        _WHO_WINS,
        f"{opening} is fair: each of you wins {percent(found.first)} of games, and "
        f"{percent(found.draw)} are drawn.",
        f"{percent(found.first)} each",
        views.shares("winners", shares),
        "Exact.",
        link=Link("By how many cards?", _calculator("war.once_through", game, {"down": game.down})),
    )


def _common() -> Iterator[Description]:
    """Every game for two at every pace, with the whole deck, and with half at the usual pace."""
    asked = war_family.JOKERS, war_family.DOWN, war_family.ORDER, war_family.SHORT, war_family.UNTIL
    for values in product(*(each.parameter.options for each in asked)):
        chosen = {each.name: value for each, value in zip(asked, values, strict=True)}
        yield chosen | {"deck": "half"}
        yield from (chosen | {"seconds": pace} for pace in _PACE.parameter.options)


_PACE = Field(
    Stepper(
        "seconds",
        "How long for each card?",
        {f"{pace:g}": f"{pace:g} second{'s' * (pace != 1)}" for pace in PACES},
        "To find out, time ten rounds with no war and divide by ten.",
    ),
    "2",
)
QUESTIONNAIRE = Questionnaire(
    "How does your family play?",
    [
        *war_family.FIELDS,
        _PACE,
        Field(
            Stepper("minutes", "How long do we have?", {n: f"{n} minutes" for n in MINUTES}),
            "15",
            before=1,
        ),
    ],
    answer,
    records={"long": "house-rules.json", "quick": "our-game.json"},
    common=_common,
)
