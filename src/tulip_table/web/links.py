"""A table's or challenge's link as it is passed on: with a full stop on it, in capitals, or wrapped."""

import re

_TABLE = re.compile(
    r"/+(?P<kind>tables|challenges)[\W_]+(?P<id>(?:[0-9a-f]\W*?){24}(?![0-9a-f])|import\.[\w-]{22})"
    r"(?P<review>/+review)?(?:/*#seat=(?P<token>[\w-]+))?",
    re.IGNORECASE | re.ASCII,
)


def mended(path: str) -> str | None:
    """Where a mangled link was meant to lead, or None if the path is no such link or is whole."""
    link = _TABLE.match(path)
    if link is None:
        return None
    imported = link["id"].lower().startswith("import.")
    table_id = f"import.{link['id'][7:]}" if imported else re.sub(r"[^0-9a-f]", "", link["id"].lower())
    meant = f"/{link['kind'].lower()}/{table_id}{'/review' if link['review'] else ''}"
    if link["token"]:
        return f"{meant}#seat={link['token']}"
    return None if meant == path else meant


def token_in(given: str, length: int) -> str:
    """A link's secret, without whatever followed it in the sentence."""
    return re.sub(r"[^\w-]", "", given, flags=re.ASCII)[:length]
