"""Reading and using a screen without a browser."""


def look(player, command, **fields):
    """The screen that a command answers with, as the page asks for it."""
    return Shown(player, player.send(command, **{"page": {}, **fields}))


def nodes(value):
    """Every part within, and every button, row, item and span, in the order drawn."""
    if isinstance(value, dict) and "kind" in value:
        yield value
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from nodes(each)


def plain(words):
    """A line with one space between its spans."""
    spans = [words] if isinstance(words, str) else words
    return " ".join(" ".join(s if isinstance(s, str) else s["text"] for s in spans).split())


def name_of(node):
    keys = ("label", "words", "name", "caption", "title", "cells")
    found = next((node[key] for key in keys if key in node), "")
    return plain(found[0] if found is node.get("cells") else found)


class Shown:
    def __init__(self, player, reply):
        self.player, self.reply, self.screen = player, reply, reply["screen"]

    def __getitem__(self, field):
        return self.screen.get(field)

    def all(self, *kinds):
        return [node for node in nodes(self.screen) if node["kind"] in kinds]

    def one(self, name, *kinds):
        """The first control with this name, or the first part of these kinds."""
        found = self.all(*kinds) if kinds else (n for n in nodes(self.screen) if "act" in n)
        return next(node for node in found if name_of(node) == name)

    @property
    def text(self):
        """All of its paragraphs and items."""
        return " ".join(plain(node["words"]) for node in self.all("Text", "Item"))

    @property
    def rows(self):
        """The cells of all its tables."""
        return [list(map(plain, row["cells"])) for row in self.all("Row")]

    def press(self, control, **typed):
        """The screen after a tap on a control, given by its name or itself."""
        act = (self.one(control) if isinstance(control, str) else control)["act"]
        return look(self.player, **act, **typed)

    def filled_in(self):
        """The screen once it has nothing more to ask for."""
        return look(self.player, **self["more"]).filled_in() if self["more"] else self


def moves_of(hand):
    """The cells of a hand's grids, in the order of play."""
    return sorted(hand.all("Cell"), key=lambda cell: cell["act"]["move"])


def cards_on_board(decision):
    """Those that are held or buried, and those in the trick."""
    holdings = decision.all("Holding")
    played = {holding["played"]["id"] for holding in holdings if "played" in holding}
    return [face["id"] for holding in holdings for face in holding["faces"]], played


def settings_of(shown):
    """Each setting's value, by its key."""
    switches = {switch["act"]["key"]: switch["on"] for switch in shown.all("Switch")}
    chosen = (option["act"] for option in shown.all("Option") if option["chosen"])
    return switches | {act["key"]: act["value"] for act in chosen if "key" in act}
