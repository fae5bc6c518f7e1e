"""The first lesson. Saves hold its deal and its moves, so those cannot change."""

from euchre.app.teaching.script import PARTNER, Exercise, Lesson, Step

_STEPS = (
    Step(
        "Choosing trumps",
        "Walter is your partner. Trumps beat every other suit, and the turned-up card offers "
        "hearts. That would make your two red jacks, the bowers, the best cards. Tap Order it up.",
        "call H",
        "Hearts would give you three trumps, and two are the best there are. Tap Order it up.",
        "discard TC, play AD",
        "Hearts are trumps. Walter dealt, so he takes the card and discards another.",
        "JH JD",
    ),
    Step(
        "Following suit",
        "Each of you plays one card, and must follow the suit led if possible. June led a diamond. "
        "Your jack of diamonds is a bower and counts as a heart, so play the 9 of diamonds.",
        "play 9D",
        "The 9 is your only diamond, so you must play it.",
        "play QD, play TD, play AC",
        "June’s ace is the highest diamond, so she takes the four cards: that is a trick.",
        "9D",
    ),
    Step(
        "Trumping in",
        "June leads another ace, but you have no clubs, so you may play any card. Even a small "
        "trump beats that ace. Play the 10 of hearts.",
        "play TH",
        "Only a trump beats the ace, and your smallest will do. Play the 10 of hearts.",
        "play 9C, play KD",
        "Your trump takes the trick. You and Walter need three of the five.",
        "TH",
    ),
    Step(
        "The right bower",
        "Now you lead. The jack of trumps is called the right bower, and nothing can beat it. "
        "Play the jack of hearts.",
        "play JH",
        "The rules allow that, but start with the best card of all. Play the jack of hearts.",
        "play KH, play 9H, play AH",
        "The others must follow suit, so your bower draws out their trumps, even the ace.",
        "JH",
    ),
    Step(
        "The left bower",
        "The other jack of the same colour is the left bower: a trump, and the second-best card. "
        "The right bower has gone, so play the jack of diamonds.",
        "play JD",
        "The rules allow that, but take your sure trick first. Play the jack of diamonds.",
        "play QC, play QH, play JC",
        "Nobody can beat it. That makes three tricks, which is enough to score.",
        "JD",
    ),
    Step(
        "Your partner",
        "Your last card is a poor one, but you are not on your own. Play the 9 of spades.",
        "play 9S",
        "It is your last card.",
        "play KS, play AS, play QS",
        "Walter has the ace, and a trick for him is a trick for you.",
        "9S",
    ),
)

FIRST_HAND = Lesson(
    "first_hand",
    "Your first hand",
    "Follow suit if you can. Trumps beat other suits, and the two bowers are the best trumps. "
    "In a game, tap Hint whenever you are unsure.",
    (
        Exercise(
            PARTNER,
            "JH JD TH 9D 9S | QH KC JS TS | KH QD 9C QC KS | 9H KD TD TC AS | AH AD AC JC QS",
            "pass",
            _STEPS,
            "Three or four tricks score 1 point, and all five score 2. With fewer than three you "
            "would be euchred: 2 points to Rosa and June. First to 10 wins.",
        ),
    ),
)
