"""Starts the system's Firefox or WebKit under Selenium, on a profile folder that outlives it."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.servers import PATIENCE_SECONDS, missing

WEBKIT_WINDOW = Path(__file__).with_name("webkit_window.py")
WEBKIT_PACKAGES = "apt install webkit2gtk-driver gir1.2-webkit2-4.1 python3-gi xvfb"
WEBKIT_BINDINGS = ["/usr/bin/python3", "-c", "import gi; gi.require_version('WebKit2', '4.1')"]
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.search.update": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


def _program(names, how_to_get_it):
    return next(filter(None, map(shutil.which, names)), None) or missing(names[0], how_to_get_it)


def _environment(profile, **more):
    """Whatever a browser keeps outside its profile stays out of the real home folder too."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND_"))}
    return kept | {"HOME": str(profile)} | more


@contextmanager
def firefox(profile):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program(["firefox-esr", "firefox"], "apt install firefox-esr")
    driver = _program(
        ["geckodriver"], "conda install -c conda-forge geckodriver, or brew install geckodriver"
    )
    for argument in ("-headless", "-profile", str(profile)):
        options.add_argument(argument)
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    # A release of Firefox ignores services.settings.server without this.
    environment = _environment(profile, MOZ_REMOTE_SETTINGS_DEVTOOLS="1", MOZ_CRASHREPORTER_DISABLE="1")
    with webdriver.Firefox(options, FirefoxService(driver, env=environment)) as browser:
        yield browser


@contextmanager
def _screen():
    """The name of a new X display that nobody sees."""
    command = [_program(["Xvfb"], WEBKIT_PACKAGES), "-displayfd", "1", "-screen", "0", "1600x1000x24"]
    with subprocess.Popen([*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(profile):
    driver = _program(["WebKitWebDriver"], WEBKIT_PACKAGES)
    if subprocess.run(WEBKIT_BINDINGS, capture_output=True, check=False).returncode:
        missing("WebKit's Python bindings", WEBKIT_PACKAGES)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(WEBKIT_WINDOW)
    options.add_argument(str(profile))
    options.set_capability("browserName", "WebKit")
    with _screen() as display:
        # Compositing stays on: without it a screenshot of Tuck never returns.
        environment = _environment(profile, DISPLAY=display, NO_AT_BRIDGE="1", LIBGL_ALWAYS_SOFTWARE="1")
        with webdriver.WebKitGTK(options, WebKitService(driver, env=environment)) as browser:
            yield browser


ENGINES = {"firefox": firefox, "webkit": webkit}


@contextmanager
def start(engine, profile):
    """A Selenium driver. Starting it again on the same folder is a restart of the same browser."""
    # Selenium would otherwise fetch a missing driver, and report its own use.
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    profile.mkdir(parents=True, exist_ok=True)
    with ENGINES[engine](profile) as browser:
        # WebKit's client would otherwise wait for ever on a browser that has hung.
        browser.command_executor.client_config.timeout = PATIENCE_SECONDS
        browser.set_page_load_timeout(PATIENCE_SECONDS - 10)
        browser.set_script_timeout(PATIENCE_SECONDS - 10)
        browser.set_window_size(1366, 768)
        yield browser
