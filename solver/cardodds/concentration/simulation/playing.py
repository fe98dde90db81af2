"""Whole games between players who each have their own memory."""

from collections.abc import Callable, Sequence

from cardodds.concentration.limited_memory.remembering import known_pair


def play_game(
    faces: Sequence[int], memories: Sequence[int], extra_turn: bool, random: Callable[[], float]
) -> tuple[list[int], int]:
    """Play one game, and give each seat's pairs and the number of moves.

    A card that is not in mind is picked at random, so the faces need no shuffle. This is
    `remembering.after_move` done in place, for speed.

    >>> from random import Random
    >>> play_game([0, 0], [0, 0], True, Random(0).random)
    ([1, 0], 1)
    """
    # Players with equal memories have the same cards in mind, so they share one mind.
    by_memory: dict[int, dict[int, int]] = {memory: {} for memory in memories}
    minds, seated = list(by_memory.items()), [by_memory[memory] for memory in memories]
    table, left = list(range(len(faces))), len(faces)
    scores, seat, moves = [0] * len(seated), 0, 0
    while left:
        moves += 1
        mind = seated[seat]
        known = set(mind.values())
        if len(known) < len(mind) and (pair := known_pair(tuple(mind), faces)):
            first, second = pair
        else:
            first = table[int(random() * left)]
            while first in mind:
                first = table[int(random() * left)]
            face = faces[first]
            if face in known:
                for second in mind:
                    if faces[second] == face:
                        break
            else:
                second = table[int(random() * left)]
                while second in mind or second == first:
                    second = table[int(random() * left)]
        matched = faces[first] == faces[second]
        for memory, mind in minds:
            if first in mind:
                del mind[first]
            if second in mind:
                del mind[second]
            if not matched:
                mind[first], mind[second] = faces[first], faces[second]
                while len(mind) > memory:
                    del mind[next(iter(mind))]
        if matched:
            scores[seat] += 1
            table.remove(first)
            table.remove(second)
            left -= 2
            if extra_turn:
                continue
        seat = (seat + 1) % len(seated)
    return scores, moves


def rough_work(sizes: Sequence[int], memories: Sequence[int]) -> int:
    """A generous guess at a game's moves, with more for those that update many or long minds.

    >>> rough_work([2] * 18, [0, 0]), rough_work([2] * 18, [7, 7])
    (360, 87)
    """
    ranks, pairs = len(sizes), sum(sizes) // 2
    held = [min(memory, ranks) for memory in memories]
    moves = 2 * pairs + ranks * pairs / (1 + sum(held) / len(held))
    return round(moves * (1 + len(set(memories))) / 2 * (1 + max(held) / 50))
