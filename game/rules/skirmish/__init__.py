"""The skirmish rules (B1 to B14): bases, moves, sight, combat, morale and activation.

What is fought over is a scenario's. It subclasses the state, the options, the `Book` and the `Field` to add
its pieces, and gives a `Scenario` for what they do.
"""
