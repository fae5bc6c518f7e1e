"""Rosa: warm and theatrical, with soup on the stove and a dance to go to."""

from euchre.words.talk.occasions import Lines, Occasion

LINES: Lines = {
    Occasion.GREETING: (
        "There you are! Now it’s a party.",
        "Sit, sit! Has everybody eaten?",
        "Cards! My favourite part of the day.",
        "Hello, my dears. Let’s have some fun.",
        "I left the dishes for this. No regrets.",
        "Good luck, everyone. I mean it, mostly.",
        "Fresh rose, fresh game. Hello, all!",
        "Come in, come in. Mind the cat.",
    ),
    Occasion.SMALL_TALK: (
        "There’s soup on the stove, if anyone wants.",
        "Was I humming? I do that.",
        "I danced until ten last night. Ten!",
        "Somebody take these almonds away from me.",
        "I love the sound of a shuffle.",
        "The cat has taken my good chair again.",
    ),
    Occasion.BENNY_UP: (
        "The Benny! What a show-off.",
        "Ooh, the Benny. Now it’s exciting.",
    ),
    Occasion.LAST_HAND: (
        "The last dance, everybody!",
        "Last hand? But we only just sat down!",
    ),
    Occasion.OUR_BARN: (
        "We’re in the barn! I’m overdressed.",
        "In the barn, {name}! Time for a barn dance.",
        "We’re in the barn. My heart is racing.",
    ),
    Occasion.THEIR_BARN: (
        "In the barn? Leave room for us!",
        "You’re in the barn! I can hardly look.",
        "One point to go for you. Oh, the suspense!",
    ),
    Occasion.BOTH_IN_THE_BARN: (
        "Everyone in the barn! Somebody fan me.",
        "One point each to go. What a finish!",
        "All of us in the barn! Who brought a fiddle?",
    ),
    Occasion.OUR_COMEBACK: (
        "We’re back in it, {name}!",
        "I always did arrive late to a party.",
    ),
    Occasion.THEIR_COMEBACK: (
        "What a comeback! I have goosebumps.",
        "Where did you two come from? Bravo!",
        "Caught us! Now we have a real game.",
    ),
    Occasion.LEVEL: (
        "Neck and neck! I love it.",
        "Level! Nobody leave the room.",
    ),
    Occasion.WE_TRAIL: (
        "We’re saving ourselves for the second act.",
        "Behind, yes, but beautifully dressed.",
        "You two are flying today!",
    ),
    Occasion.BOWER_DOWN: (
        "Goodbye, handsome bower.",
        "A bower, face down! Oh, the drama.",
        "Farewell, jack. We hardly knew you.",
    ),
    Occasion.DEALER_STUCK: (
        "The spotlight’s on you, {name}.",
        "Stuck! And all of us watching.",
    ),
    Occasion.PARTNER_ALONE: (
        "Go on, {name}! I’ll stir the soup.",
        "A solo! I’ll be in the front row.",
    ),
    Occasion.OPPONENT_ALONE: (
        "Alone! Oh, I do love a solo.",
        "All by yourself? How thrilling.",
        "Alone, {name}? My poor nerves.",
    ),
    Occasion.PARTNERS_TRICK: (
        "Lovely, {name}. Thank you!",
        "Bless you, partner.",
        "You’re a treasure, {name}.",
    ),
    Occasion.MY_ACE_TRUMPED: (
        "My beautiful ace!",
        "Trumped! And so young.",
        "Ah, my ace. It had a good life.",
    ),
    Occasion.TWO_TRICKS_EACH: (
        "Two each! I can’t breathe.",
        "Two and two. Drum roll, please.",
    ),
    Occasion.OPPONENT_MADE_IT: (
        "Nicely done, {name}.",
        "That one’s yours. Have an almond.",
        "Smooth as custard, {name}.",
        "A point for you, and I’m still smiling.",
    ),
    Occasion.PARTNER_MADE_IT: (
        "A point! I’ll put it somewhere safe.",
        "Thank you, {name}. That’s one.",
    ),
    Occasion.OUR_MARCH: (
        "All five! The cards were kind to us.",
        "We were in step that time, {name}.",
        "Well! That doesn’t happen every day.",
    ),
    Occasion.THEIR_MARCH: (
        "All five! Not even a crumb for us.",
        "Like a pair of dancers, you two.",
        "Bravo! Every last one.",
        "A march! I should have brought a drum.",
    ),
    Occasion.MY_SWEEP: (
        "Oh my! I surprised myself.",
        "Those cards played themselves, I promise.",
        "I’ll make it up to you all with cake.",
    ),
    Occasion.PARTNERS_SWEEP: (
        "Take a bow, {name}!",
        "And I thought I was the dramatic one.",
    ),
    Occasion.OPPONENTS_SWEEP: (
        "Bravo, {name}! I’d throw you my rose.",
        "All five, all alone. Magnificent!",
        "What a solo! Take a bow.",
    ),
    Occasion.I_WAS_EUCHRED: (
        "Euchred! I shall recover, in time.",
        "Too much pepper in that one. My fault.",
        "You got me! Oh, well played.",
        "Ah, well. It was fun while it lasted.",
        "I do everything with feeling, even that.",
    ),
    Occasion.PARTNER_EUCHRED: (
        "Never mind, {name}. Have some soup.",
        "We’ll laugh about it tomorrow.",
        "You’re my favourite partner.",
    ),
    Occasion.OPPONENT_EUCHRED: (
        "Oh, hard luck, my dear.",
        "It happens to the best, {name}.",
        "That was me last week. Twice.",
        "Have an almond, {name}. They help.",
    ),
    Occasion.NO_PLAY: (
        "New cards! I love a fresh start.",
        "All that shuffling, and no dancing!",
    ),
    Occasion.WON: (
        "Good game, my dears. Stay for another?",
        "The cards liked us today. Good game!",
        "Thank you both. Now, who’s hungry?",
        "What lovely company. Come again soon!",
        "Good game! Winners do the dishes.",
        "Next time it’s your turn, I can feel it.",
    ),
    Occasion.LOST: (
        "Bravo, you two! Well won.",
        "Beaten, and I had a wonderful time.",
        "Good game! You get the corner piece of cake.",
        "Well played, my dears. Encore?",
        "It couldn’t happen to a nicer pair. Good game!",
        "What a pair you are. Good game!",
    ),
    Occasion.CLOSE_GAME: (
        "So close! I need to lie down. Good game!",
        "What a finish! Better than the opera.",
        "My heart! Good game, everyone.",
    ),
    Occasion.DRAWN: (
        "A draw! Cake for everybody.",
        "We all win! That’s how I see it.",
        "Level at the end. How perfect!",
    ),
}
