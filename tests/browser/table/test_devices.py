"""Keyboards of other countries, a phone's screen and speaker, and the menu."""

import pytest
from playwright.sync_api import expect

from tests.browser.frame import button, choose_from_menu, log_lines
from tests.browser.tuck_board import NINE_THROWN, PHONE, TuckBoard

SHORTCUT_FOR = """async ([presses, keys]) => {
  const { listenForKeys } = await import(`/static/${document.documentElement.dataset.release}/table/keys.js`);
  let heard;
  listenForKeys(() => [{ key: keys, run: (key) => (heard = key) }]);
  return presses.map(([key, code, shiftKey]) => {
    heard = null;
    dispatchEvent(new KeyboardEvent("keydown", { key, code, shiftKey }));
    return heard;
  });
}"""
PRESSES = {
    "French 1": ("&", "Digit1", False, "1"),
    "French 6, which is not the key for 11": ("-", "Digit6", False, "6"),
    "French 1 with Shift": ("1", "Digit1", True, "1"),
    "French A": ("a", "KeyQ", False, "a"),
    "French Q": ("q", "KeyA", False, None),
    "French ?": ("?", "KeyM", True, "?"),
    "German =": ("=", "Digit0", True, "="),
    "Dvorak R": ("r", "KeyO", False, "r"),
    "Turkish ğ": ("ğ", "KeyR", False, None),
    "Russian R": ("к", "KeyR", False, "r"),
    "Russian R with Shift": ("К", "KeyR", True, "r"),  # noqa: RUF001
    "Russian ?": ("?", "Digit7", True, "?"),
    "Greek T": ("τ", "KeyT", False, "t"),
    "Hindi R, a vowel sign": ("ी", "KeyR", False, "r"),
    "Arabic ?": ("؟", "Slash", True, "?"),
    "Persian 4": ("۴", "Digit4", False, "4"),
    "the number pad": ("3", "Numpad3", False, "3"),
    "English !": ("!", "Digit1", True, None),
}
WAKE_LOCKS = """window.locks = [];
  WakeLock.prototype.request = async () => {
    locks.push({ released: false, async release() { this.released = true; } });
    return locks.at(-1);
  };"""
LOCKS_HELD = "locks.filter((lock) => !lock.released).length"
IOS_SPEAKER = """window.notes = 0;
  window.speakerState = "suspended";
  OscillatorNode.prototype.start = () => notes++;
  OscillatorNode.prototype.stop = () => {};
  Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => speakerState });
  AudioContext.prototype.resume = async () => {
    if (["click", "touchend", "keydown"].includes(window.event?.type)) speakerState = "running";
  };"""


def test_a_press_stands_for_the_same_shortcut_on_any_layout(page):
    page.goto("/help")
    heard = page.evaluate(SHORTCUT_FOR, [list(PRESSES.values()), list("0123456789-=?art")])
    assert dict(zip(PRESSES, heard, strict=True)) == {name: press[-1] for name, press in PRESSES.items()}


def test_french_digits_pick_tulips_and_a_russian_letter_tucks_them(page, site):
    site.sit(page, "tuck", log=NINE_THROWN, options={"tulips": 12})
    for key, code in [('"', "Digit3"), ("-", "Digit6"), ("е", "KeyT")]:  # noqa: RUF001
        page.dispatch_event("body", "keydown", {"key": key, "code": code})
    TuckBoard(page).expect_tulips("tucked", 3, 6)


@pytest.mark.parametrize(("clock", "held"), [(300, 1), (None, 0)])
def test_the_screen_is_kept_awake_during_a_clocked_game_and_only_then(page, new_page, site, clock, held):
    page.add_init_script(WAKE_LOCKS)
    table_id = site.sit(page, "tuck", ["Ada", {"open": True}], clock=clock)
    expect(button(page, "Copy link")).to_be_visible()
    assert page.evaluate("locks.length") == 0
    new_page().request.post(f"/api/tables/{table_id}/join", data={"name": "Ben"})
    TuckBoard(page).throw()
    expect(log_lines(page)).not_to_have_count(0)
    assert page.evaluate(LOCKS_HELD) == held

    page.evaluate("locks[0]?.release(); document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate(LOCKS_HELD) == held

    while not (state := site.table(table_id).play.state).over:
        site.append(table_id, state.legal[0])
    page.locator("dialog.result").wait_for()
    assert (page.evaluate("locks.length"), page.evaluate(LOCKS_HELD)) == (2 * held, 0)


@pytest.mark.parametrize("state", ["suspended", "interrupted"])
def test_any_press_wakes_a_speaker_that_starts_only_inside_a_gesture(new_page, site, dice, state):
    page = new_page(speed="fast")
    site.configure(page, sound=True)
    page.add_init_script(IOS_SPEAKER)
    site.sit(page, "tuck")
    page.evaluate("(state) => (speakerState = state)", state)
    dice.next("dice 4 5")
    TuckBoard(page).throw()
    expect(log_lines(page)).to_have_count(1)
    assert page.evaluate("[speakerState, notes > 0]") == ["running", True]


def test_the_menu_closes_on_escape_on_a_press_outside_and_on_a_choice(new_page, site):
    page = new_page(**PHONE)
    site.sit(page, "tuck")
    opener, menu = button(page, "Menu"), page.get_by_role("navigation")
    for close in (lambda: page.keyboard.press("Escape"), lambda: page.touchscreen.tap(10, 300)):
        opener.tap()
        expect(menu).to_be_visible()
        close()
        expect(menu).to_be_hidden()
    choose_from_menu(page, "Keys")
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(opener).to_be_focused()
