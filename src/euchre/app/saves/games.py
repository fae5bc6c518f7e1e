"""A game in the save: the record of its play, which is read by replaying it through the referee."""

from dataclasses import replace

from euchre.app.guides import guide_of
from euchre.app.json_data import Json
from euchre.app.playthrough import (
    GUIDED,
    SIDE_GAMES,
    SINGLE_HANDS,
    Kind,
    Mark,
    Notes,
    Playthrough,
    trick_just_ended,
)
from euchre.app.preferences import CHOICES
from euchre.app.saves.fields import Fields
from euchre.game.actions import parse_action
from euchre.game.cards import parse_cards
from euchre.game.errors import EuchreError
from euchre.game.hand import Deal, Hand
from euchre.game.rules import STANDARD, Rules, parse_rules
from euchre.game.seats import SEATS
from euchre.game.table import Phase
from euchre.referee.game import Game
from euchre.referee.shuffle import NUMBERS, first_dealer
from euchre.words.names import PLAYER

_LARGEST_COST, _CERTAIN = 10**6, 1000


def game_data(playthrough: Playthrough) -> Json:
    first = playthrough.game.hands[0]
    return {
        "kind": playthrough.kind,
        "number": playthrough.game.number,
        "rules": playthrough.game.rules.to_json(),
        "dealer": first.table.dealer,
        "score": first.score,
        "hands_before": first.hands_played,
        "hands_counted": playthrough.hands_counted,
        "result_counted": playthrough.result_counted,
        "kept": playthrough.kept,
        "showing": playthrough.showing,
        "halted": playthrough.halted,
        "opponents": playthrough.opponents,
        "day": playthrough.day and playthrough.day.isoformat(),
        "walters": playthrough.walters,
        "hands": list(map(_hand_data, playthrough.game.hands, playthrough.notes)),
    }


def _hand_data(hand: Hand, notes: Notes) -> Json:
    record = {"deal": str(hand.deal), "actions": list(map(str, hand.actions))}
    return record | notes._asdict() | {"marks": list(map(_mark_data, notes.marks))}


def _mark_data(mark: Mark) -> Json:
    """Most decisions cost nothing, so only what is not nought is written."""
    data = mark._asdict() | {"best": mark.best and str(mark.best)}
    return {key: value for key, value in data.items() if value}


def read_rules(fields: Fields) -> Rules:
    rules = STANDARD
    for key in fields:

        def changed(value: object, key: str = key, rules: Rules = rules) -> Rules:
            return parse_rules({**rules.to_json(), key: value})

        rules = fields.parsed(key, changed, rules)
    return rules


def read_main(fields: Fields, spare_number: int, rules: Rules) -> Playthrough:
    """`spare_number` and `rules` are for a new game, should the saved one be lost."""
    if not fields:
        fields.report()
        return Playthrough(Kind.COUNTED, Game.start(spare_number, rules))
    kind = fields.choice("kind", (Kind.COUNTED, Kind.NUMBERED), Kind.COUNTED)
    playthrough = _replayed(fields, kind, fields.sections("hands"), spare_number)
    # Where the save no longer says how far it was counted, take it that it was: never count twice.
    counted = kind is Kind.COUNTED
    hands = len(playthrough.scored_hands) * counted
    over = counted and playthrough.result is not None
    return replace(
        playthrough,
        hands_counted=max(fields.count("hands_counted"), hands),
        result_counted=fields.flag("result_counted") or over,
    )


def read_practice(fields: Fields, daily: Playthrough | None) -> Playthrough | None:
    if not fields:
        return None
    kind = fields.choice("kind", (*SINGLE_HANDS, *SIDE_GAMES), Kind.COUNTED)
    hands = fields.sections("hands")
    if kind is Kind.DAILY and daily:
        return daily
    if kind is Kind.AGAIN or (kind in SINGLE_HANDS and len(hands) == 1):
        playthrough = _replayed(fields, kind, hands, 0)
        guide = guide_of(playthrough)
        if guide is None or guide.fits(playthrough):
            return playthrough
    fields.report()
    return None


def read_daily(fields: Fields) -> Playthrough | None:
    if not fields:
        return None
    daily = _replayed(fields, Kind.DAILY, fields.sections("hands"), 0)
    return daily if daily.day else fields.mended(daily, None)


def _replayed(fields: Fields, kind: Kind, hands: list[Fields], spare_number: int) -> Playthrough:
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
    return Playthrough(
        kind,
        game,
        tuple(map(_notes, hands, game.hands)),
        showing=fields.flag("showing") and trick_just_ended(game.hand.table),
        halted=fields.flag("halted") and kind in GUIDED and not game.hand.over,
        kept=fields.flag("kept"),
        opponents=fields.choice("opponents", CHOICES["opponents"], None),
        day=fields.day("day"),
        walters=None if fields.is_null("walters") else fields.score("walters"),
    )


def _opening(fields: Fields, deal: Deal | None, spare_number: int) -> Game:
    number = fields.count("number", spare_number, below=NUMBERS)
    rules = read_rules(fields.section("rules"))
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
    mine = {m.move: m for m in marks if m.move < len(moves) and moves[m.move].seat == PLAYER}
    return Notes(
        taken_back_to=fields.optional_count("taken_back_to", below=len(moves) + 1),
        claim=claim,
        marks=tuple(fields.mended(marks, [*mine.values()])),
        hinted=fields.counts("hinted", below=len(moves) + 1),
        opponents=fields.choice("opponents", CHOICES["opponents"], Notes().opponents),
    )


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
