"""A table at any size: Tuck's board, the prompts beside a board, and the dialogs over one."""

import pytest
from playwright.sync_api import expect

from tests.browser.frame import button, choose_from_menu
from tests.browser.market_table import red_at_one, sit_with_ben
from tests.browser.sweep import KNOWN_SIZES, sweep
from tests.browser.tuck_board import NINE_THROWN, STUCK_ON_43, TuckBoard

CROWD = ["Wilhelmina van Oranje-Nassau the Younger", "medium", "easy", "Alexander"]
BIGGEST = {"tulips": 12, "match": True}
SMALL_PHONES = [(320, 568), (568, 320)]
TUCK_PARTS = ".tuck-dice, .tuck-turn, .tuck-goal, .tuck-plate"
REASON = "It leaves 1, 2 and 3 open, which make more throws than any other choice. You can expect about 31."


def too_small(width, height):
    """Below the sizes that docs/accessibility.md promises."""
    return width < 568 and height < 548


def anywhere(width, height):
    return True


@pytest.fixture
def page(new_page, site):
    page = new_page(reduced_motion="reduce", has_touch=True)
    site.configure(page, hint_button=True)
    advice = {
        "move": "tuck 9",
        "why_parts": [{"text": REASON, "strong": False}],
        "measure": "win",
        "options": [{"move": f"tuck {low} {9 - low}", "value": 0.25} for low in range(1, 5)],
    }
    page.route("**/hint", lambda route: route.fulfill(json=advice))
    return page


def ask_for_a_hint(page):
    button(page, "Hint").click()
    expect(page.locator("#hint")).to_contain_text(REASON)


def test_a_turn_of_four_with_12_tulips_and_a_hint_fits_at_any_size(page, site):
    site.sit(page, "tuck", CROWD, NINE_THROWN, BIGGEST)
    ask_for_a_hint(page)
    TuckBoard(page).pick(9)
    assert sweep(page, also=f"{TUCK_PARTS}, #hint", target=44, scrolls=too_small) == {}


@pytest.mark.parametrize("options", [BIGGEST, {}], ids=["12 in a match", "9"])
def test_a_turn_without_a_hint_fits_the_common_screens(page, site, options):
    site.sit(page, "tuck", CROWD, NINE_THROWN, options)
    assert sweep(page, KNOWN_SIZES, also=TUCK_PARTS, target=44) == {}


def test_four_seats_on_a_small_phone_show_their_names_and_levels_whole(page, site):
    site.sit(page, "tuck", ["Beatrix", *CROWD[1:]], NINE_THROWN, BIGGEST)
    words = page.locator(".tuck-name, .tuck-level:not(:empty), .tuck-plate h2")
    for width, height in SMALL_PHONES:
        page.set_viewport_size({"width": width, "height": height})
        whole = words.evaluate_all(
            "(all) => all.filter((one) => one.clientWidth && one.scrollWidth <= one.clientWidth)"
            ".map((one) => one.textContent.replace(/[\\u2068\\u2069]/g, ''))"
        )
        assert whole == ["Beatrix", "Fizz", "Medium", "Beaker", "Easy", "Alexander", "Beatrix’s box"]


def test_a_watchers_notice_leaves_the_prices_in_sight(page, new_page, site):
    ada, ben = new_page(), new_page()
    site.open(page, sit_with_ben(site, ada, ben, red_at_one()))
    expect(page.locator("#prompts")).to_contain_text("you are watching")
    sizes = [*SMALL_PHONES, (844, 390), (1366, 768)]
    assert sweep(page, sizes, also="#prompts, .prices") == {}


def test_every_dialog_of_a_table_can_be_read_and_worked_on_a_small_phone(page, site):
    site.sit(page, "tuck", [CROWD[0], "Bo"], NINE_THROWN, {"match": True})
    ask_for_a_hint(page)
    found = {}

    def look_over(name):
        expect(page.get_by_role("dialog")).to_be_visible()
        found[name] = sweep(page, SMALL_PHONES, scrolls=anywhere)
        page.keyboard.press("Escape")

    for name in ("Settings", "Keys", "Give up"):
        choose_from_menu(page, name)
        look_over(name)
    for name in ("More", "Round 1 Score sheet"):
        button(page, name).click()
        look_over(name)
    site.open(page, site.set_table(page, "tuck", [CROWD[0], "Bo", "Cy", "Di"], STUCK_ON_43 * 4))
    look_over("Result")
    assert {name: faults for name, faults in found.items() if faults} == {}
