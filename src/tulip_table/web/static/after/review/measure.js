/** A review's values in words. */

import { decimal, inContext, percent } from "../../shared/messages.js";

/** @import { Measure } from "./types.js" */

/** "11.01", "49.7%" @param {Measure} measure @param {number} value */
export const valueIn = (measure, value) => (measure === "score" ? decimal(value, 2) : percent(value));

/** "0.42 points", "3.1% of a win". A real cost never reads as none. @param {Measure} measure @param {number} cost */
export function costIn(measure, cost) {
  if (measure === "score") {
    return cost < 0.005
      ? inContext("what a move costs", "under {points} points", { points: decimal(0.01, 2) })
      : inContext("what a move costs", "{points} points", { points: decimal(cost, 2) });
  }
  return cost < 0.0005
    ? inContext("what a move costs", "under {share} of a win", { share: percent(0.001) })
    : inContext("what a move costs", "{share} of a win", { share: percent(cost) });
}

/** Whether two values differ by more than rounding does. @param {number} difference */
export const isReal = (difference) => Math.abs(difference) > 1e-9;
