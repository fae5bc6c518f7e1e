"""The Scene: all that the page needs to draw the table, and no hidden card."""

from dataclasses import asdict

from euchre.app import flow, lesson
from euchre.app.json_data import Json
from euchre.app.playthrough import SINGLE_HANDS, Kind, Playthrough
from euchre.app.scene import status
from euchre.app.scene.cards import card_json, trick_json, trump_of
from euchre.app.scene.choices import bidding_json, hand_json
from euchre.app.scene.result import BACK_TO_GAME, result_json
from euchre.app.state import State
from euchre.game.actions import Call, Pass
from euchre.game.seats import NAMES, SEATS, Seat
from euchre.game.table import Phase, Table, winning
from euchre.words.names import PARTNER, PLAYER, TEAM_LABELS
from euchre.words.phrases import counted

_WELCOME = "New to euchre? Learn it by playing one guided hand."
_PRACTICE = {
    Kind.NUMBERED: "Practice: a shared game",
    Kind.REPLAY: "Practice deal",
    Kind.LESSON: "Guided hand",
}


def scene_json(state: State, hint: Json | None) -> Json:
    playthrough, preferences = state.playthrough, state.preferences
    table, view = playthrough.table, playthrough.hand.view(PLAYER)
    waiting = flow.waits_for_player(playthrough, preferences)
    line = status.status(playthrough, waiting=waiting)
    teams = zip(TEAM_LABELS, playthrough.score, playthrough.tricks_won, strict=True)
    return {
        "rev": state.rev,
        "phase": "result"
        if playthrough.scored
        else "gather"
        if playthrough.showing
        else table.phase,
        "pause": None if waiting or playthrough.scored else flow.pause(playthrough, preferences),
        "status": line,
        "summary": f"{status.position(playthrough)} {line}",
        "target": table.rules.target,
        "teams": [{"name": name, "score": score, "tricks": won} for name, score, won in teams],
        "seats": [_seat(playthrough, seat) for seat in SEATS],
        "trump": _trump(table),
        "upCard": _up_card(table),
        "hand": hand_json(view, waiting=waiting),
        "trick": trick_json(playthrough.trick, table),
        "lastTrick": _last_trick(playthrough),
        "bidding": bidding_json(view) if waiting and table.phase is Phase.BID else None,
        "hint": hint,
        "result": result_json(playthrough) if playthrough.scored else None,
        "practice": _practice(playthrough),
        "lesson": lesson.teaching(playthrough) if playthrough.kind is Kind.LESSON else None,
        "welcome": _WELCOME if preferences.welcome and not state.side else None,
        "canTakeBack": playthrough.last_decision is not None,
        "preferences": asdict(preferences),
    }


def _seat(playthrough: Playthrough, seat: Seat) -> Json:
    table = playthrough.table
    sitting_out = table.sits_out(seat)
    cards = 0 if sitting_out else len(playthrough.hand.view(seat).held)
    tricks = sum(winning(trick, table.made.trump).seat == seat for trick in playthrough.gathered)
    is_maker = table.contract is not None and table.contract.maker == seat
    facts = {
        NAMES[seat]: True,
        "your partner": seat == PARTNER,
        "dealer": seat == table.dealer,
        "made trumps": is_maker,
        "sitting out" if sitting_out else counted(cards, "card"): True,
        counted(tricks, "trick"): table.contract is not None and not sitting_out,
    }
    return {
        "name": NAMES[seat],
        "label": ", ".join(fact for fact, holds in facts.items() if holds),
        "cards": cards,
        "tricks": tricks,
        "dealer": seat == table.dealer,
        "maker": is_maker,
        "onTurn": seat == table.turn and not (playthrough.showing or playthrough.scored),
        "sittingOut": sitting_out,
        "bubble": None if table.played else _bubble(table, seat),
    }


def _bubble(table: Table, seat: Seat) -> str | None:
    """The seat's latest bid."""
    bids = [
        action for who, action in table.moves if who == seat and isinstance(action, Pass | Call)
    ]
    match bids:
        case [*_, Call(suit, alone)]:
            first_round = "I’ll pick it up" if seat == table.dealer else "Order it up"
            words = first_round if table.round == 1 else suit.plural.title()
            return f"{words}, alone!" if alone else words
        case [_, _]:
            return "Pass again"
        case [_]:
            return "Pass"
    return None


def _trump(table: Table) -> Json | None:
    if table.contract is None:
        return None
    return {
        "suit": table.contract.trump,
        "name": table.contract.trump.plural.title(),
        "maker": table.contract.maker,
        "alone": table.contract.alone,
        "text": status.contract_line(table),
    }


def _up_card(table: Table) -> Json:
    if table.picked_up:
        state, caption = "taken", f"{NAMES[table.dealer]} took"
    elif table.round == 2:
        state, caption = "left" if table.contract else "down", "Turned down"
    else:
        state, caption = ("left", "Not taken") if table.contract else ("up", "")
    return {
        "card": card_json(table.up, trump_of(table)),
        "state": state,
        "label": f"Turned up: {table.up.title}{status.up_card_fate(table)}",
        "caption": caption,
    }


def _last_trick(playthrough: Playthrough) -> Json | None:
    if not playthrough.gathered:
        return None
    trick = playthrough.gathered[-1]
    return trick_json(trick, playthrough.table) | {
        "text": status.trick_line(trick, playthrough.table)
    }


def _practice(playthrough: Playthrough) -> Json | None:
    if playthrough.kind is Kind.COUNTED:
        return None
    leave = BACK_TO_GAME if playthrough.kind in SINGLE_HANDS else None
    return {"label": _PRACTICE[playthrough.kind], "leave": leave}
