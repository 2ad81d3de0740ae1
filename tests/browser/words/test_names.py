"""Whatever people call themselves shows as typed, on every page that names them."""

import pytest
from playwright.sync_api import expect

from tests.browser.frame import log_lines
from tests.ended import SHUT, STUCK, end, played, played_out, player_at
from tulip_table.games import GAMES

FARMER = "\N{WOMAN}\N{ZERO WIDTH JOINER}\N{EAR OF RICE}"
NAMES = ["<b>Zoë</b>", "=1+1", "李", FARMER]
INITIALS = ["<", "=", "李", FARMER]


def expect_every_name(place):
    for name in NAMES:
        expect(place).to_contain_text(name)


@pytest.mark.parametrize("game", GAMES)
def test_names_go_from_new_game_to_the_table_and_the_home_page(page, game):
    page.goto(f"/new/{game}")
    page.get_by_role("radio", name="Pass and play").check()
    for _ in NAMES[2:]:
        page.get_by_role("button", name="Add a seat").click()
    for seat, name in enumerate(NAMES):
        page.get_by_role("textbox").nth(seat).fill(name)
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#board [data-seat] :is(.tuck-name, .player)")).to_have_text(NAMES)
    expect(page.locator("[data-seat] :is(.tuck-initial, .monogram)")).to_have_text(INITIALS)
    page.goto("/")
    expect_every_name(page.get_by_role("region", name="Where you left off"))


@pytest.mark.parametrize("game", GAMES)
def test_names_show_in_the_log_the_result_and_the_history(page, site, game):
    site.sit(page, game, NAMES, played_out(played(NAMES, game=game)).log)
    expect_every_name(page.get_by_role("dialog"))
    assert all(any(line.startswith(name) for line in log_lines(page).all_text_contents()) for name in NAMES)
    page.goto("/history")
    expect(page.locator(".seat-score")).to_contain_text(NAMES)


def test_names_show_in_a_review(page, site, warm_engines):
    table_id = end(site.database, played(NAMES, STUCK * 4), player_at(page))
    page.goto(f"/tables/{table_id}/review")
    expect(page.locator("#whose label")).to_have_text(NAMES)
    for place in (".review-head", "#board", ".chart-key", ".split"):
        expect_every_name(page.locator(place))


def test_names_show_in_the_lobby(page, site):
    site.sit(page, "market", [*NAMES, {"open": True}])
    expect(page.locator(".friend strong")).to_have_text([*NAMES, "Open seat"])
    expect(page.locator(".friend-tile")).to_have_text([*INITIALS, ""])


def test_two_seats_with_one_name_show_apart(page, site, warm_engines):
    shown = ["Ada", "Ada (2)"]
    table_id = site.sit(page, "tuck", ["Ada", "Ada"], STUCK)
    expect(page.locator("#board [data-seat] bdi")).to_have_text(shown)
    page.goto("/")
    expect(page.get_by_role("region", name="Where you left off")).to_contain_text("Ada (2)")
    page.request.post(f"/api/tables/{table_id}/give-up")
    page.goto("/history")
    expect(page.locator(".seat-score")).to_have_text(["Ada 43", "Ada (2) \N{EN DASH}no score"])
    page.goto(f"/tables/{table_id}/review")
    expect(page.locator("#whose label")).to_have_text(shown)


LEFT_EDGES = """(line, words) => words.map((word) => {
    const range = document.createRange();
    const text = [...line.childNodes].find((node) => node.data?.includes(word));
    range.setStart(text, text.data.indexOf(word));
    range.setEnd(text, text.data.indexOf(word) + word.length);
    return range.getBoundingClientRect().left;
})"""


def test_the_line_of_totals_reads_in_order_with_two_right_to_left_names(page, site):
    first, second = "\u05d3\u05e0\u05d4", "\u0644\u064a\u0644\u0649"
    site.sit(page, "tuck", [first, second], STUCK + SHUT, {"match": True})
    line = log_lines(page).filter(has_text="Totals")
    line.evaluate("(line) => { line.style.whiteSpace = 'nowrap'; }")
    edges = line.evaluate(LEFT_EDGES, ["Totals", first, "43", second, "0"])
    assert edges == sorted(set(edges))
