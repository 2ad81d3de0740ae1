"""A page under Selenium, with the waiting that Playwright does by itself."""

from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.servers import PATIENCE_SECONDS

NOTE_FAULTS = """window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));"""
SHOWN = """return [...document.querySelectorAll(arguments[0])]
  .filter((each) => each.getClientRects().length > 0 && getComputedStyle(each).visibility === "visible");"""
REQUEST = """const [method, path, body] = arguments;
  const headers = { "content-type": "application/json" };
  return fetch(path, { method, headers, body: method === "GET" ? null : JSON.stringify(body) })
    .then(async (answer) => [answer.ok, await answer.json()]);"""


class Tab:
    def __init__(self, driver, url):
        self.driver = driver
        self._url = url

    def open(self, path):
        self.driver.get(f"{self._url}{path}")
        self.driver.execute_script(NOTE_FAULTS)

    def reload(self):
        assert self.faults() == []
        self.driver.refresh()
        self.driver.execute_script(NOTE_FAULTS)

    def faults(self):
        """Uncaught exceptions and refusals by the content policy, since the page loaded."""
        return self.driver.execute_script("return faults")

    def request(self, method, path, **body):
        accepted, answer = self.driver.execute_script(REQUEST, method, path, body)
        assert accepted, answer
        return answer

    def until(self, condition, what):
        passing = (ElementClickInterceptedException, StaleElementReferenceException)
        return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, passing).until(lambda _: condition(), what)

    def shown(self, selector):
        return self.driver.execute_script(SHOWN, selector)

    def find(self, selector, index=0):
        return self.until(lambda: self.shown(selector), selector)[index]

    def click(self, selector, index=0):
        self.until(lambda: self.find(selector, index).click() or True, f"a click on {selector}")

    def press(self, keys):
        self.driver.find_element(By.TAG_NAME, "body").send_keys(keys)
