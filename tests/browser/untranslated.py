"""Finds the English that is left on a page in the pseudo-language."""

from tests.pseudo import english_in
from tulip_table.games import GAMES

CREDITED = ("Quentin Lammerant", "Les Tontons Joueurs")
NAMES = (
    "Tulip Table",
    *CREDITED,
    *(name for game in GAMES.values() for name in (game.title, *game.bot_names)),
)

_ALL_TEXT = """() => {
  const texts = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (!parentElement.closest("script, style, noscript, [translate=no], time")) texts.push(data);
  }
  const spoken = ["aria-label", "aria-description", "aria-valuetext", "aria-roledescription"];
  const shown = ["title", "alt", "placeholder"];
  for (const element of document.querySelectorAll("body *")) {
    for (const name of [...spoken, ...shown]) texts.push(element.getAttribute(name) ?? "");
    for (const part of ["::before", "::after"]) {
      const { content } = getComputedStyle(element, part);
      if (content.startsWith('"')) texts.push(content);
    }
  }
  return texts;
}"""


def english_on(page, *allowed):
    """Each text, hidden or spoken ones too, that holds English. Dates in `<time>` come from the browser."""
    # Intl joins lists, and it does not know the pseudo-language.
    fine = (*NAMES, *allowed, " and ", " or ")
    return sorted({text.strip() for text in page.evaluate(_ALL_TEXT) if english_in(text, fine)})
