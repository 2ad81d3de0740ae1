"""The parts of the table page that surround a board."""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose_from_menu(page, name):
    button(page, "Menu").click()
    button(page, name).click()


def log_lines(page):
    return page.locator("#log li")


def announcements(page):
    return page.locator("#announcements p")


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
