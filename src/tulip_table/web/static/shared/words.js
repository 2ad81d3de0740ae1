/** What seats and levels are called, on every page and board. */

import { inContext } from "./messages.js";

/** @import { Level, Scene } from "../table/types.js" */

const lists = new Intl.ListFormat("en-GB");

/** @type {Record<Level, string>} */
export const LEVEL_NAMES = {
  easy: inContext("level", "Easy"),
  medium: inContext("level", "Medium"),
  hard: inContext("level", "Hard"),
};

/** "1, 2 and 6" @param {(string | number)[]} items */
export const listOf = (items) => lists.format(items.map(String));

/** "1 tulip", "3 tulips" @param {number} count @param {string} one @param {string} [many] */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** "49.7%" @param {number} share From 0 to 1. @param {number} [decimals] */
export const percent = (share, decimals = 1) => `${(share * 100).toFixed(decimals)}%`;

/** Whether a seat is the only one played from this browser. @param {Pick<Scene, "mine">} scene @param {number} seat */
export const isYou = ({ mine }, seat) => mine.length === 1 && mine[0] === seat;

/**
 * "You throw", "Fizz throws"
 * @param {Pick<Scene, "mine" | "seats">} scene
 * @param {number} seat
 * @param {string} verb
 * @param {string} [thirdPerson]
 */
export function does(scene, seat, verb, thirdPerson = `${verb}s`) {
  return isYou(scene, seat) ? `You ${verb}` : `${nameOf(scene, seat)} ${thirdPerson}`;
}

/** @param {Pick<Scene, "seats">} scene @param {number} seat */
export const nameOf = (scene, seat) => scene.seats[seat]?.name ?? "";

/**
 * "Your box", "Fizz’s box". A name keeps the case that it was typed in.
 * @param {Pick<Scene, "mine" | "seats">} scene
 * @param {number} seat
 * @param {string} thing
 * @param {"Your" | "your"} [own]
 */
export function whose(scene, seat, thing, own = "Your") {
  return `${isYou(scene, seat) ? own : `${nameOf(scene, seat)}’s`} ${thing}`;
}

/** The first letter or emoji of a name, however many code points it takes. @param {string} name */
export function initialOf(name) {
  const [first] = new Intl.Segmenter().segment(name.toUpperCase());
  return first?.segment ?? "";
}
