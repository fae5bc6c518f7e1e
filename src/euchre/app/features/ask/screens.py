"""The screens of Ask about a hand: one thing to tell at a time, and then the coach's answer."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from euchre.app.features.ask import telling
from euchre.app.features.ask.settings import asking, settings_fold
from euchre.app.model.seating import Seating
from euchre.app.request import Page
from euchre.app.teaching.choices import KNOWING, choices_parts
from euchre.app.teaching.coaching import position_parts, reason_words
from euchre.coach.advice import advise
from euchre.coach.facts import card_in
from euchre.formats.questions import Question, needs_drawn, view_of, write_question
from euchre.game.actions import GoUnder
from euchre.game.cards import Card
from euchre.game.seats import SEATS
from euchre.game.table import Phase
from euchre.game.variant import HAND_SIZE, variant_of
from euchre.game.view import View
from euchre.ui.cards import face_of, trump_of
from euchre.ui.notes import headed
from euchre.ui.parts import (
    Button,
    Buttons,
    Cards,
    Copy,
    Item,
    Items,
    Part,
    Parts,
    Screen,
    Section,
    Send,
    Share,
    Text,
    send,
)
from euchre.words.choices import deed, title
from euchre.words.phrases import capitalised
from euchre.words.reasons import said
from euchre.words.situation import situation

_SEATS = ("", ", on your left", ", your partner", ", on your right")


def question_screen(question: Question, seating: Seating, page: Page) -> Screen:
    view = view_of(question)
    undo = Button("Undo", asking(telling.undone(question)), "undo", disabled=not question.cards)
    parts: list[Part | None]
    if view is None or question.moves is None or needs_drawn(view):
        spoken, means = _telling(question, view, seating)
        parts = [Text(spoken, "lead"), *means, settings_fold(question)]
        foot = [undo]
    else:
        spoken, answer = _answered(question, view, seating)
        parts = [*answer, settings_fold(question), _passing_on(question, page)]
        play = Button(
            "Play it out", send("ask_play", link=write_question(question)), look="primary"
        )
        foot = [undo] if view.table.phase is Phase.OVER else [undo, play]
    return Screen("ask", "Ask about a hand", parts, Buttons(foot), size="tall", spoken=spoken)


def change_screen(question: Question, old: Card) -> Screen:
    def changed(new: Card) -> Send | None:
        other = telling.with_card_changed(question, old, new)
        return asking(other, afresh=True) if telling.is_possible(other) else None

    parts: Parts = [
        Text(f"Tap a card in place of the {old.name}."),
        _picker(question, changed, [old]),
    ]
    return Screen("ask_change", "Change a card", parts)


def under_screen(question: Question, view: View, chosen: Sequence[Card]) -> Screen:
    """The three cards of going under are picked one at a time, as there can be dozens of ways."""
    ways = [move for move in telling.possible_moves(view) if isinstance(move, GoUnder)]

    def picked(card: Card) -> Send | None:
        cards = set(chosen) ^ {card}
        way = next((way for way in ways if cards <= set(way.cards)), None)
        if way is None:
            return None
        if len(cards) == len(way.cards):
            return asking(telling.with_move(question, way), afresh=True)
        named = sorted(map(str, cards))
        return send("ask_under", link=write_question(question), cards=named)

    parts: Parts = [Text("Tap the three cards that went under."), _picker(question, picked, chosen)]
    return Screen("ask_under", "Going under", parts)


def _telling(question: Question, view: View | None, seating: Seating) -> tuple[str, Parts]:
    """What is to be told next, and the means to tell it."""
    cards, up = question.cards, question.up
    if len(cards) < HAND_SIZE or up is None:
        left = HAND_SIZE - len(cards)
        words = f"Tap your cards: {left} to go." if left else "Tap the turned-up card."
        return words, [_picker(question, lambda card: _with_dealt(question, card), cards)]
    if view is None:
        dealers = [
            Item(
                seating.names[seat] + _SEATS[seat],
                asking(question._replace(dealer=seat), afresh=True),
            )
            for seat in SEATS
        ]
        return "Who dealt?", [Items("Who dealt", dealers)]
    if question.moves is None:
        return "How did the bidding go?", [_bids_so_far(question, view)]
    picker = _picker(question, lambda card: _with_drawn(question, card), question.drawn)
    return "Tap the three cards that you drew.", [picker]


def _with_dealt(question: Question, card: Card) -> Send | None:
    cards = question.cards
    if card == question.up:
        return None
    if card in cards:
        return asking(question._replace(cards=tuple(each for each in cards if each != card)))
    if len(cards) < HAND_SIZE:
        return asking(question._replace(cards=(*cards, card)))
    return asking(question._replace(up=card), afresh=True)


def _with_drawn(question: Question, card: Card) -> Send | None:
    told = question._replace(drawn=(*question.drawn, card))
    return asking(told) if telling.is_possible(told) else None


def _bids_so_far(question: Question, view: View) -> Items:
    dealer = view.table.dealer
    ways = {
        "My turn, and nobody has called": telling.passed_to_player(question, dealer, 1),
        "My turn in round two": telling.passed_to_player(question, dealer, 2),
        "Tell it bid by bid": question._replace(moves=()),
    }
    items = [
        Item(label, asking(told, afresh=True))
        for label, told in ways.items()
        if telling.is_possible(told)
    ]
    return Items("The bids so far", items)


def _answered(question: Question, view: View, seating: Seating) -> tuple[str, Parts]:
    link = write_question(question)

    def changing(card: Card) -> Send:
        return send("ask_change", link=link, card=str(card))

    table, v, opponents = view.table, seating.voice, seating.opponents
    up = face_of(table.up, trump_of(table), changing(table.up))
    shown: Parts = [
        *position_parts(view, v, act=changing),
        Text("Turned up", "soft"),
        Cards("Turned up", [up], trump_of(table)),
        Text(f"{situation(view, v)} Tap any card to see what another would change.", "soft"),
    ]
    if table.phase is Phase.OVER:
        return "The hand is over.", [Text("The hand is over.", "lead"), *shown]
    asked = f"What did {v.whom(table.turn)} {'play' if table.phase is Phase.PLAY else 'do'}?"
    if not view.on_turn:
        return asked, [Text(asked, "lead"), _moves(question, view), *shown]
    action, reason, rival, is_close = advise(view, opponents)
    heading = title(action, view)
    advice = headed(heading, reason_words(reason, view, v), is_close=is_close)._replace(
        tone="callout"
    )
    odds = choices_parts(view, opponents, lambda move: send("ask_why", link=link, action=str(move)))
    return f"{heading} {said(reason, view, v)}", [
        advice,
        *shown,
        Section("The odds", odds) if rival else None,
        Buttons([Button(KNOWING, send("ask_known", link=link))]),
        Section(f"To go on: w{asked[1:]}", [_moves(question, view)]),
    ]


def _moves(question: Question, view: View) -> Part:
    acts = {
        move: asking(telling.with_move(question, move), afresh=True)
        for move in telling.possible_moves(view)
    }
    by_card = {card: act for move, act in acts.items() if (card := card_in(move))}
    if not by_card:
        mover = replace(view, seat=view.table.turn)
        bids = {move: act for move, act in acts.items() if not isinstance(move, GoUnder)}
        buttons = [Button(capitalised(deed(move, mover)), act) for move, act in bids.items()]
        under = Button("Go under", send("ask_under", link=write_question(question), cards=[]))
        return Buttons([*buttons, under] if len(bids) < len(acts) else buttons)
    if not view.on_turn:
        return _picker(question, by_card.get)
    trump = trump_of(view.table)
    faces = [face_of(card, trump, act) for card, act in by_card.items()]
    return Cards("Your move", faces, trump)


def _picker(
    question: Question, act_for: Callable[[Card], Send | None], chosen: Sequence[Card] = ()
) -> Cards:
    """The whole pack, so that each card keeps its place. One with no act cannot be picked."""
    acts = {card: act_for(card) for card in variant_of(question.rules).pack}
    faces = [
        face_of(card, act=act, chosen=card in chosen)._replace(disabled=act is None)
        for card, act in acts.items()
    ]
    return Cards("The pack", faces, look="picker")


def _passing_on(question: Question, page: Page) -> Buttons:
    url = page.address + write_question(question)
    return Buttons(
        [
            Button("Copy link", Copy(url, "The link is copied."), "copy"),
            Button("Send link", Share(url=url), "link") if page.can_share else None,
            Button("Another hand", asking(Question(question.rules), afresh=True), "cards"),
        ]
    )
