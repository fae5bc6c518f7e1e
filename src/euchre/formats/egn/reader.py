"""Read a game in Euchre Game Notation. A faulty hand is named, and the others still open."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from euchre.formats.egn.comments import comments
from euchre.formats.egn.deals import follow
from euchre.formats.egn.document import (
    MAX_BYTES,
    MAX_DESCRIPTION,
    MAX_HANDS,
    MAX_NAME,
    MAX_TITLE,
    load,
)
from euchre.formats.egn.exchanges import goes_under_mixed
from euchre.formats.egn.fields import FaultError, Fields, whole_number
from euchre.formats.egn.ruleset import Ruleset
from euchre.formats.egn.written_deal import WrittenDeal
from euchre.formats.json_files import LOST_LETTER
from euchre.formats.text import plain_text
from euchre.game.actions import Discard, Give, GoUnder, Play
from euchre.game.audit import Finding, MisdealError, audit
from euchre.game.errors import MalformedError, quoted
from euchre.game.record import Fault, GameRecord, HandRecord, Problem
from euchre.game.refusals import Cause, Misplaced
from euchre.game.seats import SEATS, Score
from euchre.game.variant import variant_of
from euchre.words.refusals import cause_of

__all__ = ["MAX_BYTES", "read_game"]


def read_game(data: bytes) -> GameRecord:
    """The game in a file's bytes. Raises MalformedError where none of it can be read."""
    document = load(data)
    _check_version(document.get("version"))
    metadata = _section(document, "metadata")
    description = plain_text(metadata.get("description"), MAX_DESCRIPTION)
    ruleset = Ruleset.read(_section(metadata, "ruleset"), description)
    deals = _deals(document)
    if any(goes_under_mixed(deal, ruleset.rules) for deal in deals):
        ruleset = replace(ruleset, rules=replace(ruleset.rules, mixed_under=True))
    game = GameRecord(
        ruleset.rules,
        hands=(),
        names=_names(metadata.get("players")),
        initial_score=_initial_score(metadata.get("initialscore", [0, 0])),
        title=plain_text(metadata.get("title"), MAX_TITLE),
        description=description,
        date=plain_text(metadata.get("date"), MAX_NAME),
    )
    game = _with_hands(game, deals, ruleset)
    claimed = _score(metadata.get("finalscore"))
    return replace(game, problems=(*game.problems, *_beside_the_play(game, claimed)))


def _beside_the_play(game: GameRecord, claimed: Score | None) -> Iterator[Problem]:
    """The faults that spoil no hand."""
    if claimed and game.score and claimed != game.score:
        why = f"the file gives the final score as {_to(claimed)}; its hands make {_to(game.score)}"
        yield Problem(Fault.WRONG_SCORE, why)
    remarks = (comment.text for hand in game.hands if hand for comment in hand.comments)
    if any(LOST_LETTER in text for text in (*game.names, game.title, game.description, *remarks)):
        why = (
            f"some letters show as {LOST_LETTER}, because the file was not saved as UTF-8. "
            "Save it again with that encoding to see them. The cards are not affected"
        )
        yield Problem(Fault.WRONG_ENCODING, why)


def _with_hands(game: GameRecord, deals: list[object], ruleset: Ruleset) -> GameRecord:
    hands: list[HandRecord | None] = []
    problems: list[Problem] = []
    score: Score | None = game.initial_score
    played = 0
    for number, deal in enumerate(deals, start=1):
        hand, faults = _read_hand(deal, ruleset, game.names)
        if why := _why_over(ruleset, score, played):
            faults.insert(0, Problem(Fault.AFTER_GAME_OVER, why))
        hand = replace(hand, score=score, hands_played=played) if hand else None
        score = hand.score_after if hand else None
        played += not (hand and hand.table.redealt)
        hands.append(hand)
        problems += (fault._replace(hand=number) for fault in faults)
    return replace(game, hands=tuple(hands), problems=tuple(problems))


