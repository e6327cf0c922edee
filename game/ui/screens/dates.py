"""Dates as people say them."""

from datetime import date, datetime

from game.core.messages import Message, say


def when(time: datetime) -> Message:
    days = (date.today() - time.date()).days
    clock = f"{time:%H:%M}"
    if days in (0, 1):
        return say("ui-yesterday" if days else "ui-today", time=clock)
    return say("ui-date", day=time.day, month=time.month, year=str(time.year), time=clock)
