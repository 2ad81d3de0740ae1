import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.site import Site


def link_to(page, table):
    return page.locator(f'main a[href$="tables/{table}"]')


@pytest.fixture
def other_site(tmp_path, site):
    """A page with a link, a form, a frame and an image that lead to the app. To a browser, localhost and
    127.0.0.1 are different sites."""
    (tmp_path / "other").mkdir()
    (tmp_path / "other/index.html").write_text(
        f'<link rel="icon" href="data:,"><a href="{site.url}/">Link</a><img src="{site.url}/healthz">'
        f'<form method="post" action="{site.url}/"><button>Form</button></form>'
        f'<iframe src="{site.url}/"></iframe>'
    )
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "other")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://localhost:{server.server_port}/"
        server.shutdown()


def test_games_follow_the_player_across_localhost_and_ports_but_not_data_folders(page, tmp_path, warm_up):
    def visit(site, name):
        page.goto(site.url.replace("127.0.0.1", name), wait_until="networkidle")

    with Site(tmp_path / "home", warm_up) as first:
        visit(first, "localhost")
        table = first.set_table(page, "tuck")
    with Site(tmp_path / "apart", warm_up) as apart:
        visit(apart, "127.0.0.1")
        expect(link_to(page, table)).to_have_count(0)
    with Site(tmp_path / "home", warm_up) as again:
        for name in ("localhost", "127.0.0.1"):
            visit(again, name)
            expect(link_to(page, table)).to_be_visible()


def test_a_link_form_or_frame_on_another_site_never_replaces_the_cookie(
    site, page, other_site, expected_errors
):
    expected_errors += ["frame-ancestors", "status of 403", "favicon"]
    table = site.set_table(page, "tuck")
    [before] = page.context.cookies()
    page.goto(other_site)
    page.get_by_role("button", name="Form").click()
    expect(page.get_by_text("another site")).to_be_visible()
    page.goto(other_site)
    page.get_by_role("link", name="Link").click()
    expect(link_to(page, table)).to_be_visible()
    assert [cookie["value"] for cookie in page.context.cookies()] == [before["value"]]
