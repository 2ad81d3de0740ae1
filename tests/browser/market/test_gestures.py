"""A gesture acts only on what was there when it began, so a hand stays covered."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.frame import choose_from_menu
from tests.browser.market_table import button, hand, one_move, opening, press, prompt, red_at_one

TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True}
PAIR = ("Ada", "Ben")
HANDING_OVER_MILLISECONDS = 900

NOTE_HANDS_SHOWN = """() => {
  window.shown = [];
  new MutationObserver(() => {
    const title = document.querySelector(".hand h2").textContent;
    if (document.querySelector(".slot [data-card]") && shown.at(-1) !== title) shown.push(title);
  }).observe(document.querySelector("#board"), { childList: true, subtree: true });
}"""

NOTE_WHEN_COVERED = """() => {
  const cover = document.querySelector(".hand-cover");
  new MutationObserver(() => (window.covered ??= cover.hidden ? undefined : Date.now() / 1000))
    .observe(cover, { attributes: true });
}"""

HIDE_THE_PAGE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    """Touches at the times that it says, however long a busy machine takes to deliver them."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._page = page

    def now(self):
        return self._page.evaluate("Date.now() / 1000")

    def tap(self, point, at):
        x, y = point
        for kind, touches, time in (("touchStart", [{"x": x, "y": y}], at), ("touchEnd", [], at + 0.03)):
            self._session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, "timestamp": time}
            )

    def tap_after_a_look(self, locator, milliseconds=400):
        point = centre(locator)
        self._page.wait_for_timeout(milliseconds)
        self.tap(point, self.now())


def expect_covered(page, name):
    expect(page.get_by_role("heading", name=f"{name}’s hand is covered")).to_be_visible()
    expect(page.locator(".slot [data-card]")).to_have_count(0)


def test_stray_taps_at_the_usual_speed_make_no_move_and_show_no_hand(site, new_page, dice):
    rng = Random(13)
    page = new_page(speed="normal", **TABLET)
    table_id = site.sit(page, "market", PAIR, opening("red yellow pink red", "blue orange purple blue"))
    page.evaluate(NOTE_HANDS_SHOWN)
    finger, meant = Finger(page), site.log(table_id)
    cards = ["red", "blue", "yellow", "orange", "pink", "purple"]
    for turn, card in enumerate(cards):
        finger.tap_after_a_look(button(page, f"{PAIR[turn % 2]} is ready"), HANDING_OVER_MILLISECONDS)
        finger.tap_after_a_look(page.locator(".slot").first)
        # The middle cards lie where the next player's button will be.
        stray = centre(rng.choice([button(page, "Play"), *page.locator(".slot").all()[1:3] * 2]))
        dice.next(f"deal {card}")
        with one_move(page):
            finger.tap_after_a_look(button(page, "Play"))
        meant += [f"play {card}", f"deal {card}"]
        page.wait_for_timeout(rng.uniform(0, 1400))
        began = page.evaluate("Date.now() / 1000 * !document.querySelector('.hand-cover button')")
        # Once the cover is up, a tap on its button is meant.
        for repeat in range(rng.randint(1, 3) if began else 0):
            finger.tap(stray, began + repeat * 0.15)
        expect_covered(page, PAIR[1 - turn % 2])
        assert page.evaluate("shown") == [f"{PAIR[past % 2]}’s hand" for past in range(turn + 1)]
        assert site.log(table_id) == meant


def sit_and_play_slowly(site, new_page, **options):
    """Ada has just played a crash, which takes seconds to show. Returns where her third card was."""
    page = new_page(speed="slow", **options)
    site.sit(page, "market", PAIR, red_at_one())
    press(page, "Ada is ready", "Red tulip")
    third = centre(page.locator(".slot").nth(2))
    press(page, "Play")
    page.locator(".crash-notice").wait_for()
    return page, third


