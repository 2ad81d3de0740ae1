"""Whatever people call themselves shows as typed, on every page that names them."""

import pytest
from playwright.sync_api import expect

from tests.browser.frame import log_lines
from tests.ended import STUCK, end, played, played_out, player_at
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
    expect(page.locator("#board [data-seat] bdi")).to_have_text(NAMES)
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
