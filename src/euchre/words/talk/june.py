"""June: exact and gentle, with the score sheet, a crossword and a pot of tea."""

from euchre.words.talk.occasions import Lines, Occasion

LINES: Lines = {
    Occasion.GREETING: (
        "Hello, all. I’ve sharpened my pencil.",
        "Right on time. Shall we?",
        "The kettle’s on, and the cards are out.",
        "How nice to have a full table.",
        "A clean score sheet. I do like that.",
        "I’ve put my book down specially.",
        "Welcome, everyone. Do use a coaster.",
        "Good luck, all. Play nicely.",
    ),
    Occasion.SMALL_TALK: (
        "There was a cardinal at the feeder today.",
        "Six letters, “card game”. It’ll come to me.",
        "More tea, anyone?",
        "I’m two chapters from the end. No telling.",
        "The squirrel got into the feeder again.",
        "This is very pleasant, isn’t it?",
    ),
    Occasion.BENNY_UP: (
        "The Benny. We are honoured.",
        "Ah, the Benny. Never knocks first.",
    ),
    Occasion.LAST_HAND: (
        "Last hand, by my count.",
        "And so to the final chapter.",
    ),
    Occasion.OUR_BARN: (
        "By my pencil, we’re in the barn.",
        "We’re in the barn. I’m counting no chickens.",
        "In the barn, {name}. Quietly does it.",
    ),
    Occasion.THEIR_BARN: (
        "You’re in the barn. Duly noted.",
        "That puts you in the barn. Well done.",
        "In the barn! Do shut the gate.",
    ),
    Occasion.BOTH_IN_THE_BARN: (
        "All in the barn. My tea can wait.",
        "One point settles it. How exciting.",
        "Both in the barn. I’ve checked my sums.",
    ),
    Occasion.OUR_COMEBACK: (
        "We appear to have caught up.",
        "The tortoise was always my favourite.",
    ),
    Occasion.THEIR_COMEBACK: (
        "You’ve caught us. I do like a plot twist.",
        "A fine recovery. I’ve underlined it.",
        "Back from all that way. Well done, you two.",
    ),
    Occasion.LEVEL: (
        "All level. How tidy.",
        "Even. I’ve added it up twice.",
    ),
    Occasion.WE_TRAIL: (
        "Your column is getting rather long.",
        "I never judge a book by the middle.",
        "I may need a new pencil for your side.",
    ),
    Occasion.BOWER_DOWN: (
        "A bower, back on the shelf.",
        "One bower, returned unread.",
        "Good night, jack. Sleep well.",
    ),
    Occasion.DEALER_STUCK: (
        "It falls to you, {name}.",
        "The dealer’s privilege, such as it is.",
    ),
    Occasion.PARTNER_ALONE: (
        "Splendid. I’ll see to the teapot.",
        "Good luck, {name}. I have my crossword.",
    ),
    Occasion.OPPONENT_ALONE: (
        "Alone? I shall put my cup down.",
        "Goodness. The plot thickens.",
        "Alone, {name}? You have my attention.",
    ),
    Occasion.PARTNERS_TRICK: (
        "Thank you, {name}. Very neat.",
        "Most helpful, partner.",
        "I’m obliged to you, {name}.",
    ),
    Occasion.MY_ACE_TRUMPED: (
        "Oh dear. It was such a nice ace.",
        "That ace was only on loan, it seems.",
        "Trumped. I shall be brave.",
    ),
    Occasion.TWO_TRICKS_EACH: (
        "Two all. Now for the last page.",
        "Two each. Not a sound, please.",
    ),
    Occasion.OPPONENT_MADE_IT: (
        "Neatly done, {name}.",
        "One to you. In my best handwriting.",
        "That’s your point. Well done.",
        "A tidy point, {name}.",
    ),
    Occasion.PARTNER_MADE_IT: (
        "One point, gratefully received.",
        "Thank you, {name}. I’ll write that down.",
    ),
    Occasion.OUR_MARCH: (
        "All five. We were fortunate there.",
        "A full set. How unusual for us.",
        "Five. I had to count them again.",
    ),
    Occasion.THEIR_MARCH: (
        "All five. Very thorough. Well done.",
        "A march, and a handsome one.",
        "I’m writing that one in ink.",
        "Not one left for us. Well played.",
    ),
    Occasion.MY_SWEEP: (
        "Oh. I seem to have taken them all.",
        "Do forgive me. It won’t become a habit.",
        "Goodness. I need a sip of tea.",
    ),
    Occasion.PARTNERS_SWEEP: (
        "Well done, {name}. I didn’t spill a drop.",
        "I barely got one clue done, {name}.",
    ),
    Occasion.OPPONENTS_SWEEP: (
        "Beautifully done, {name}.",
        "That goes in my diary, with a star.",
        "All five, unaided. A rare bird, that.",
    ),
    Occasion.I_WAS_EUCHRED: (
        "Euchred. I shall note it very small.",
        "That’s why pencils have erasers.",
        "Well defended. I quite deserved that.",
        "I misjudged that one. Sorry, partner.",
        "Not the ending I had in mind.",
    ),
    Occasion.PARTNER_EUCHRED: (
        "Never mind, {name}. Turn the page.",
        "These things happen. More tea?",
        "It’s only pencil, {name}.",
    ),
    Occasion.OPPONENT_EUCHRED: (
        "Bad luck, {name}. Truly.",
        "I’ll write it as faintly as I can.",
        "I could fill a notebook with my own euchres.",
        "The cards can be very contrary.",
    ),
    Occasion.NO_PLAY: (
        "Nothing to write down. How peaceful.",
        "A short story, that one.",
    ),
    Occasion.WON: (
        "Good game. Thank you for the company.",
        "A lovely game. Do stay for tea.",
        "It went our way this time. Good game.",
        "Thank you both. I did enjoy that.",
        "Good game. I have plenty more paper.",
        "You’re always welcome at this table.",
    ),
    Occasion.LOST: (
        "Well played, both of you.",
        "A deserved win. I’ll put the kettle on.",
        "Good game. I’m keeping this score sheet.",
        "Congratulations. That was a pleasure.",
        "Fairly beaten, and quite content.",
        "Good game. I hope there’s a sequel.",
    ),
    Occasion.CLOSE_GAME: (
        "A page-turner to the end. Good game.",
        "So close that my tea went cold.",
        "Hardly a whisker in it. Well played, all.",
    ),
    Occasion.DRAWN: (
        "A draw. Both columns agree.",
        "Perfectly even. Good game, all.",
        "A draw. I think that calls for a sequel.",
    ),
}
