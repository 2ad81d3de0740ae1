/** Comings and goings, in words for a screen reader. */

/** @import { Company } from "./types.js" */

/** @param {Company} before @param {Company} after */
export function tellChanges(before, after) {
  const begun = before.table.status === "waiting" && after.table.status === "playing";
  const sentences = after.table.seats.map((_, seat) => tellSeat(before, after, seat));
  return [...sentences, begun && "Every seat is taken, and the game begins."].filter(
    (text) => text !== false,
  );
}

/** @param {Company} before @param {Company} after @param {number} seat */
function tellSeat(before, after, seat) {
  const was = before.table.seats[seat];
  const is = after.table.seats[seat];
  if (!was || !is || after.table.mine.includes(seat)) return false;
  if (was.open || is.open)
    return was.open !== is.open && (is.open ? `${was.name} has left.` : `${is.name} has joined.`);
  if (was.stand_in !== is.stand_in) {
    return is.stand_in
      ? `A computer player is minding ${is.name}’s seat.`
      : `${is.name} has their seat back.`;
  }
  if (before.present.length === 0 || before.present[seat] === after.present[seat]) return false;
  return `${is.name} is ${after.present[seat] ? "here" : "away"}.`;
}
