from support.dialogs import close_dialogs, from_menu
from support.saves import save_for
from support.table import HURRY, play_hand, take_turn
from tools.pages import esbuild

COUNT_SOUNDS = """{
  window.sounded = 0;
  for (const { prototype } of [AudioBufferSourceNode, OscillatorNode]) {
    const start = prototype.start;
    prototype.start = function (...when) {
      sounded += 1;
      window.speakerContext = this.context;
      start.apply(this, when);
    };
  }
}"""
RENDER = """async () => {
  const { RECIPES } = recipes;
  const heard = {};
  for (const [name, recipe] of Object.entries(RECIPES)) {
    const context = new OfflineAudioContext(1, 3 * 44100, 44100);
    recipe(context.destination, 0);
    const samples = (await context.startRendering()).getChannelData(0).map(Math.abs);
    const seconds = samples.findLastIndex((sample) => sample > 0.002) / 44100;
    heard[name] = { peak: samples.reduce((a, b) => Math.max(a, b)), seconds };
  }
  return heard;
}"""


def test_every_sound_is_audible_short_and_unclipped(visit):
    recipes = esbuild("js/sound-recipes.js", "--global-name=recipes")
    heard = visit.blank_page().evaluate(f"() => {{ {recipes}; return ({RENDER})(); }}")
    assert set(heard) >= {"deal", "bid", "card", "trick", "good", "bad", "win", "lose"}
    for name, sound in heard.items():
        assert 0.03 < sound["peak"] < 1, name
        assert 0.05 < sound["seconds"] < 2.5, name


def test_play_is_heard_unless_sound_is_suspended_or_switched_off(visit):
    page = visit(save_for("lead"), script=HURRY + COUNT_SOUNDS)
    assert page.evaluate("sounded") == 0
    take_turn(page)
    assert page.evaluate("sounded") > 0

    page.evaluate("speakerContext.resume = async () => {}, speakerContext.suspend()")
    page.evaluate("sounded = 0")
    take_turn(page)
    assert page.evaluate("sounded") == 0, "they would pile up until it woke"
    page.evaluate("AudioContext.prototype.resume.call(speakerContext)")

    from_menu(page, "Settings").get_by_role("switch", name="Sound", exact=True).uncheck()
    close_dialogs(page)
    from_menu(page, "Stats")  # Python answers in order, so the setting has been taken.
    close_dialogs(page)
    page.evaluate("sounded = 0")
    play_hand(page)
    assert page.evaluate("sounded") == 0
