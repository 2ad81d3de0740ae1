"""Finding and starting the system's Chromium."""

import os
import shutil
from pathlib import Path

# The headless shell opens a page with a quarter of the work.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
ON_A_MAC = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
HOW_TO_GET_IT = "apt install chromium, or set TULIP_CHROMIUM to the path of Chromium or Chrome"


def find_chromium():
    candidates = (os.environ.get("TULIP_CHROMIUM"), *map(shutil.which, NAMES), *ON_A_MAC)
    return next((path for path in candidates if path and Path(path).exists()), None)


def launch(playwright):
    return playwright.chromium.launch(
        executable_path=find_chromium(), args=["--disable-gpu", "--disable-quic"]
    )
