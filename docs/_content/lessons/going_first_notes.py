"""The answers to "Should you go first?"."""

from cardodds import concentration
from cardodds.concentration.large_decks.runs import lead_of, runs
from cardodds.concentration.robots.enumeration import every_pattern
from docs._content.concentration._pattern_figures import lettered
from docs._content.lessons._classes import usual_counts

GAMES = 180
_wins = {"Two": concentration.odds(2).first, "Three": concentration.odds(3).first}
decks = [(pairs, chance, *usual_counts(chance, GAMES)) for pairs, chance in _wins.items()]

_patterns = sorted(map(lettered, every_pattern(3)))
patterns = len(_patterns)
won = [pattern for pattern in _patterns if lead_of(runs(pattern)) > 0]
lost = [pattern for pattern in _patterns if pattern not in won]

four_pairs = concentration.odds(4)
