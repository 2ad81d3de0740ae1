/** Starts a game from a set of choices, and remembers them for next time. */

import { get, post } from "../shared/api.js";
import { ask } from "../shared/dialogs.js";
import { gameFile } from "../shared/files.js";
import { goTo } from "../shared/leaving.js";
import { t } from "../shared/messages.js";
import { ownName, saveSettings, settings } from "../shared/settings.js";

/** @import { SeatKind, Setup, Table, Way } from "../table/types.js" */

/**
 * @typedef {object} Choices
 * @property {string} way
 * @property {SeatKind[]} seats
 * @property {number | "lot"} [first] The seat that starts, if the player chose one.
 * @property {Record<string, any>} options The game's own fields, without those that the way fixes.
 * @property {boolean} hints
 * @property {number | null} clock
 */

/** @param {string} game @returns {Promise<Setup>} */
export const setupOf = (game) => import(gameFile(game, "options.js"));

/** @param {Setup} setup @param {string | undefined} id @returns {Way} */
export const wayOf = ({ ways }, id) => ways.find((way) => way.id === id) ?? ways[0];

/** @param {string} game @param {Setup} setup @returns {Choices} */
export function lastChoices(game, setup) {
  const last = settings.new_game[game];
  const way = wayOf(setup, last?.way);
  const usual = { way: way.id, seats: way.seats, options: {}, hints: false, clock: null };
  return last?.way === way.id ? { ...usual, ...last } : usual;
}

/** Starting is an advantage, so among friends it usually goes by lot. @param {Pick<Choices, "seats" | "first">} choices */
export const firstOf = ({ seats, first }) => first ?? (seats.includes("open") ? "lot" : 0);

/** The names typed last time, the player's own first. */
export const lastNames = () => [ownName(), ...settings.names];

/** What a person who types no name is called. @param {SeatKind[]} seats @param {number} seat */
export function unnamed(seats, seat) {
  const people = seats.filter((kind) => kind === "person" || kind === "open").length;
  return people > 1 ? t("Player {number}", { number: seat + 1 }) : t("Player");
}

/**
 * Goes to the new table, unless the player would rather not.
 * @param {string} game
 * @param {Setup} setup
 * @param {Choices} choices
 * @param {string[]} names Of the people, in their order at the table.
 * @param {boolean} remember
 */
export async function start(game, setup, choices, names, remember) {
  const amongFriends = choices.seats.includes("open");
  const unfinished = amongFriends ? undefined : await unfinishedGame(game);
  const answer = unfinished && (await askAbout(unfinished));
  if (answer === null) return;
  if (answer === "continue") return goTo(`tables/${unfinished?.id}`);
  const table = await post("api/tables", {
    game,
    options: { ...choices.options, ...wayOf(setup, choices.way).options },
    seats: seatsFor(choices.seats, names),
    first: firstOf(choices),
    ...(amongFriends && { hints: choices.hints, clock: choices.clock }),
    ...(answer === "replace" && { replaces: unfinished?.id }),
  });
  // The table is set whether or not the choices could be kept.
  if (remember) await rememberChoices(game, choices, names).catch(() => {});
  return goTo(`tables/${table.id}`);
}

/** @param {string} game @param {Choices} choices @param {string[]} names */
function rememberChoices(game, choices, [name, ...others]) {
  return saveSettings({ name, names: others, new_game: { ...settings.new_game, [game]: choices } });
}

/** @param {SeatKind[]} kinds @param {string[]} names */
function seatsFor(kinds, names) {
  const queue = [...names];
  return kinds.map((kind, seat) => {
    if (kind === "person") return { name: queue.shift() || unnamed(kinds, seat) };
    return kind === "open" ? { open: true } : { bot: kind };
  });
}

/** A table among friends is theirs too, so nothing takes its place. @param {string} game */
async function unfinishedGame(game) {
  /** @type {{tables: Table[]}} */
  const { tables } = await get("api/tables");
  return tables.find((table) => table.game === game && table.mode !== "friends");
}

/** @param {Table} table */
function askAbout(table) {
  const answers = {
    continue: t("Continue that game"),
    replace: t("Give it up and start"),
    // Leaving a solo game open for ever would keep a bad throw out of the average.
    ...(table.mode !== "solo" && { both: t("Keep both") }),
  };
  const text = t("Starting another in its place gives it up, and your history shows it as abandoned.");
  return ask(t("You have an unfinished game"), text, answers);
}
