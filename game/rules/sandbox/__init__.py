"""The sandbox: a table with no rules, for one to eight people."""

from game.rules.sandbox.game import Sandbox

__all__ = ["Sandbox"]
