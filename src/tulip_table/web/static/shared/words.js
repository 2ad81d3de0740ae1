/** What seats and levels are called, on every page and board. */

import { inContext } from "./messages.js";

/** @import { Level, Scene } from "../table/types.js" */

/** @type {Record<Level, string>} */
export const LEVEL_NAMES = {
  easy: inContext("level", "Easy"),
  medium: inContext("level", "Medium"),
  hard: inContext("level", "Hard"),
};

/** Whether a seat is the only one played from this browser. @param {Pick<Scene, "mine">} scene @param {number} seat */
export const isYou = ({ mine }, seat) => mine.length === 1 && mine[0] === seat;

/** @param {Pick<Scene, "seats">} scene @param {number} seat */
export const nameOf = (scene, seat) => scene.seats[seat]?.name ?? "";

/** The first letter or emoji of a name, however many code points it takes. @param {string} name */
export function initialOf(name) {
  const [first] = new Intl.Segmenter().segment(name.toUpperCase());
  return first?.segment ?? "";
}
