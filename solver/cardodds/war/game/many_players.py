"""War for three or more. Once two players are left, the two-player engine takes over."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, zip_longest

from cardodds.errors import InputError
from cardodds.shuffling import Shuffler
from cardodds.war.game import endings
from cardodds.war.game.endings import Ending, ending_of, play_to_cap
from cardodds.war.game.engine import Game
from cardodds.war.game.rules import ORDERS as ORDER_LABELS
from cardodds.war.game.rules import SHORTS as SHORT_LABELS
from cardodds.war.game.rules import Pile, Rules

SEATS = ("first", "second", "third", "fourth", "fifth", "sixth")
"""The outcome of a game that each seat wins."""
ORDERS = ("random", "reshuffle", "winner", "loser", "first", "alternate", "sorted")
SHORTS = ("lose", "both", "last")


def only_for_two(rules: Rules) -> Iterator[tuple[str, Mapping[str, str]]]:
    """The name of each rule whose choice is defined only for two players, with its labels."""
    if rules.order not in ORDERS:
        yield "order", ORDER_LABELS
    if rules.short not in SHORTS:
        yield "short", SHORT_LABELS


def check(rules: Rules) -> None:
    """Refuse any rule that is defined only for two players."""
    why = "with more than two players, as {} is defined only for two"
    for name, labels in only_for_two(rules):
        given = getattr(rules, name)
        raise InputError(name, given, "another rule " + why.format(f"“{labels[given]}”"))
    if rules.second_order != rules.order:
        allowed = "the same as player 1’s " + why.format("a second way of picking up")
        raise InputError("second_order", rules.second_order, allowed)


class Crowd:
    """Several hands of ranks, top card first, and counts of the play so far."""

    def __init__(self, hands: Iterable[Iterable[int]], rules: Rules, shuffler: Shuffler) -> None:
        self.rules = rules
        self.shuffler = shuffler
        self.hands = [deque(hand) for hand in hands]
        self.won_piles: list[deque[int]] = [deque() for _ in self.hands]
        self._winnings = self.won_piles if rules.order == "reshuffle" else self.hands
        self.left_over: Pile = []
        """The cards of a war that nobody could finish, which go to the next trick's winner."""
        self.seats = [seat for seat, hand in enumerate(self.hands) if hand]
        """Those who still have cards."""
        self.tricks = self.wars = self.double_wars = self.laid_in_wars = 0
        self.laid = 0
        """The cards laid, if everyone who is left laid as many in a war as its players did."""

    @property
    def cards(self) -> int:
        """The times that cards have been laid, face up or down, by the players together."""
        return self.tricks + self.laid_in_wars

    @property
    def goes_on(self) -> bool:
        """Whether the game goes on, in a way that the two-player engine cannot play."""
        return len(self.seats) > (1 if self.left_over else 2)

    def snapshot(self) -> list[deque[int]]:
        """A copy of the hands."""
        return [hand.copy() for hand in self.hands]

    def advance(self, tricks: int, watch: list[deque[int]] | None = None) -> bool:
        """Play while `goes_on`, for so many tricks, or until the hands equal `watch`.

        Returns whether they did equal it.
        """
        last = self.tricks + tricks
        while self.tricks < last and self.goes_on:
            before = self.cards
            if self.rules.has_chance and not self.left_over:
                self._play_shuffled(last - self.tricks)
            else:
                self.tricks += 1
                self._settle([self.hands[seat].popleft() for seat in self.seats])
            self.laid += (self.cards - before) * len(self.seats)
            self.seats = [seat for seat in self.seats if self.hands[seat] or self._refill(seat)]
            if self.hands == watch:
                return True
        return False

    def _play_shuffled(self, tricks: int) -> None:
        """Play as far as the first war or empty hand. Most of a simulation is spent here."""
        hands = [self.hands[seat] for seat in self.seats]
        winnings = [self._winnings[seat] for seat in self.seats]
        top_card, random_key = deque[int].popleft, self.shuffler.key
        for played in range(1, tricks + 1):  # noqa: B007
            cards = [*map(top_card, hands)]
            highest = max(cards)
            if cards.count(highest) > 1:
                self._settle(cards)
                break
            won = winnings[cards.index(highest)]
            cards.sort(key=random_key)
            won.extend(cards)
            if not all(hands):
                break
        self.tricks += played

    def _settle(self, turned: list[int]) -> None:
        """Finish the trick in which each player has turned one of these cards."""
        piles = {seat: [card] for seat, card in zip(self.seats, turned, strict=True)}
        rivals, wars = self.seats, 0
        while len(rivals) > 1:
            highest = max([piles[seat][-1] for seat in rivals])
            rivals = [seat for seat in rivals if piles[seat][-1] == highest]
            if len(rivals) > 1:
                wars += 1
                rivals = self._fight(rivals, piles)
        self.wars += wars
        self.double_wars += wars > 1
        if rivals:
            self._winnings[rivals[0]].extend(self._stacked(piles, rivals[0]))
            self.left_over = []
        else:
            self.left_over += chain(*piles.values())

    def _fight(self, rivals: list[int], piles: dict[int, Pile]) -> list[int]:
        """Lay the cards of one war. Returns the players who are still in it."""
        held = {seat: len(self.hands[seat]) + len(self.won_piles[seat]) for seat in rivals}
        able, rounds = [seat for seat in rivals if held[seat]], self.rules.down + 1
        if self.rules.short == "last":
            rounds, staying = min(rounds, max(held.values())), rivals if able else []
        elif self.rules.short == "both":
            rounds = min(rounds, *(held[seat] for seat in able)) if len(able) > 1 else 0
            staying = able
        else:
            # Nobody lays alone, so a war stops when the second longest hand has run out.
            wanted, rounds = rounds, min(rounds, sorted(held.values())[-2])
            staying = [seat for seat in rivals if held[seat] >= min(wanted, rounds + 1)]
        self.laid_in_wars += rounds
        for seat in able:
            hand = self.hands[seat]
            if len(hand) < rounds:
                self._refill(seat)
            piles[seat] += [hand.popleft() for _ in range(min(rounds, held[seat]))]
        return staying

    def _refill(self, seat: int) -> bool:
        """Shuffle a player's won pile under their hand. Returns whether they have any cards."""
        self.hands[seat].extend(self.shuffler.shuffled(self.won_piles[seat]))
        self.won_piles[seat].clear()
        return bool(self.hands[seat])

    def _stacked(self, piles: dict[int, Pile], winner: int) -> Pile:
        """The cards that the winner takes, in the order in which they go under the hand."""
        order, in_order = self.rules.order, list(piles.values())
        if order == "alternate":
            in_turn = chain(*zip_longest(*in_order))
            return self.left_over + [card for card in in_turn if card is not None]
        if order in ("winner", "loser"):
            start = self.seats.index(winner) + (order == "loser")
            in_order = in_order[start:] + in_order[:start]
        cards = [*chain(self.left_over, *in_order)]
        if order == "sorted":
            return sorted(cards, reverse=True)
        return self.shuffler.shuffled(cards) if self.rules.has_chance else cards


