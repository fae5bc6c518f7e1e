"""The hint on the page, and all that can be tapped from it."""

import pytest

from euchre.coach.certainty import no_choice
from euchre.coach.examples import EXAMPLES
from euchre.coach.ideas import Idea
from euchre.coach.judging import Verdict, judge
from euchre.game.actions import PASS
from euchre.words.ideas import PAGES
from euchre.words.odds import per_cent
from euchre.words.terms import TERMS, with_terms
from support.saves import SURE_THING, Player, passes, played_out, position, save_for, save_of
from support.screens import look, nodes, plain


def tappable_in(note):
    return {plain([span]): span["act"] for span in nodes(note["parts"][0]) if "act" in span}


def test_the_idea_and_each_term_are_one_tap_from_the_hint(expert_says):
    expert_says({"call H": 900, "pass": 0})
    player = Player(save_for("bid_one"))
    taps = tappable_in(player.send("hint")["scene"]["note"])
    assert look(player, **taps["Count your tricks."])["title"] == "Count your tricks"
    assert "jacks of the trump colour" in look(player, **taps["bowers."]).text


@pytest.mark.parametrize(("gap", "is_marked"), [(10, True), (500, False)])
def test_a_close_choice_gets_a_mark_and_no_sentence(expert_says, gap, is_marked):
    expert_says({"call H": gap, "pass": 0})
    words = Player(save_for("bid_one")).send("hint")["scene"]["note"]["parts"][0]["words"]
    assert plain(words).lower().count("close") == is_marked
    assert any(span.get("style") == "close" for span in nodes(words)) == is_marked


def test_a_move_after_a_hint_is_noted_as_helped():
    player = Player(save_for("bid_one"))
    assert player.send("hint")["scene"]["rev"] == 0
    assert player.state.playthrough.note.hinted == (0,)


def test_a_defenders_odds_are_its_own_with_the_advice_marked_and_equal_cards_folded(expert_says):
    expert_says({"play AS": 500, "play JH": 0, "play JD": 0}, made=0.94)
    odds = look(Player(save_of(position(f"{passes(1)}, call H, discard QS"))), "odds")
    assert odds.all("Table")[0]["columns"][1:3] == ["Euchre them", "Stop all five"]
    assert [row["marked"] for row in odds.all("Row")] == [True, False, False, False]
    (name, euchre, stop, _), bowers = odds.rows[:2]
    assert (name, stop) == ("Ace of spades Advised", "100%")
    assert int(euchre[:-1]) < 15
    assert bowers[0] == "Jack of hearts or jack of diamonds Costs 0.5 points"


def test_any_other_option_answers_why_not(expert_says):
    expert_says({"call H": 900, "alone H": 880, "pass": 0})
    odds = look(Player(save_for("bid_one")), "odds")
    assert odds.press("Why not passing?").text.startswith("Costly: about 0.9 points Ordering it")
    assert "No mistake" in odds.press("Why not going alone?").text
    assert odds.press("Why this?").text.startswith("Count your tricks.")
    assert "Take partner along." in odds.press("Why not going alone?").text


def test_only_what_is_certain_is_shown_as_0_or_100():
    assert list(map(per_cent, (0, 0.001, 0.5, 0.999, 1))) == ["0%", "<1%", "50%", ">99%", "100%"]


@pytest.mark.parametrize(
    ("phase", "command", "fields", "cause"),
    [
        ("computer", "odds", {}, "nothing to decide"),
        ("bid_one", "why_not", {"action": "play AS"}, "not one of your choices"),
        ("bid_one", "idea", {"idea": "finesse"}, "no idea called"),
        ("bid_one", "term", {"term": "meld"}, "no term called"),
    ],
)
def test_a_question_that_has_no_answer_names_the_cause(phase, command, fields, cause):
    assert cause in look(Player(save_for(phase)), command, **fields).text


def test_every_idea_has_a_page_with_an_example_that_the_expert_bears_out():
    player = Player(save_for("bid_one"))
    for idea in Idea:
        view, answer = EXAMPLES[idea].view, EXAMPLES[idea].answer
        assert idea is Idea.KNOWN_CARD or not no_choice(view, answer), idea
        assert judge(view, answer).verdict is not Verdict.COSTLY, idea
        page = look(player, "idea", idea=idea)
        assert PAGES[idea].gist in page.text
        assert len(page.one("You hold", "Cards")["faces"]) == len(view.held)


def test_each_term_is_found_by_its_own_name_and_marked_once():
    for key, term in TERMS.items():
        phrase = {"next": "call next", "seat": "third seat"}.get(key, term.name)
        assert [found for _, found in with_terms(f"{phrase}, {phrase}") if found] == [key]
    assert with_terms("the next trick") == [("the next ", None), ("trick", "trick")]


def test_no_line_can_begin_with_the_punctuation_after_a_term():
    assert with_terms("Trumps? Yes") == [("Trumps?", "trump"), (" Yes", None)]


def test_a_good_decision_is_praised_unless_it_followed_a_hint(expert_says):
    expert_says({"pass": 900, "alone H": 0, "call H": 0})
    for helped, praised in ((False, True), (True, False)):
        start = position(deal=SURE_THING, stick_the_dealer=False)
        game = played_out((start.hinted() if helped else start).after(PASS))
        told = look(Player(save_of(game)), "look_back").text
        assert ("you passed on hearts Well judged: many would order it up" in told) == praised
