"""The options of Tulip Tuck."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Self

from tulip_table.games.protocol import BadOptions
from tulip_table.words import Message, either, listed, quoted

BOX_SIZES = (6, 9, 10, 12)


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
                raise BadOptions(
                    Message(
                        "Tulip Tuck has no option {option}; it has {options}",
                        option=quoted(name),
                        options=listed(known),
                    )
                )
        chosen = known | dict(options)
        for name in ("one_die", "match"):
            if not isinstance(chosen[name], bool):
                given = quoted(chosen[name])
                raise BadOptions(
                    # Translators: true and false are typed as they are in every language.
                    Message(
                        "the option {option} must be true or false, not {given}", option=name, given=given
                    )
                )
        if type(chosen["tulips"]) is not int or chosen["tulips"] not in BOX_SIZES:
            given = quoted(chosen["tulips"])
            raise BadOptions(
                Message("a box has {sizes} tulips, not {given}", sizes=either(BOX_SIZES), given=given)
            )
        return cls(**chosen)

    def spelled_out(self) -> dict[str, Any]:
        return {"one_die": self.one_die, "match": self.match, "tulips": self.tulips}
