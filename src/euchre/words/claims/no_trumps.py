"""The claims about calling no trumps, and about playing with none."""

from euchre.coach.claims import Claim
from euchre.coach.claims import no_trumps as c
from euchre.game.cards import BENNY, Cards
from euchre.words.claims.card_voice import CardVoice
from euchre.words.phrases import listed
from euchre.words.voice import SeatVoice, ranks, side_cards


def of_calling_no_trumps(claim: Claim, v: SeatVoice) -> str | None:
    match claim:
        case c.TopTricks((), _):
            return f"with no trumps, {v.you} have no top card"
        case c.TopTricks(cards, only):
            tops = "top cards are" if len(cards) > 1 else "top card is"
            return f"with no trumps, {v.your} {'only ' * only}{tops} {_cards(cards)}"
        case c.Unstopped(()):
            return f"{v.you} can stop every suit"
        case c.Unstopped((suit,)):
            return f"{v.you} can stop every suit but {suit.plural}"
        case c.Unstopped(suits):
            runs = listed((suit.plural for suit in suits), "or")
            return f"with no trumps they could run {runs} before {v.you} get the lead"
        case c.LeadsFirst():
            return f"{v.you} lead first, so they cannot run a suit beforehand"
        case c.SuitIsSafer(suit, trumps):
            return f"in {suit.plural}, {ranks(trumps, suit)} can win by trumping"
    return None


def _cards(cards: Cards) -> str:
    plain = [card for card in cards if card != BENNY]
    return listed(
        ["the Benny"] * (BENNY in cards) + ([f"the {side_cards(plain)}"] if plain else [])
    )


def of_playing_no_trumps(claim: Claim, v: SeatVoice, w: CardVoice) -> str | None:
    match claim:
        case c.Runs(card, ()):
            return f"{w.own(card)} is high, and may get no turn once {v.you} lose the lead"
        case c.Runs(card, behind):
            return f"{w.own_rank(card)} is high, and {ranks(behind, w.trump)} may win after it"
        case c.KeepsStopper(card):
            return f"{w.own(card)} stays as a stopper, to win back the lead"
        case c.PartnersSuit(suit):
            return f"{v.partner} led {suit.plural}, and may have more to run"
        case c.TheirSuit(seat, suit):
            return f"{v.name(seat)} led {suit.plural}, and may be waiting to run them"
        case c.Lengthens(card):
            return f"once the higher {card.suit.plural} have gone, {w.own_rank(card)} can win"
    return None
