"""A game in the save: the record of its play, which is read by replaying it through the referee."""

from dataclasses import replace

from euchre.app.model.activity import Activity
from euchre.app.model.playthrough import Mark, Notes, Playthrough, Stop, trick_just_ended
from euchre.app.model.seating import people_data, read_people
from euchre.bots.levels import Level
from euchre.coach.ideas import Idea
from euchre.formats.fields import Fields
from euchre.game.actions import parse_action
from euchre.game.cards import parse_cards
from euchre.game.errors import EuchreError
from euchre.game.hand import Deal, Hand
from euchre.game.seats import SEATS
from euchre.game.table import Phase
from euchre.referee.game import Game
from euchre.referee.shuffle import NUMBERS, first_dealer

_LARGEST_COST, _CERTAIN = 10**6, 1000


def activity_data(activity: Activity) -> dict[str, object]:
    playthrough = activity.playthrough
    first, stop = playthrough.game.hands[0], playthrough.stop
    return {
        "kind": activity.key,
        **activity.saved(),
        "number": playthrough.game.number,
        "rules": playthrough.game.rules.to_json(),
        "dealer": first.table.dealer,
        "score": first.score,
        "hands_before": first.hands_played,
        **people_data(playthrough.people, playthrough.names),
        "kept": playthrough.kept,
        "showing": playthrough.showing,
        "halted": playthrough.halted,
        "stop": stop and stop._asdict() | {"held": stop.held and str(stop.held)},
        "opponents": playthrough.opponents,
        "day": playthrough.day and playthrough.day.isoformat(),
        "walters": playthrough.walters,
        "hands": list(map(_hand_data, playthrough.game.hands, playthrough.notes)),
    }


def _hand_data(hand: Hand, notes: Notes) -> dict[str, object]:
    record = {"deal": str(hand.deal), "actions": list(map(str, hand.actions))}
    return record | notes._asdict() | {"marks": list(map(_mark_data, notes.marks))}


def _mark_data(mark: Mark) -> dict[str, object]:
    """Most decisions cost nothing, so only what is not nought is written."""
    data = mark._asdict() | {"best": mark.best and str(mark.best)}
    return {key: value for key, value in data.items() if value}


def read_activity(kind: type[Activity], fields: Fields, spare_number: int) -> Activity | None:
    """`spare_number` deals a game that has lost its own."""
    hands = fields.sections("hands")
    if kind.is_single and len(hands) != 1:
        return None
    playthrough = _replayed(fields, hands, spare_number)
    halted = fields.flag("halted") and kind.is_guided and not playthrough.hand.over
    return kind.read(replace(playthrough, is_single=kind.is_single, halted=halted), fields)


def _replayed(fields: Fields, hands: list[Fields], spare_number: int) -> Playthrough:
    """Up to the first thing that the referee refuses."""
    if not hands:
        fields.report()
        hands = [fields.section("")]
    game = _opening(fields, _deal(hands[0]), spare_number)
    try:
        for index, hand in enumerate(hands):
            if index:
                game = game.next_hand(_deal(hand))
            for action in hand.items("actions"):
                game = game.after(parse_action(action))
    except EuchreError:
        fields.report()
    people, names = read_people(fields)
    return Playthrough(
        game,
        tuple(map(_notes, hands, game.hands)),
        showing=fields.flag("showing") and trick_just_ended(game.hand.table),
        stop=None if fields.is_null("stop") else _stop(fields.section("stop"), game.hand),
        people=people,
        names=names,
        kept=fields.flag("kept"),
        opponents=fields.choice("opponents", tuple(Level), None),
        day=fields.day("day"),
        walters=None if fields.is_null("walters") else fields.score("walters"),
    ).covered()


def _opening(fields: Fields, deal: Deal | None, spare_number: int) -> Game:
    number = fields.count("number", spare_number, below=NUMBERS)
    rules = fields.rules("rules")
    dealer = fields.count("dealer", first_dealer(number), below=len(SEATS))
    score, before = fields.score("score"), fields.count("hands_before", below=100)
    if deal and not deal.fits(rules):
        deal = fields.mended(deal, None)
    hand = Hand.start(rules, dealer, deal or Game.start(number, rules).hand.deal, score, before)
    if hand.result:
        hand = fields.mended(hand, replace(hand, score=(0, 0), hands_played=0))
    return Game(number, (hand,))


def _deal(hand: Fields) -> Deal | None:
    """None if the cards are unreadable: the game's number can deal them again."""
    return hand.parsed("deal", lambda text: Deal(parse_cards(str(text))), None)


def _notes(fields: Fields, hand: Hand) -> Notes:
    moves = hand.table.moves
    claim = fields.optional_count("claim", below=len(moves) + 1)
    if claim is not None and hand.rewound(claim).table.phase is not Phase.PLAY:
        claim = fields.mended(claim, None)
    marks = list(map(_mark, fields.sections("marks")))
    mine = {m.move: m for m in marks if m.move < len(moves)}
    return Notes(
        taken_back_to=fields.optional_count("taken_back_to", below=len(moves) + 1),
        claim=claim,
        marks=tuple(fields.mended(marks, [*mine.values()])),
        hinted=fields.counts("hinted", below=len(moves) + 1),
        opponents=fields.choice("opponents", tuple(Level), Notes().opponents),
    )


def _stop(fields: Fields, hand: Hand) -> Stop | None:
    held = None if fields.is_null("held") else fields.parsed("held", parse_action, None)
    if hand.over or (held and held not in hand.view_on_turn.legal):
        fields.report()
        return None
    return Stop(fields.text("text"), fields.choice("idea", tuple(Idea), None), held)


def _mark(fields: Fields) -> Mark:
    return Mark(
        move=fields.count("move"),
        cost=fields.count("cost", below=_LARGEST_COST),
        lost=fields.count("lost", below=_CERTAIN + 1),
        kept=fields.count("kept"),
        costly=fields.flag("costly"),
        best=fields.parsed("best", parse_action, None),
        idea=fields.text("idea") or None,
    )
