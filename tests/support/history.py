"""A player whose page keeps history, and storage that can fill up or die between two writes."""

from datetime import date
from functools import cache

from euchre.app.model.past import PastGame
from euchre.app.model.playthrough import Notes, Playthrough
from euchre.app.storage.shelf import DAYS, GAMES, Shelf
from euchre.app.table.marking import marked
from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.game.rules import STANDARD
from euchre.referee.game import Game
from euchre.referee.shuffle import draw_number
from support.browser import PREFIX
from support.saves import Player, loaded

TODAY = "2026-12-25"
DAYS_PLAYED = {
    f"{DAYS}2026-11-30": "4-4 0 9-2",
    f"{DAYS}2026-12-23": "12-3 0 7-5",
    f"{DAYS}2026-12-24": "2-8 1",
}


class KilledError(Exception):
    """The tab has gone."""


class Storage(dict):
    """Like localStorage, it holds so many characters, and refuses only a write that needs more."""

    room = 5_000_000
    writes_to_live = None

    @property
    def size(self):
        return sum(len(key) + len(text) for key, text in self.items())

    @property
    def games(self):
        """Their keys, oldest first."""
        return sorted(key for key in self.history if key.startswith(GAMES))

    @property
    def history(self):
        """As the next visit would find it."""
        return Shelf.of(self, loaded(self["save"]).state.edition if "save" in self else None).texts

    def takes(self, key, text):
        if self.writes_to_live is not None:
            if not self.writes_to_live:
                self.writes_to_live = None
                raise KilledError
            self.writes_to_live -= 1
        if text is None:
            self.pop(key, None)
        elif self.size + len(text) - (len(self[key]) if key in self else -len(key)) > self.room:
            return False
        else:
            self[key] = text
        return True


class Regular(Player):
    """Does the page's part for history, as web/js/runtime does, and waits for background work."""

    def __init__(self, save=None, storage=None, today=TODAY, *, waits=True, **how):
        self.storage = Storage() if storage is None else storage
        self.today, self.notices, self.reads, self.waits = today, [], 0, waits
        self.sent = []
        self._unsaved = None
        if save:
            self.storage["save"] = save
        super().__init__(self.storage.get("save"), **how)

    def again(self, **how):
        """The next visit."""
        return Regular(storage=self.storage, today=self.today, entropy=self.storage.size, **how)

    def send(self, command, **fields):
        reply = latest = self._exchange(command, **fields)
        while latest["background"] and self.waits:
            latest = self._exchange("background")
        return reply

    def _exchange(self, command, **fields):
        self.sent.append(command)
        while "scene" not in (reply := super().send(command, today=self.today, **fields)):
            if "tries" in reply:
                fields["written"] = self._write_all(reply["tries"], reply["save"])
                continue
            self.reads += 1
            wanted = tuple(reply["needs"])
            fields["stored"] = {k: text for k, text in self.storage.items() if k.startswith(wanted)}
        if reply["setAside"]:
            self.storage["aside:1"] = self.storage["save"]
        self.notices += filter(None, [reply["notice"]])
        was_failing, self._unsaved = self._unsaved, reply["save"] or self._unsaved
        self._flush()
        failed = list(reply["store"] or ())
        while failed and self.storage.takes(failed[0], reply["store"][failed[0]]):
            failed.pop(0)
        self._flush()
        if reply["store"] or (self._unsaved and not was_failing):
            answer = self._exchange("stored", failed=failed + ["save"] * bool(self._unsaved))
            reply["background"] = answer["background"]
        return reply

    def _write_all(self, texts, save):
        if all(self.storage.takes(*each) for each in (*texts.items(), ("save", save))):
            self._unsaved = None
            return True
        for key in reversed(texts):
            self.storage.takes(key, None)
        return False

    def _flush(self):
        if self._unsaved and self.storage.takes("save", self._unsaved):
            self._unsaved = None


@cache
def past_game(seed, level=Level.EASY):
    """A real game with a computer player in the player's seat, as history keeps it."""
    levels, notes = (level, Level.NORMAL, Level.EXPERT, Level.NORMAL), ()
    start = Game.start(draw_number(f"test/{seed}"), STANDARD)
    for so_far in start.played(lambda view: choose(view, levels[view.seat])):
        notes = marked(Playthrough(so_far, (*notes, Notes()))).notes
    game = PastGame.of("counted", Playthrough(so_far, notes))
    return game._replace(day=date.fromisoformat(TODAY), walters=(10, 7))


def history_of(count, kinds=1):
    """So many past games by their keys, made of a few real ones. The key tells them apart."""
    texts = [str(past_game(seed)) for seed in range(kinds)]
    return {f"{GAMES}{serial:07}:{serial}": texts[serial % kinds] for serial in range(1, count + 1)}


def store_history(page, texts):
    """Before the page first reads history, which it does once a visit."""
    store = f"([key, text]) => localStorage.setItem({PREFIX} + key, text)"
    page.evaluate(f"texts => Object.entries(texts).forEach({store})", texts)


def stored_games(page):
    """The texts of the past games in a page's storage, oldest first."""
    keys = f"Object.keys(localStorage).filter((key) => key.startsWith({PREFIX} + {GAMES!r}))"
    return page.evaluate(f"{keys}.sort().map((key) => localStorage[key])")