def test_a_tap_that_skips_the_playback_does_not_lift_the_cover_that_comes_under_it(site, new_page):
    page, third = sit_and_play_slowly(site, new_page, **TABLET)
    page.touchscreen.tap(*third)
    expect_covered(page, "Ben")
    assert page.evaluate(
        "([x, y]) => document.elementFromPoint(x, y).closest('.hand-cover button') !== null", third
    )


def test_nor_does_a_tap_that_comes_before_the_device_can_have_changed_hands(site, new_page):
    page = new_page(**TABLET)
    site.sit(page, "market", PAIR, red_at_one())
    press(page, "Ada is ready", "Red tulip")
    page.evaluate(NOTE_WHEN_COVERED)
    press(page, "Play")
    expect_covered(page, "Ben")
    Finger(page).tap(centre(button(page, "Ben is ready")), page.evaluate("covered") + 0.6)
    page.wait_for_timeout(200)
    expect_covered(page, "Ben")


def test_nor_does_a_double_click(site, new_page):
    page, third = sit_and_play_slowly(site, new_page, viewport=TABLET["viewport"])
    page.mouse.dblclick(*third, delay=40)
    expect_covered(page, "Ben")


def test_nor_does_a_key_typed_ahead(site, new_page):
    page, _ = sit_and_play_slowly(site, new_page)
    page.keyboard.press("r")
    expect_covered(page, "Ben")
    page.keyboard.press("r")
    expect(hand(page)).to_have_count(4)


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_held_key_presses_one_button(site, page, key):
    site.sit(page, "market", PAIR, red_at_one())
    press(page, "Ada is ready")
    button(page, "Exchange").focus()
    for _ in range(4):
        page.keyboard.down(key)
    page.keyboard.up(key)
    expect(button(page, "Ada’s red")).to_be_focused()
    expect(prompt(page)).to_have_text("Pick a tulip in any garden to swap.")


def test_a_press_that_is_held_while_a_button_changes_its_meaning_does_nothing(site, page):
    site.sit(page, "market", PAIR, red_at_one())
    press(page, "Ada is ready", "Red tulip")
    page.mouse.move(*centre(button(page, "Back")))
    page.mouse.down()
    page.keyboard.press("u")
    expect(button(page, "Cover my hand")).to_be_visible()
    page.mouse.up()
    expect(hand(page)).to_have_count(4)


def test_a_finger_that_is_on_its_way_misses_a_dialog_that_comes_up(site, new_page):
    page = new_page(reduced_motion="reduce", **TABLET)
    site.sit(page, "market", PAIR, red_at_one())
    finger = Finger(page)
    on_its_way = finger.now() + 0.1
    choose_from_menu(page, "Give up")
    keep = page.get_by_role("button", name="Keep playing")
    finger.tap(centre(keep), on_its_way)
    page.wait_for_timeout(100)
    expect(keep).to_be_visible()
    finger.tap_after_a_look(keep)
    expect(keep).to_be_hidden()


@pytest.mark.parametrize("detail", [0, 1])
def test_a_screen_readers_click_needs_no_press(site, page, detail):
    site.sit(page, "market", PAIR, red_at_one())
    page.locator(".prices").click()
    page.keyboard.press("Shift")
    button(page, "Ada is ready").dispatch_event("click", {"detail": detail})
    expect(hand(page)).to_have_count(4)


@pytest.mark.parametrize("way", ["button", "hidden", "left"])
def test_a_hand_is_covered_again_with_all_that_was_said_of_it(site, page, way):
    site.sit(page, "market", PAIR, red_at_one())
    press(page, "Ada is ready")
    page.keyboard.press("p")
    expect(page.locator("#announcements")).to_contain_text("Holds Exchange")
    if way == "button":
        press(page, "Cover my hand")
    else:
        press(page, "Exchange")
        # A page that Back restores is as it was left at "pagehide".
        page.evaluate(HIDE_THE_PAGE if way == "hidden" else "dispatchEvent(new Event('pagehide'))")
    expect_covered(page, "Ada")
    assert "exchange" not in page.locator("body").inner_html().lower()
    press(page, "Ada is ready")
    expect(prompt(page)).to_contain_text("Pick a card.")
