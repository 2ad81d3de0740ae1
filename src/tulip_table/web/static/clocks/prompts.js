/** What a player is told and offered when someone is absent. */

import { button } from "../friends/redraw.js";
import { isOverdue } from "../friends/seats.js";
import { t } from "../shared/messages.js";
import { nameOf } from "../shared/words.js";

/** @import { Prompt } from "../friends/prompts.js" */
/** @import { Company } from "../friends/types.js" */

export const ABSENCE_PROMPTS = [minded, overdue];

/** @param {Company} company @returns {Prompt | false} */
function minded({ table, act }) {
  const seat = table.mine.find((mine) => table.seats[mine]?.stand_in);
  if (seat === undefined || table.status !== "playing") return false;
  const takeBack = button("back", t("Take my seat back"), () => act(`seats/${seat}/take-back`), "primary");
  return { id: `minded-${seat}`, text: t("A computer player is minding your seat."), buttons: [takeBack] };
}

/** Offered only for someone who is away: one who is here may be thinking. @param {Company} company @returns {Prompt | false} */
function overdue(company) {
  const { table, present, act } = company;
  const seat = table.state.turn;
  if (seat === null || present[seat] !== false || !isOverdue(company, seat)) return false;
  return {
    id: `overdue-${table.version}`,
    text: t("{name} is away. Wait, or have a computer player mind their seat until they are back.", {
      name: nameOf(table, seat),
    }),
    buttons: [button("mind", t("Let a computer play"), () => act(`seats/${seat}/stand-in`))],
  };
}