def play_many(deal: Sequence[Sequence[int]], rules: Rules, shuffler: Shuffler, cap: int) -> Ending:
    """The game's ending. It is a cycle exactly when the hands repeat within `cap` tricks.

    >>> play_many([[9, 5], [9, 3], [2, 7]], Rules(0, "winner", "lose"), Shuffler(0), cap=9)[:2]
    ('first', 2)
    """
    crowd = Crowd(deal, rules, shuffler)
    ending = crowd.goes_on and play_to_cap(crowd, cap, lambda: Crowd(deal, rules, shuffler))
    if not ending and len(crowd.seats) == 2:
        ending = _duel(crowd, cap)
    ending = ending or ending_of(crowd, SEATS[crowd.seats[0]] if crowd.seats else "draw")
    ending.crowded_cards = crowd.laid
    return ending


def _duel(crowd: Crowd, cap: int) -> Ending:
    """The ending of a game that has two players left."""
    one, other = crowd.seats
    hands, rules, left = (crowd.hands[one], crowd.hands[other]), crowd.rules, cap - crowd.tricks
    if rules.order == "reshuffle":
        game = Game(*hands, rules, crowd.shuffler)
        for pile, seat in zip(game.won_piles, crowd.seats, strict=True):
            pile.extend(crowd.won_piles[seat])
        endings.run(game, left, cap)
        rest = ending_of(game, game.outcome or "unfinished")
    else:
        rest = endings.play_out(hands, rules, crowd.shuffler, left)
    return Ending(
        {"first": SEATS[one], "second": SEATS[other]}.get(rest.outcome, rest.outcome),
        crowd.tricks + rest.tricks,
        rest.period,
        crowd.wars + rest.wars,
        crowd.cards + rest.cards,
        crowd.double_wars + rest.double_wars,
    )
