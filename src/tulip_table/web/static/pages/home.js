/** The home page: Play starts a game with the last choices, in one tap. */

import { toast } from "../shared/dialogs.js";
import { fill, find, html } from "../shared/dom.js";
import { oneAtATime } from "../shared/leaving.js";
import { listOf, locale, t } from "../shared/messages.js";
import { LEVEL_NAMES } from "../shared/words.js";
import { lastChoices, lastNames, setupOf, start, wayOf } from "./starting.js";

/** @import { Setup } from "../table/types.js" */

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {number} seconds */
function ago(seconds) {
  const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? [];
  if (!unit || !length) return t("just now");
  return new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(-Math.floor(seconds / length), unit);
}

/** Play never opens a lobby: it is for playing now. @param {string} game @param {Setup} setup */
function quickChoices(game, setup) {
  const last = lastChoices(game, setup);
  const [{ id, seats }] = setup.ways;
  return last.seats.includes("open") ? { ...last, way: id, seats, first: 0 } : last;
}

/** @param {string} game @param {Setup} setup */
function describe(game, setup) {
  const { way, seats } = quickChoices(game, setup);
  const levels = Object.entries(LEVEL_NAMES).filter(([level]) => seats.some((kind) => kind === level));
  return [wayOf(setup, way).label, html("small", {}, listOf(levels.map(([, name]) => name)))];
}

/** @param {HTMLElement} card */
async function offer(card) {
  const game = card.dataset.game ?? "";
  const loading = setupOf(game);
  const play = oneAtATime(async () => {
    const setup = await loading;
    await start(game, setup, quickChoices(game, setup), lastNames(), false);
  }, toast);
  find("button", card).addEventListener("click", play);
  fill(find(".way", card), describe(game, await loading));
}

for (const time of document.querySelectorAll("time")) {
  time.textContent = ago(Date.now() / 1000 - Number(time.dataset.seconds));
}
for (const card of document.querySelectorAll("section")) if (card.dataset.game) offer(card);

// Back would otherwise show the list of games as it was before the last one.
addEventListener("pageshow", (event) => event.persisted && location.reload());
