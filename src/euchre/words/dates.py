"""Dates, written so that no country reads them the wrong way round."""

from datetime import date


def long_date(day: date | None) -> str:
    return f"{day.day} {day:%B %Y}" if day else "Undated"
