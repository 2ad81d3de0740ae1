/** A review's values in words. */

import { percent } from "../../shared/words.js";

/** @import { Measure } from "./types.js" */

/** @param {Measure} measure */
export const measureName = (measure) => (measure === "score" ? "expected score" : "chance to win");

/** "11.01", "49.7%" @param {Measure} measure @param {number} value */
export const valueIn = (measure, value) => (measure === "score" ? value.toFixed(2) : percent(value));

/** "0.42 points", "3.1% of a win". A real cost never reads as none. @param {Measure} measure @param {number} cost */
export function costIn(measure, cost) {
  if (measure === "score") return cost < 0.005 ? "under 0.01 points" : `${cost.toFixed(2)} points`;
  return cost < 0.0005 ? "under 0.1% of a win" : `${percent(cost)} of a win`;
}

/** Whether two values differ by more than rounding does. @param {number} difference */
export const isReal = (difference) => Math.abs(difference) > 1e-9;
