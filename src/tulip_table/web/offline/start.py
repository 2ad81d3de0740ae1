"""What the service worker runs in Pyodide: a device, joined to the browser's storage and the templates."""

import json
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path
from random import SystemRandom
from typing import Any

from jinja2 import ModuleLoader

from tulip_table.device.app import Device
from tulip_table.device.exchange import Request
from tulip_table.device.referee import Referee
from tulip_table.device.storage import Storage
from tulip_table.web.rendering.file_index import FileIndex
from tulip_table.web.rendering.templating import templates_for
from tulip_table.words import ENGLISH

INDEX_FILE = "file-index.json"
TEMPLATES_FOLDER = "templates"
TABLES_FOLDER = "solver-tables"

_PACKAGES = Path(__file__).parents[3]


class Started:
    """Only text crosses between Python and JavaScript, so neither holds on to an object of the other's."""

    def __init__(self, call_storage: Callable[[str], Awaitable[str]]) -> None:
        index = FileIndex(**json.loads((_PACKAGES / INDEX_FILE).read_bytes()))
        language = replace(ENGLISH, for_display=True)
        templates = templates_for(language, ModuleLoader(_PACKAGES / TEMPLATES_FOLDER), index)

        async def call(name: str, *arguments: Any) -> Any:
            return json.loads(await call_storage(json.dumps([name, *arguments])))

        def render(template: str, context: dict[str, Any]) -> str:
            return templates.get_template(template).render(context)

        referee = Referee(Storage(call), time.time, SystemRandom(), _PACKAGES / TABLES_FOLDER)
        self._device = Device(referee, render, language, index.release)

    async def answer(self, request: str, body: Any) -> str:
        """`body` is a Uint8Array."""
        return json.dumps(await self._device.answer(Request(**json.loads(request), body=body.to_bytes())))

    async def work(self) -> bool:
        return await self._device.work()
