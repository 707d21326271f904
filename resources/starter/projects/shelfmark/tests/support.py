"""A small library to test against."""

from datetime import date

from shelfmark import Book, Catalogue, Desk, Member, OpeningDays


def march(day):
    return date(2024, 3, day)


def april(day):
    return date(2024, 4, day)


def make_catalogue():
    catalogue = Catalogue()
    catalogue.add(Book("B1", "Tides and Harbours", "Sailing", 1800), "B1-1")
    catalogue.add(Book("B2", "Bread at Home", "Cooking", 2400), "B2-1", "B2-2")
    catalogue.add(Book("B3", "Pocket Knots", "Sailing", 350), "B3-1")
    catalogue.add(Book("B4", "Winter Birds", "Nature", 1500), "B4-1")
    return catalogue


def make_desk(holidays=()):
    desk = Desk(make_catalogue(), OpeningDays(holidays))
    for card in ("A1", "A2", "A3"):
        desk.register(Member(card, "adult"))
    desk.register(Member("J1", "junior"))
    desk.register(Member("S1", "staff"))
    return desk
