"""What has just happened, in order: to be animated, sounded and announced."""

from euchre.app import lesson
from euchre.app.json_data import Json
from euchre.app.playthrough import Kind, Playthrough
from euchre.app.scene import result
from euchre.app.scene.cards import card_json, sorted_hand, trump_of
from euchre.app.scene.choices import bidding_json
from euchre.app.scene.status import claim_line, position, prompt, tricks_line
from euchre.game.actions import Action, Call, Discard, Play
from euchre.game.cards import Card, Suit, left_bower, right_bower
from euchre.game.seats import SEATS
from euchre.game.table import Phase, Table
from euchre.words.names import PLAYER, US, does, score_line
from euchre.words.phrases import the_cards


def event(kind: str, say: str = "", sound: str | None = None, **details: object) -> Json:
    return {"type": kind, "say": say, "sound": sound, **details}


def dealt(playthrough: Playthrough) -> Json:
    table = playthrough.table
    say = (
        f"{does(table.dealer, 'deal')}. The {table.up.name} is turned up. "
        f"You hold {the_cards(sorted_hand(playthrough.hand.view(PLAYER)))}."
    )
    return event("deal", say, "deal", dealer=table.dealer)


def jumped(playthrough: Playthrough, say: str) -> Json:
    """The table has changed at a stroke, so it is told afresh."""
    return event("jump", f"{say} {position(playthrough)}".strip())


def prompts(playthrough: Playthrough, *, waiting: bool) -> list[Json]:
    """What follows the other events: the lesson's teaching, or the player's cue."""
    if playthrough.kind is Kind.LESSON and lesson.has_news(playthrough):
        return [event("prompt", lesson.teaching(playthrough)["text"])]
    if not waiting:
        return []
    view = playthrough.hand.view(PLAYER)
    note = bidding_json(view)["note"] if playthrough.table.phase is Phase.BID else None
    return [event("prompt", f"{prompt(view)} {note or ''}".strip())]


def claimed(playthrough: Playthrough) -> Json:
    return event("claim", claim_line(playthrough), seat=playthrough.table.turn)


def moved(before: Table, action: Action, playthrough: Playthrough) -> list[Json]:
    seat, trump = before.turn, trump_of(playthrough.table)
    match action:
        case Call():
            return _called(playthrough.table)
        case Discard(card) if card and seat == PLAYER:
            say = f"You discard the {card.name}."
            return [event("discard", say, "card", seat=seat, card=card_json(card, trump))]
        case Discard():
            return [event("discard", f"{does(seat, 'discard')}.", "card", seat=seat, card=None)]
        case Play(card):
            verb = does(seat, "play" if before.trick else "lead")
            say = f"{verb} {_named(card, before.made.trump)}."
            played = event("play", say, "card", seat=seat, card=card_json(card, trump))
            return [played, _trick(playthrough.table)] if playthrough.showing else [played]
    events = [event("bid", f"{does(seat, 'pass')}.", "bid", seat=seat)]
    if before.round != playthrough.table.round:
        events.append(event("turn_down", f"The {before.up.name} is turned down.", "card"))
    return events


def gathered(playthrough: Playthrough) -> Json:
    return event("gather", sound="trick", seat=playthrough.table.turn)


def scored(playthrough: Playthrough) -> list[Json]:
    table, winner = playthrough.table, playthrough.winner
    team = table.ended.scorer
    say = f"{result.hand_title(table)} {result.hand_text(table)}"
    details = {"outcome": table.ended.ending, "team": team}
    if winner is not None:
        # One fanfare is enough.
        sound = "win" if winner == US else "lose"
        over = event("game_over", result.game_line(playthrough), sound, team=winner)
        return [event("hand_over", say, None, **details), over]
    cheer = None if team is None else ("good", "bad")[team]
    return [event("hand_over", f"{say} {score_line(playthrough.score)}.", cheer, **details)]


def _called(table: Table) -> list[Json]:
    maker, trump = table.made.maker, table.made.trump
    if table.round == 2:
        deed = f"{does(maker, 'name')} {trump.plural}"
    else:
        deed = f"{does(maker, 'pick' if maker == table.dealer else 'order')} it up"
    say = f"{deed}{', alone' if table.made.alone else ''}. {trump.plural.title()} are trumps."
    events = [event("bid", say, "bid", seat=maker)]
    idle = filter(table.sits_out, SEATS)
    events += (event("sit_out", f"{does(seat, 'sit')} out.", seat=seat) for seat in idle)
    if table.picked_up:
        say = f"{does(table.dealer, 'take')} the {table.up.name}."
        card = card_json(table.up, trump)
        events.append(event("pick_up", say, "card", seat=table.dealer, card=card))
    return events


def _trick(table: Table) -> Json:
    count = tricks_line(table.tricks_won)
    return event("trick", f"{does(table.turn, 'take')} the trick. {count}", seat=table.turn)


def _named(card: Card, trump: Suit) -> str:
    bower = {right_bower(trump): ", the right bower", left_bower(trump): ", the left bower"}
    return f"the {card.name}{bower.get(card, '')}"
