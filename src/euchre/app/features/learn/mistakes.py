"""The player's own costly choices, found again in past games."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from euchre.app.model.learning import Recall
from euchre.app.model.past import Mistake, PastGame
from euchre.app.model.statistics import RECENT_GAMES
from euchre.app.session import Session
from euchre.app.storage.shelf import GAMES
from euchre.app.teaching.disguise import in_other_suits
from euchre.coach.judging import Verdict, judge
from euchre.game.chance import Chance
from euchre.game.errors import EuchreError
from euchre.game.hand import Hand


def reference(key: str, mistake: Mistake) -> str:
    """It outlasts a backup and a restore, which may number the games afresh."""
    return f"{_name(key)}/{mistake.hand}/{mistake.mark.move}"


def mistakes_in(session: Session, recalls: Mapping[str, Recall]) -> dict[str, Mistake]:
    """By reference, the costliest first: those of recent games, and any still being learned."""
    learning = {each for each, recall in recalls.items() if not recall.is_learned}
    names = {each.partition("/")[0] for each in learning}
    found = [
        (reference(key, mistake), mistake)
        for age, key in enumerate(session.shelf.newest_first(GAMES))
        if age < RECENT_GAMES or _name(key) in names
        for mistake in _made_in(session, key)
        if age < RECENT_GAMES or reference(key, mistake) in learning
    ]
    return dict(sorted(found, key=lambda each: -each[1].mark.cost))


def position_of(session: Session, wanted: str, chance: Chance) -> Hand | None:
    """In other suits. None if its game has gone, or today's Expert finds the choice less dear."""
    name = wanted.partition("/")[0]
    texts = session.shelf.texts
    for key in (key for key in texts if key.startswith(GAMES) and _name(key) == name):
        for mistake in _made_in(session, key):
            if reference(key, mistake) == wanted:
                return _before(mistake, PastGame.read(texts[key]), chance)
    return None


def _before(mistake: Mistake, game: PastGame, chance: Chance) -> Hand | None:
    with suppress(EuchreError):
        played = game.playthrough()
        hand = played.game.hands[mistake.hand].rewound(mistake.mark.move)
        view = hand.view_on_turn
        is_theirs = view.seat == played.eyes and mistake.action in view.legal
        if is_theirs and judge(view, mistake.action).verdict is Verdict.COSTLY:
            return in_other_suits(hand, chance)
    return None


def _made_in(session: Session, key: str) -> Iterable[Mistake]:
    return game.mistakes() if (game := session.first_try(key)) else ()


def _name(key: str) -> str:
    return key.rpartition(":")[2]
