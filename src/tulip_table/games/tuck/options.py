"""The options of Tulip Tuck."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Self

from tulip_table.games.protocol import BadOptions
from tulip_table.games.wording import listed, quoted

BOX_SIZES = (9, 10, 12)


@dataclass(frozen=True, slots=True)
class TuckOptions:
    """These defaults belong to record format 1 and never change."""

    one_die: bool = True
    match: bool = False
    tulips: int = 9

    @classmethod
    def read(cls, options: Mapping[str, Any]) -> Self:
        known = asdict(cls())
        for name in options:
            if name not in known:
                raise BadOptions(f"Tulip Tuck has no option {quoted(name)}; it has {listed(known)}")
        chosen = known | dict(options)
        for name in ("one_die", "match"):
            if not isinstance(chosen[name], bool):
                raise BadOptions(f"the option {name} must be true or false, not {quoted(chosen[name])}")
        if type(chosen["tulips"]) is not int or chosen["tulips"] not in BOX_SIZES:
            raise BadOptions(f"a box has {listed(BOX_SIZES, 'or')} tulips, not {quoted(chosen['tulips'])}")
        return cls(**chosen)

    def spelled_out(self) -> dict[str, Any]:
        return {"one_die": self.one_die, "match": self.match, "tulips": self.tulips}
