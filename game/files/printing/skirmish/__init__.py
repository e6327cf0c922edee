"""The pages of any skirmish: a plan for a real table, cards, and counters. A scenario adds its pieces."""
