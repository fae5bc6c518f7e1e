"""The first lesson's hand. Saves hold its deal and its moves, so those cannot change."""

from euchre.app.teaching.script import PARTNER, Exercise, Lesson, Step

_STEPS = (
    Step(
        "Choosing trumps",
        "This queen offers hearts. You would hold both bowers, so tap Order it up.",
        "call H",
        "Hearts would give you three trumps, and two are the best there are. Tap Order it up.",
        "discard TC, play AD",
        "Hearts are trumps. The dealer, {partner}, takes that card and puts another away.",
        is_shown=True,
    ),
    Step(
        "Following suit",
        "{right} played a diamond, so you must too. Your red jacks count as hearts. "
        "Tap your only diamond.",
        "play 9D",
        "The 9 is your only diamond, so you must play it.",
        "play QD, play TD, play AC",
        "The ace is the highest diamond, so {right} wins and plays first again.",
        is_shown=True,
    ),
    Step(
        "Trumping in",
        "You have no clubs, so you may play any card. Tap the smallest one that beats the ace.",
        "play TH",
        "Only a trump beats the ace, and your smallest will do. Tap the 10 of hearts.",
        "play 9C, play KD",
        "Your trump takes the trick. You and {partner} need two more.",
    ),
    Step(
        "The right bower",
        "You won, so you lead: you play first. Tap the card that nothing can beat.",
        "play JH",
        "The best card of all is the jack of trumps. Tap the jack of hearts.",
        "play KH, play 9H, play AH",
        "The others must follow suit, so your bower draws out their trumps, even the ace.",
    ),
    Step(
        "The left bower",
        "One more trick makes three. Tap the card that is sure to win it.",
        "play JD",
        "The right bower has gone, so the left is the best. Tap the jack of diamonds.",
        "play QC, play QH, play JC",
        "Nobody can beat it. That makes three tricks, which is enough to score.",
    ),
    Step(
        "Your partner",
        "Your last card is a poor one, but you are not on your own. Tap it.",
        "play 9S",
        "It is your last card.",
        "play KS, play AS, play QS",
        "{partner} has the ace, and your partner’s trick is yours too.",
        is_shown=True,
    ),
)

FIRST_HAND = Lesson(
    "first_hand",
    "Your first hand",
    "If you choose trumps but take fewer than three tricks, you are euchred: the others score 2. "
    "When unsure, tap Hint.",
    (
        Exercise(
            PARTNER,
            "JH JD TH 9D 9S | QH KC JS TS | KH QD 9C QC KS | 9H KD TD TC AS | AH AD AC JC QS",
            "pass",
            _STEPS,
            "Three or four tricks score 1 point, and all five score 2. First to 10 wins.",
        ),
    ),
)
