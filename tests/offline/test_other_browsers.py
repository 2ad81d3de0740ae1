"""The static site in Firefox and in WebKit, with its host stopped and the browser restarted."""

from types import SimpleNamespace

import pytest

from tests.engines.drivers import ENGINES, start
from tests.engines.tab import Tab
from tests.engines.test_whole_games import SHORT_DECK, expect_sprites, market_turn, tuck_turn
from tests.offline.hosts import plain_host
from tests.offline.phone import READY

OUTCOME = """return [...document.querySelectorAll("#offline [data-when]:not([hidden], [data-when=working])")]
  .map((part) => part.textContent.trim())[0]"""


def play_to_the_review(tab, url, game, turn, **options):
    seats = [{"name": "Ada"}, {"bot": "hard"}]
    table_id = tab.request("POST", "api/tables", game=game, seats=seats, options=options)["id"]
    tab.open(f"/tables/{table_id}")
    expect_sprites(tab)

    def at_rest_after(version):
        table = tab.request("GET", f"api/tables/{table_id}")
        return table["version"] > version and (table["status"] == "over" or table["state"]["legal"]) and table

    table = {"version": -1}
    while (table := tab.until(lambda: at_rest_after(table["version"]), "a move"))["status"] != "over":
        turn(tab, SimpleNamespace(legal=table["state"]["legal"]))
    review = tab.find('dialog.result a[href$="/review"]').get_attribute("href")
    assert tab.faults() == []
    tab.open(review.removeprefix(url))
    tab.find("#findings figure")
    assert tab.faults() == []


@pytest.mark.parametrize("engine", ENGINES)
def test_both_games_are_played_to_their_reviews_with_no_host(engine, site_root, tmp_path):
    with plain_host(site_root) as url, start(engine, tmp_path) as driver:
        tab = Tab(driver, url)
        driver.get(f"{url}/")
        assert tab.until(lambda: driver.execute_script(OUTCOME), "the download").startswith(READY)
        tab.request("PATCH", "api/settings", speed="instant")

    with start(engine, tmp_path) as driver:
        tab = Tab(driver, url)
        tab.open("/")
        play_to_the_review(tab, url, "tuck", tuck_turn)
        play_to_the_review(tab, url, "market", market_turn, deck=SHORT_DECK)
        assert tab.request("GET", "api/history")["total"] == 2
