"""Tulip Tuck's board as a player meets it, and positions to start from."""

from playwright.sync_api import expect

from tests.browser.frame import button


def entries(text):
    return [entry.strip() for entry in text.split(",")]


NINE_THROWN = entries("throw 2, dice 4 5")
TWO_TUCKED = entries("throw 2, dice 1 1, tuck 2")
STUCK_ON_43 = [*TWO_TUCKED, "throw 2", "dice 1 1"]
ONE_TWO_SIX_OPEN = entries(
    "throw 2, dice 6 6, tuck 3 9, throw 2, dice 6 6, tuck 4 8, throw 2, dice 6 6, tuck 5 7"
)
ABOUT_TO_SHUT = [*ONE_TWO_SIX_OPEN, *NINE_THROWN]
SHUT = [*ABOUT_TO_SHUT, "tuck 1 2 6"]
STUCK_ON_9 = [*ONE_TWO_SIX_OPEN, "throw 2", "dice 6 6"]

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}


class TuckBoard:
    def __init__(self, page):
        self.page = page
        board = page.locator("#board")
        self.throw_button = board.get_by_role("button", name="Throw").first
        self.one_die_button = button(page, "Throw one die")
        self.tuck_button = board.locator(".tuck-controls").get_by_role("button", name="Tuck")
        self.clear_button = button(page, "Clear the picks")
        self.hint_button = button(page, "Hint")
        self.dice = board.locator(".tuck-dice")
        self.turn_line = board.locator(".tuck-turn")
        self.note = board.locator(".tuck-note")
        self.goal = board.locator(".tuck-goal")
        self.box_title = board.locator(".tuck-plate h2")

    def tulip(self, number):
        return self.page.locator(".tuck-pick").nth(number - 1)

    def bloom(self, number):
        return self.page.locator(".tuck-bloom").nth(number - 1)

    def seat(self, seat):
        return self.page.locator(f"[data-seat='{seat}'] .tuck-seat")

    def throw(self):
        self.throw_button.click()

    def pick(self, *numbers):
        for number in numbers:
            self.tulip(number).click()

    def tuck(self, *numbers):
        self.pick(*numbers)
        self.tuck_button.click()

    def expect_dice(self, *faces):
        """The pips on the faces that are turned to the player."""
        fronts = self.dice.locator(".tuck-face:first-child")
        expect(fronts).to_have_count(len(faces))
        for die, face in enumerate(faces):
            expect(fronts.nth(die).locator("circle")).to_have_count(face)

    def expect_tulips(self, state, *numbers):
        """Exactly these are "open", "tucked", "picked", "glowing" or "hinted"."""
        which = ":not([data-tucked])" if state == "open" else f"[data-{state}]"
        numerals = self.page.locator(f".tuck-plant{which} text:first-child")
        expect(numerals).to_have_text([str(number) for number in numbers])

    def expect_result(self, headline):
        result = self.page.get_by_role("dialog", name=headline, exact=True)
        expect(result).to_be_visible()
        return result


def sheet_rows(within):
    rows = within.get_by_role("table", name="Score sheet").get_by_role("row")
    return [row.locator("th, td").all_text_contents() for row in rows.all()]