def _read_hand(
    deal: object, ruleset: Ruleset, names: Sequence[str]
) -> tuple[HandRecord | None, list[Problem]]:
    if ruleset.other_game:
        why = f"it uses a rule not played here: {ruleset.other_game}"
        return None, [Problem(Fault.UNSUPPORTED_RULE, why)]
    try:
        written = WrittenDeal.of(deal)
        whole, stop = follow(written, ruleset.rules)
        hand, findings = _audited(whole)
    except FaultError as error:
        return None, [error.problem]
    except MisdealError as error:
        return None, [Problem(Fault.IMPOSSIBLE_CARD, cause_of(error.misplaced, names))]
    faults = [_problem(finding, whole, names) for finding in findings]
    if stop:
        faults.append(stop)
    if rule := ruleset.other_scoring(hand.table):
        why = f"it is scored by a rule not played here: {rule}"
        faults.append(Problem(Fault.UNSUPPORTED_RULE, why))
    return replace(hand, comments=comments(written, hand.table), scored=not faults), faults


def _audited(whole: HandRecord) -> tuple[HandRecord, list[Finding]]:
    """The format's farmer needs fewer low cards than ours, so a redeal is not held to our rule."""
    if not whole.table.redealt:
        return audit(whole)
    hand, findings = audit(whole.rewound(len(whole.moves) - 1))
    return (hand if findings else replace(hand, table=whole.table)), findings


def _problem(finding: Finding, hand: HandRecord, names: Sequence[str]) -> Problem:
    why, table = cause_of(finding.why, names), hand.table_at(finding.move)
    match hand.actions[finding.move]:
        case Play(card):
            reneged = (
                not isinstance(finding.why, Misplaced) and finding.why.cause is Cause.MUST_FOLLOW
            )
            kind = Fault.RENEGE if reneged else Fault.IMPOSSIBLE_CARD
            trick, play = len(table.tricks) + 1, len(table.trick) + 1
            return Problem(kind, why, trick=trick, play=play, seat=table.turn, card=card)
        case Discard(card) | Give(card):
            return Problem(Fault.IMPOSSIBLE_CARD, why, seat=table.turn, card=card)
        case GoUnder():
            return Problem(Fault.IMPOSSIBLE_CARD, why, seat=table.turn)
    return Problem(Fault.ILLEGAL_BID, why, seat=table.turn)


def _why_over(ruleset: Ruleset, score: Score | None, hands_played: int) -> str | None:
    variant = variant_of(ruleset.rules)._replace(hands=ruleset.hand_limit)
    if score and variant.result(score, 0):
        return f"it was played after the game was won, with the score already {_to(score)}"
    if variant.result((0, 0), hands_played):
        return f"it was played after the game had ended, with hand {variant.hands}"
    return None


def _check_version(version: object) -> None:
    major = whole_number(str(version).partition(".")[0]) if isinstance(version, str) else None
    if major is not None and major > 1:
        raise MalformedError(
            f"the file is in version {quoted(version)} of the notation; only version 1 is read here"
        )


def _section(fields: Fields, key: str) -> Fields:
    section = fields.get(key, {})
    if not isinstance(section, dict):
        raise MalformedError(f"the file’s {key} must be an object, not {quoted(section)}")
    return section


def _deals(document: Fields) -> list[object]:
    deals = document.get("deals")
    if not isinstance(deals, list):
        raise MalformedError('the file has no list of "deals"')
    if len(deals) > MAX_HANDS:
        raise MalformedError(f"the file has {len(deals)} hands; the notation allows {MAX_HANDS}")
    return deals


def _names(players: object) -> tuple[str, ...]:
    """Four names that can be told apart."""
    written = players[: len(SEATS)] if isinstance(players, list) else []
    given = [plain_text(p.get("name") if isinstance(p, dict) else p, MAX_NAME) for p in written]
    names = [given[s] if s < len(given) and given[s] else f"Player {s}" for s in SEATS]
    return tuple(
        name if names.count(name) == 1 else f"{name} ({seat})" for seat, name in enumerate(names)
    )


def _initial_score(value: object) -> Score:
    score = (0, 0) if value == [] else _score(value)
    if score is None:
        raise MalformedError(f"initialScore must be two numbers, as in [0, 0], not {quoted(value)}")
    return score


def _score(value: object) -> Score | None:
    if not isinstance(value, list) or len(value) != 2:
        return None
    first, second = map(whole_number, value)
    return None if first is None or second is None else (first, second)


def _to(score: Score) -> str:
    return f"{score[0]} to {score[1]}"
