"""Our game of War: what jokers add."""

from docs._content.war._simulated_rules import under

usual_rounds, rounds_with_jokers = under().tricks, under(jokers=2).tricks
jokers_take_longer = 1 < rounds_with_jokers.value / usual_rounds.value < 1.25
