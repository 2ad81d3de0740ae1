/** A player's days, from the boxes that `GET api/daily` lists. The service worker reads this file too. */

import { addDays } from "./dates.js";

/**
 * @typedef {object} Box
 * @property {string} date
 * @property {number} box
 * @property {string} table
 * @property {string | null} device_id
 * @property {number} begun_at
 * @property {number | null} score Null until it has ended.
 */

/**
 * @typedef {object} Day
 * @property {(Box | undefined)[]} counted The first try begun at each box.
 * @property {Box[]} spare Any later tries.
 * @property {boolean} played Every box has been ended, in some try, so that a merge never shortens a streak.
 * @property {number | null} total Null until every box that counts has ended.
 */

const NUMBERS = [1, 2, 3];
export const BOXES = NUMBERS.length;

/** @param {Box[]} boxes Those of one date. @returns {Day} */
export function dayOf(boxes) {
  const inOrder = boxes.toSorted((one, other) => one.begun_at - other.begun_at);
  const counted = NUMBERS.map((number) => inOrder.find(({ box }) => box === number));
  const scores = counted.flatMap((box) => box?.score ?? []);
  return {
    counted,
    spare: inOrder.filter((box) => !counted.includes(box)),
    played: NUMBERS.every((number) => boxes.some(({ box, score }) => box === number && score !== null)),
    total: scores.length === BOXES ? scores.reduce((sum, score) => sum + score) : null,
  };
}

/** @param {Box[]} boxes @returns {Map<string, Day>} By date. */
export function daysOf(boxes) {
  /** @type {Map<string, Box[]>} */
  const byDate = new Map();
  for (const box of boxes) byDate.set(box.date, [...(byDate.get(box.date) ?? []), box]);
  return new Map([...byDate].map(([date, own]) => [date, dayOf(own)]));
}

/** The days played in a row. Today breaks no streak until it is over. @param {Map<string, Day>} days @param {string} today */
export function streakOf(days, today) {
  const last = days.get(today)?.played ? today : addDays(today, -1);
  let length = 0;
  while (days.get(addDays(last, -length))?.played) length++;
  return length;
}

/** Two referees' boxes. One that both have is as the first has it. @param {Box[]} first @param {Box[]} second */
export function merged(first, second) {
  const known = new Set(first.map((box) => box.device_id ?? box.table));
  return [...first, ...second.filter((box) => !known.has(box.device_id ?? box.table))];
}
