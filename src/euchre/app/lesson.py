"""The guided first hand: a fixed deal, and a script that the real engine checks like any play."""

from typing import NamedTuple

from euchre.app.match import Kind, Match
from euchre.app.words import PLAYER, Json
from euchre.game.actions import Action, Play, parse_action
from euchre.game.cards import parse_cards
from euchre.game.hand import Deal, Hand
from euchre.game.rules import STANDARD


class Step(NamedTuple):
    """One move of the player's, with what is said before it and while the others answer."""

    title: str
    before: str
    cards: str
    moves: str
    after: str


_DEALER = 3
_DEAL = "JH JD KH 9D AS  TH KS QD 9C QC  QH 9S AD TC TS  AH KD AC KC QS  9H TD JC JS"
_STEPS = (
    Step(
        "Choosing trumps",
        "Walter is your partner. Trumps beat every other suit, and the turned-up card offers "
        "hearts. That would make your two red jacks the best cards of all. Tap Order it up.",
        "JH JD KH",
        "call H, discard QS",
        "Hearts are trumps. June, the dealer, takes the card.",
    ),
    Step(
        "The right bower",
        "Everyone plays a card, and the best takes the trick. Your team needs three tricks of "
        "five. Nothing beats the jack of trumps, called the right bower. Play the jack of hearts.",
        "JH",
        "play JH, play TH, play QH, play 9H",
        "The others must play a heart if they can, so your bower draws out their trumps.",
    ),
    Step(
        "Aces",
        "Whoever takes a trick leads the next. Outside trumps, the ace is the highest card. "
        "Try your ace of spades.",
        "AS",
        "play AS, play KS, play 9S, play AH, play KD",
        "An ace wins, unless someone has none of its suit and plays a trump. Watch June.",
    ),
    Step(
        "Following suit",
        "June trumped your ace, and leads a diamond. You must follow suit. Your jack of diamonds "
        "will not do: it is the left bower, and counts as a heart. Play the 9 of diamonds.",
        "9D JD",
        "play 9D, play QD, play AD, play TC, play AC",
        "Walter is your partner, so a trick for him is a trick for you.",
    ),
    Step(
        "Trumping in",
        "Walter took that one, and June’s ace is beating his club. You have no clubs, so you may "
        "play anything, and any trump beats that ace. Play the king of hearts.",
        "KH",
        "play KH, play 9C",
        "That makes three tricks, which is enough to score.",
    ),
    Step(
        "The left bower",
        "The other jack of the same colour as trumps is the left bower: the second-best card. "
        "The right bower has gone, so lead the jack of diamonds and take the last trick.",
        "JD",
        "play JD, play QC, play TS, play KC",
        "Nobody can beat it.",
    ),
)
_SCORING = (
    "Three or four tricks score 1 point, and all five score 2. Had you taken fewer than three, "
    "you would be euchred: 2 points to Rosa and June. First to 10 wins. You are ready to play!"
)
_SCRIPT = tuple((step, parse_action(move)) for step in _STEPS for move in step.moves.split(", "))


def start() -> Match:
    hand = Hand.start(STANDARD, _DEALER, Deal(parse_cards(_DEAL)))
    return Match.single(Kind.LESSON, hand)


def follows_script(hand: Hand) -> bool:
    moves = len(hand.actions)
    scripted = tuple(action for _, action in _SCRIPT[:moves])
    return hand.rewound() == start().hand and hand.actions == scripted


def next_action(match: Match) -> Action:
    return _SCRIPT[len(match.table.moves)][1]


def objection(match: Match, action: Action) -> str | None:
    """Why a legal move is not taken: the lessons that follow would no longer be true."""
    wanted = next_action(match)
    if action == wanted:
        return None
    if isinstance(wanted, Play):
        return f"The rules allow that, but for this lesson play the {wanted.card.name}."
    return "The rules allow that, but for this lesson tap Order it up, without going alone."


def has_news(match: Match) -> bool:
    """Whether the teaching has only just changed."""
    moves = match.table.moves
    return match.scored or match.players_turn or moves[-1].seat == PLAYER


def teaching(match: Match) -> Json:
    if match.scored:
        return {"title": "Scoring", "text": _SCORING, "cards": []}
    moves = len(match.table.moves)
    if match.players_turn:
        step = _SCRIPT[moves][0]
        return {"title": step.title, "text": step.before, "cards": step.cards.split()}
    step = _SCRIPT[moves - 1][0]
    return {"title": step.title, "text": step.after, "cards": []}
