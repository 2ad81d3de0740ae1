/** A rematch among friends: the offer at the old table, and the wait for everyone at the new one. */

import { get, post, reasonFor } from "../shared/api.js";
import { toast } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { listOf, t } from "../shared/messages.js";
import { nameOf } from "../shared/words.js";
import { callOff } from "./lobby/call-off.js";
import { button } from "./redraw.js";

/** @import { Table } from "../table/types.js" */
/** @import { Prompt } from "./prompts.js" */
/** @import { Company } from "./types.js" */

const RECHECK_MILLISECONDS = 5000;

/** Whether this player can still say no. Undefined until the server has said. @type {boolean | undefined} */
let invited;
let declined = false;
let recheckAt = 0;

/** From the player's list of games, since asking for the new table would show them as connected to it. @param {string} id */
async function recheck(id) {
  recheckAt = Infinity;
  /** @type {{tables: Table[]} | null} */
  const list = await get("api/tables").catch(() => null);
  if (list) invited = list.tables.some((table) => table.id === id && table.may.includes("decline"));
  if (invited !== false) recheckAt = Date.now() + RECHECK_MILLISECONDS;
}

/** @param {string} id */
async function decline(id) {
  try {
    await post(`api/tables/${id}/decline`);
    declined = true;
  } catch (error) {
    toast(reasonFor(error));
  }
}

/** At the old table. @param {Company} company @returns {Prompt | false} */
export function rematchOffer({ table }) {
  const { rematch } = table;
  if (!rematch) return false;
  if (declined) return { id: "declined", text: t("You have declined the rematch.") };
  if (!document.hidden && Date.now() >= recheckAt) recheck(rematch);
  if (invited === undefined) return false;
  const link = { class: "button", href: `tables/${rematch}`, "data-key": "go" };
  const go = html("a", link, t("Go to the new table"));
  if (!invited) return { id: "rematch", text: t("A rematch was set after this game."), buttons: [go] };
  return {
    id: "invited",
    text: t("You are invited to a rematch. It waits for your answer."),
    buttons: [button("decline", t("Decline"), () => decline(rematch)), go],
  };
}

/** At the new table, for someone who came without having pressed Rematch. @param {Company} company @returns {Prompt | false} */
export function invitation({ table, act }) {
  if (!table.may.includes("decline")) return false;
  const accept = () => act("accept");
  return {
    id: "invitation",
    text: t("You are invited to this rematch. If you decline, it counts for nobody."),
    buttons: [
      button("decline", t("Decline"), () => act("decline")),
      button("accept", t("I will play"), accept, "primary"),
    ],
  };
}

/** @param {Company} company @returns {Prompt | false} */
export function stillToCome(company) {
  const { table } = company;
  const others = table.expected.filter((seat) => !table.mine.includes(seat));
  if (others.length === 0 || table.mine.length === 0 || table.status !== "playing") return false;
  const names = listOf(others.map((seat) => nameOf(table, seat)));
  return {
    id: `expected-${others}`,
    text: table.clock
      ? t("Waiting for {names} to answer. The clock does not run until then.", { names })
      : t("Waiting for {names} to answer.", { names }),
    // Translators: cancels a game that has not begun.
    buttons: table.may.includes("cancel") ? [button("call-off", t("Call off"), () => callOff(company))] : [],
  };
}

/** Why a rematch was called off, if someone said no. @param {Table} table */
export function tellDecline({ seats, mine }) {
  const seat = seats.findIndex((place) => place.declined);
  if (seat < 0) return false;
  return mine.includes(seat)
    ? t("You have declined the rematch.")
    : t("{name} has declined the rematch.", { name: seats[seat].name });
}
