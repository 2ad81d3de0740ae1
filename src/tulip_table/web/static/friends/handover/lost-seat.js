/** Telling someone why they do not have a seat that they had or asked for. */

import { t } from "../../shared/messages.js";
import { nameOf } from "../../shared/words.js";
import { button } from "../redraw.js";

/** @import { Prompt } from "../prompts.js" */
/** @import { Company } from "../types.js" */

const REASONS = {
  claimed: t("Your seat was given to someone who asked for it from another browser."),
  moved: t("Your seat has moved to another browser, by your private link."),
  freed: t("The host has freed your seat."),
  reclaimed: t("The seat that you had was taken back by its earlier holder."),
};

/** @param {Company} company @returns {Prompt | false} */
export function lostSeat({ table, act }) {
  if (!table.lost_seat) return false;
  const { seat, why } = table.lost_seat;
  if (why === "refused") {
    const name = nameOf(table, seat);
    const text = t("Your request for {name}’s seat was not allowed.", { name });
    return !table.seats[seat].open && { id: "refused", text };
  }
  const takeBack = button("reclaim", t("Take my seat back"), () => act("reclaim"), "primary");
  return { id: `lost-${why}`, text: REASONS[why], buttons: table.may.includes("reclaim") ? [takeBack] : [] };
}
