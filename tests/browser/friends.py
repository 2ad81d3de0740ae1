"""What tests do and look for at a table with friends."""

from playwright.sync_api import expect

OPEN = {"open": True}
PHONE = {"viewport": {"width": 360, "height": 640}}


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def join(site, page, table_id, name="Ben"):
    site.open(page, table_id)
    page.get_by_label("Your name").fill(name)
    press(page, "Take a seat")
    expect(page.get_by_label("Your name")).to_be_hidden()
    return page


def seat(page, number):
    return page.locator(f'#board [data-seat="{number}"]')


def heard(page, text):
    expect(page.locator("#announcements")).to_contain_text(text)
