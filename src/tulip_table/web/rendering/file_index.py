"""What a template needs to know of a release's files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class FileIndex:
    release: str
    imports: Mapping[str, Sequence[str]]
    """Every static file and template by name, with the scripts that it imports."""

    def url(self, name: str) -> str:
        """A static file's address, relative to the page's base."""
        return f"static/{self.release}/{name}"

    def modules_behind(self, *scripts: str) -> list[str]:
        """The scripts and all that they import, so that a page can ask for them in one round trip."""
        found = list(scripts)
        for name in found:
            found.extend(each for each in self.imports.get(name, ()) if each not in found)
        return found
