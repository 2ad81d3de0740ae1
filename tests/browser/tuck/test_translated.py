"""Tulip Tuck in the pseudo-language, where any string that was missed stands out."""

from playwright.sync_api import expect

from tests.browser.tuck_board import ONE_TWO_SIX_OPEN, STUCK_ON_9, TWO_TUCKED, TuckBoard
from tests.browser.untranslated import english_on
from tests.pseudo import accented

NAMES = ("Ada", "Bo")


def press(page, key, then_heard):
    page.keyboard.press(key)
    expect(page.locator("#announcements")).to_contain_text(accented(then_heard))
    assert english_on(page, *NAMES) == []


def look_over(page, shown):
    expect(page.locator(shown)).to_be_visible()
    assert english_on(page, *NAMES) == []


def test_a_player_meets_no_english_from_the_help_to_the_end_of_a_match(
    foreign_page, site, dice, warm_engines
):
    page = foreign_page()
    board = TuckBoard(page)
    site.configure(page, hint_button=True)
    page.goto("/help/tuck")
    look_over(page, ".prose")
    page.goto("/new/tuck")
    look_over(page, "#seats .tuck-ghost >> nth=0")

    site.sit(page, "tuck", log=ONE_TWO_SIX_OPEN)
    press(page, "p", "One die or two may be thrown.")
    dice.next("dice 4 5")
    page.keyboard.press("r")
    board.expect_dice(4, 5)
    page.keyboard.press("h")
    look_over(page, "#hint strong")
    press(page, "1", "Picked 1")
    press(page, "t", "The picks make")
    press(page, "u", "Picks cleared.")
    for key in "126t":
        page.keyboard.press(key)
    look_over(page, "dialog .tuck-result")

    site.sit(page, "tuck", ["Ada", "medium"], TWO_TUCKED)
    dice.next("dice 1 1", "dice 1 1", "dice 1 1")
    page.keyboard.press("r")
    look_over(page, "dialog .tuck-cups >> nth=0")

    site.sit(page, "tuck", NAMES, [*STUCK_ON_9, *TWO_TUCKED], {"match": True})
    press(page, "p", "The score to beat is 9, set by ")
    dice.next("dice 1 1")
    page.keyboard.press("r")
    expect(board.turn_line).to_have_text("Bo" + accented("’s turn"))
    page.keyboard.press("?")
    look_over(page, "dialog kbd >> nth=0")
    page.keyboard.press("Escape")
    site.append(page.url.rsplit("/")[-1], *STUCK_ON_9, *STUCK_ON_9)
    look_over(page, "dialog .tuck-sheet")
