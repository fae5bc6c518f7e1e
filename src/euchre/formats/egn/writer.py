"""Write a game in Euchre Game Notation, valid under version 1.4 of its schema."""

import json
import re

from euchre.formats.egn.document import MAX_NAME, MAX_TITLE
from euchre.formats.egn.exchanges import spell_exchanges
from euchre.formats.egn.ruleset import described_rules, spell_ruleset
from euchre.formats.egn.spelling import BLIND_PASSES, spell_card
from euchre.formats.text import plain_text
from euchre.game.cards import BENNY, Cards
from euchre.game.record import GameRecord, HandRecord
from euchre.game.table import Table

# A list of cards, calls or numbers, as json.dumps spreads it over many lines.
_SHORT_ITEMS = re.compile(r'\[\n\s*((?:"?\w+"?,\n\s*)*"?\w+"?)\n\s*\]')


def write_game(game: GameRecord) -> str:
    """The text of an .egn file. It holds the play alone, without comments or problems."""
    # The format has no call for a redeal, and would count it as one of the game's hands.
    hands = [hand for hand in game.hands if hand and not hand.table.redealt]
    document = {
        "fileType": "Euchre Game Notation",
        "version": "1.4",
        "metadata": _metadata(game),
        "deals": [_deal(number, hand) for number, hand in enumerate(hands)],
    }
    text = json.dumps(document, indent=2, ensure_ascii=False)
    return _SHORT_ITEMS.sub(lambda items: f"[{' '.join(items[1].split())}]", text) + "\n"


def _metadata(game: GameRecord) -> dict[str, object]:
    rules = [rule for rule in described_rules(game.rules) if rule not in game.description]
    fields = {
        "title": plain_text(game.title, MAX_TITLE),
        "description": " ".join([game.description, *rules]).strip(),
        "date": game.date,
        "players": [plain_text(name, MAX_NAME) for name in game.names],
        "initialScore": game.initial_score,
        "finalScore": game.score,
        "ruleset": spell_ruleset(game.rules),
    }
    return {key: value for key, value in fields.items() if value}


def _deal(number: int, hand: HandRecord) -> dict[str, object]:
    table = hand.table
    bidding: dict[str, object] = {
        "phaseNumber": 0,
        "type": "EUCHRE_BIDDING",
        "calls": _calls(table),
        "isAlone": table.contract is not None and table.contract.alone,
    }
    if table.contract and table.contract.lone_defender is not None:
        bidding["aloneDefender"] = table.contract.lone_defender
    if exchanges := spell_exchanges(hand):
        bidding["cardExchanges"] = exchanges
    if hand.discard:
        bidding["discard"] = spell_card(hand.discard)
    tricks = [[spell_card(card) for _, card in t] for t in (*table.tricks, table.trick) if t]
    play = {"phaseNumber": 1, "type": "TRICK_PLAY", "tricks": tricks}
    return {
        "dealNumber": number,
        "initialState": {
            "dealer": table.dealer,
            "upCard": spell_card(table.up),
            "playerCards": [_listed(cards, table) for cards in hand.dealt],
        },
        "phases": [bidding, play] if tricks else [bidding],
    }


def _listed(cards: Cards, table: Table) -> list[str]:
    """Those put under come first, which tells them from a fourth of their rank."""
    return [*map(spell_card, sorted(cards, key=lambda card: card not in table.put_under))]


def _calls(table: Table) -> list[str]:
    calls = ["Pass"] * (BLIND_PASSES if table.up == BENNY else table.passes)
    if table.contract:
        trump = table.contract.trump
        calls.append("Order" if trump is table.up.suit else trump.lower())
    return calls
