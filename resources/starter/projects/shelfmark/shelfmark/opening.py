"""The days on which the library is open."""

from datetime import timedelta

SUNDAY = 6


class OpeningDays:
    def __init__(self, holidays=()):
        self._holidays = frozenset(holidays)

    def is_open(self, day):
        return day.weekday() != SUNDAY and day not in self._holidays

    def on_or_after(self, day):
        while not self.is_open(day):
            day += timedelta(days=1)
        return day
