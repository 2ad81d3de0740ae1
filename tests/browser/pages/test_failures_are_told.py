"""A setting or a download that fails says so, and leaves nothing that looks like success."""

from playwright.sync_api import expect

from tests.browser.frame import button
from tests.people import PASSWORD

SMALL_PHONE = {"width": 320, "height": 568}
OUTAGE = {"status": 503, "json": {"detail": "The database is away."}}


def test_a_setting_that_fails_to_save_is_undone_and_says_so_where_it_is(new_page, expected_errors):
    expected_errors.append("status of 503")
    page = new_page(viewport=SMALL_PHONE)
    page.goto("/settings")
    page.route("**/api/settings?*", lambda route: route.fulfill(**OUTAGE))
    page.get_by_label("Hint button").click()
    expect(page.get_by_role("alert")).to_contain_text("undone. The database is away.")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.95)
    expect(page.get_by_label("Hint button")).not_to_be_checked()
    page.get_by_label("Dark").click()
    expect(page.get_by_role("alert")).to_have_count(2)
    expect(page.get_by_label("Automatic")).to_be_checked()
    expect(page.locator("html")).to_have_attribute("data-theme", "auto")

    page.unroute("**/api/settings?*")
    page.get_by_label("Dark").click()
    expect(page.get_by_role("alert")).to_have_count(1)
    expect(page.locator(".settings-status")).to_be_empty()
    page.get_by_label("Hint button").click()
    expect(page.locator(".settings-status")).to_have_text("Saved.")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_settings_are_not_saved_for_someone_else_after_signing_out_or_in_elsewhere(page, expected_errors):
    expected_errors.append("status of 409")
    ada = {"name": "Ada", "password": PASSWORD}
    page.request.post("/api/account/sign-up", data=ada)
    for change, told in (("sign-out", "You have been signed out."), ("sign-in", "has signed in as Ada")):
        page.goto("/settings")
        assert page.request.post(f"/api/account/{change}", data=ada).ok
        page.get_by_label("Hint button").click()
        expect(page.get_by_role("alert")).to_contain_text(told)
        expect(page.get_by_label("Hint button")).not_to_be_checked()
        assert "hint_button" not in page.request.get("/api/settings").json()


def test_no_file_is_saved_when_a_download_is_refused_or_the_page_has_been_signed_out(page, expected_errors):
    expected_errors.append("status of 503")
    saved = []
    page.on("download", lambda file: saved.append(file.suggested_filename))
    page.request.post("/api/account/sign-up", data={"name": "Ada", "password": PASSWORD})
    page.goto("/account")
    page.get_by_text("Your data", exact=True).click()
    link = page.get_by_role("link", name="Download all my data")
    page.route("**/api/account/download", lambda route: route.fulfill(**OUTAGE), times=1)
    link.click()
    expect(page.locator(".toast")).to_have_text("The database is away.")
    with page.expect_download():
        link.click()

    page.request.post("/api/account/sign-out")
    link.click()
    expect(page.get_by_role("dialog", name="Nothing was downloaded")).to_contain_text("signed out")
    button(page, "Sign in").click()
    expect(page.get_by_label("User name")).to_be_visible()
    assert saved == ["tulip-table-data.json"]
