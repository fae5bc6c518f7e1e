"""The guided first hand: a fixed deal, and a script that the real engine checks like any play."""

from typing import NamedTuple

from euchre.app.playthrough import Kind, Playthrough
from euchre.game.actions import PASS, Action, Play, parse_action
from euchre.game.cards import Cards, parse_cards
from euchre.game.hand import Deal, Hand
from euchre.game.rules import STANDARD
from euchre.words.names import PARTNER, PLAYER


class Step(NamedTuple):
    """One move of the player's, with what is said before it and while the others answer."""

    title: str
    before: str
    cards: str
    moves: str
    after: str


class Teaching(NamedTuple):
    title: str
    text: str
    cards: Cards = ()


# Every move of the script is a sound one, so that a review of the lesson agrees with it.
_DEAL = "JH JD TH 9D 9S  KH QD 9C QC KS  9H KD TD TC AS  AH AD AC JC QS  QH KC JS TS"
_STEPS = (
    Step(
        "Choosing trumps",
        "Walter is your partner. Trumps beat every other suit, and the turned-up card offers "
        "hearts. That would make your two red jacks, the bowers, the best cards. Tap Order it up.",
        "JH JD",
        "pass, call H, discard TC, play AD",
        "Hearts are trumps. Walter dealt, so he takes the card and discards another.",
    ),
    Step(
        "Following suit",
        "Each of you plays one card, and must follow the suit led if possible. June led a diamond. "
        "Your jack of diamonds is a bower and counts as a heart, so play the 9 of diamonds.",
        "9D",
        "play 9D, play QD, play TD, play AC",
        "June’s ace is the highest diamond, so she takes the trick and leads to the next.",
    ),
    Step(
        "Trumping in",
        "June leads another ace, but you have no clubs, so you may play any card. Even a small "
        "trump beats that ace. Play the 10 of hearts.",
        "TH",
        "play TH, play 9C, play KD",
        "Your trump takes the trick. You and Walter need three of the five.",
    ),
    Step(
        "The right bower",
        "Now you lead. The jack of trumps is called the right bower, and nothing can beat it. "
        "Play the jack of hearts.",
        "JH",
        "play JH, play KH, play 9H, play AH",
        "The others must follow suit, so your bower draws out their trumps, even the ace.",
    ),
    Step(
        "The left bower",
        "The other jack of the same colour is the left bower: a trump, and the second-best card. "
        "The right bower has gone, so play the jack of diamonds.",
        "JD",
        "play JD, play QC, play QH, play JC",
        "Nobody can beat it. That makes three tricks, which is enough to score.",
    ),
    Step(
        "Your partner",
        "Your last card is a poor one, but you are not on your own. Play the 9 of spades.",
        "9S",
        "play 9S, play KS, play AS, play QS",
        "Walter has the ace, and a trick for him is a trick for you.",
    ),
)
_SCORING = (
    "Three or four tricks score 1 point, and all five score 2. Had you taken fewer than three, "
    "you would be euchred: 2 points to Rosa and June. First to 10 wins. You are ready to play!"
)
_SCRIPT = tuple((step, parse_action(move)) for step in _STEPS for move in step.moves.split(", "))


def start() -> Playthrough:
    """June has passed already, so that the lesson opens on the player's turn."""
    hand = Hand.start(STANDARD, PARTNER, Deal(parse_cards(_DEAL))).after(PASS)
    return Playthrough.single(Kind.LESSON, hand)


def follows_script(hand: Hand) -> bool:
    moves = len(hand.actions)
    scripted = tuple(action for _, action in _SCRIPT[:moves])
    return hand.rewound(1) == start().hand and hand.actions == scripted


def next_action(playthrough: Playthrough) -> Action:
    return _SCRIPT[len(playthrough.table.moves)][1]


def objection(playthrough: Playthrough, action: Action) -> str | None:
    """Why a legal move is not taken: the lessons that follow would no longer be true."""
    wanted = next_action(playthrough)
    if action == wanted:
        return None
    if isinstance(wanted, Play):
        return f"The rules allow that, but for this lesson play the {wanted.card.name}."
    return "The rules allow that, but for this lesson tap Order it up, without going alone."


def has_news(playthrough: Playthrough) -> bool:
    """Whether the teaching has only just changed."""
    moves = playthrough.table.moves
    return playthrough.scored or playthrough.players_turn or moves[-1].seat == PLAYER


def teaching(playthrough: Playthrough) -> Teaching:
    if playthrough.scored:
        return Teaching("Scoring", _SCORING)
    moves = len(playthrough.table.moves)
    if playthrough.players_turn:
        step = _SCRIPT[moves][0]
        return Teaching(step.title, step.before, parse_cards(step.cards))
    step = _SCRIPT[moves - 1][0]
    return Teaching(step.title, step.after)
