"""Runs the pages' own sums on dates and days, in Node.js and in any time zone."""

import json
import os
import shutil
import subprocess

from tests.servers import missing
from tulip_table.web.assets import STATIC

# The least of a page that the messages need.
_OPENING = """
globalThis.document = { getElementById: () => ({ textContent: '{"locale": "en-GB"}' }) };
globalThis.Node = class {};
for (const name of ["dates", "days", "words"])
  Object.assign(globalThis, await import(`${folder}/${name}.js`));
const inZone = (zone, look) => ((process.env.TZ = zone), look());
"""


def evaluated(expression, **values):
    """`inZone(zone, look)` calls `look` as a browser in that time zone would."""
    if not shutil.which("node"):
        missing("Node.js", "apt install nodejs")
    values["folder"] = (STATIC / "daily").as_uri()
    given = "".join(f"const {name} = {json.dumps(value)};" for name, value in values.items())
    done = subprocess.run(
        ["node", "--input-type=module"],
        input=f"{given}{_OPENING}console.log(JSON.stringify({expression}));",
        env=os.environ | {"TZ": "UTC"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
