/** Asking the table for a seat, and answering: what each person is told and may press. */

import { html } from "../../shared/dom.js";
import { listOf, t } from "../../shared/messages.js";
import { nameOf } from "../../shared/words.js";
import { button } from "../redraw.js";

/** @import { Prompt } from "../prompts.js" */
/** @import { Company } from "../types.js" */

/** Whether this page withdrew its latest claim, so that the end of it is not told as a refusal. */
let withdrew = false;

/** @param {Company} company @param {number} seat */
export function claimSeat({ act }, seat) {
  withdrew = false;
  return act(`seats/${seat}/claim`);
}

/** Signing in leads back to this table. @param {Company} company */
export const signInPath = ({ table }) => `account?table=${table.id}`;

/** How someone with no seat gets this one back. @param {Company} company @param {number} seat */
export function wayBackTo(company, seat) {
  const { table, act } = company;
  const key = `seat-${seat}`;
  if (table.may.includes("reclaim"))
    return (
      table.lost_seat?.seat === seat && button(key, t("Take my seat back"), () => act("reclaim"), "quiet")
    );
  if (table.guests.includes(seat)) {
    const waiting = table.seats[seat].claimed || table.seats.some((place) => place.claimed_by_you);
    return !waiting && button(key, t("This is my seat"), () => claimSeat(company, seat), "quiet");
  }
  const link = { class: "button quiet", href: signInPath(company), "data-key": key };
  return table.accounts.includes(seat) && html("a", link, t("Sign in"));
}

/** The claim on a seat as it stands, if it concerns this player. @param {Company} company @param {number} seat @returns {Prompt | false} */
export function claimOn(company, seat) {
  const { table } = company;
  if (!table.seats[seat].claimed) return false;
  if (table.seats[seat].claimed_by_you) return ownClaim(company, seat);
  return table.mine.length > 0 && anothersClaim(company, seat);
}

/** @param {Company} company */
export const claimPrompts = (company) =>
  company.table.seats.flatMap((_, seat) => claimOn(company, seat) || []);

/** The seats that have yet to allow it. A holder who is connected speaks alone. @param {Company} company @param {number} seat */
function awaited({ table, present }, seat) {
  /** @param {number} each */
  const isHere = (each) => present[each] || table.mine.includes(each);
  if (isHere(seat)) return [seat];
  const approved = table.seats[seat].approved_by ?? [];
  return [...table.seats.keys()].filter((each) => isHere(each) && !approved.includes(each));
}

/** @param {Company} company @param {number} seat @returns {Prompt} */
function ownClaim(company, seat) {
  const { table, act } = company;
  const [name, waitedFor] = [nameOf(table, seat), awaited(company, seat)];
  const names = listOf(waitedFor.map((each) => nameOf(table, each)));
  let text = t("You have asked for {name}’s seat. Waiting for {names} to allow it.", { name, names });
  if (waitedFor.length === 0)
    text = t("You have asked for {name}’s seat. Someone at the table must allow it.", { name });
  if (waitedFor.includes(seat))
    text = t("You have asked for {name}’s seat. Allow it in the browser that has the seat.", { name });
  const withdraw = async () => {
    withdrew = true;
    withdrew = await act(`seats/${seat}/claim/withdraw`);
  };
  // Translators: takes back a request for a seat.
  return { id: `own-claim-${waitedFor}`, text, buttons: [button("withdraw", t("Withdraw"), withdraw)] };
}

/** @param {Company} company @param {number} seat @returns {Prompt} */
function anothersClaim(company, seat) {
  const { table, act } = company;
  const [name, waitedFor] = [nameOf(table, seat), awaited(company, seat)];
  /** @param {boolean} approve */
  const answer = (approve) => () => act(`seats/${seat}/claim/answer`, { approve });
  const refuse = button(`refuse-${seat}`, t("Refuse"), answer(false));
  // When the last who had to answer has left instead, someone must allow it once more.
  if (waitedFor.length === 0 || waitedFor.some((each) => table.mine.includes(each))) {
    const text = table.mine.includes(seat)
      ? t("Someone in another browser asks for your seat. Allow it only if you know who it is.")
      : t("Someone in another browser asks for {name}’s seat. Allow it only if you know who it is.", {
          name,
        });
    return {
      id: `claim-${seat}`,
      text,
      buttons: [refuse, button(`allow-${seat}`, t("Allow"), answer(true))],
    };
  }
  const names = listOf(waitedFor.map((each) => nameOf(table, each)));
  const text = t("Someone in another browser asks for {name}’s seat. Waiting for {names} to allow it.", {
    name,
    names,
  });
  return { id: `claim-${seat}-${waitedFor}`, text, buttons: [refuse] };
}

/** Said at every visit, since a player may have been away when it happened. @param {Company} company @returns {Prompt[]} */
export function changedHands({ table }) {
  return table.seats.flatMap(({ name, changed_hands }, seat) => {
    if (!changed_hands || table.mine.length === 0 || table.mine.includes(seat)) return [];
    const text = t("{name}’s seat has changed hands: it was given to a browser that asked for it.", { name });
    return { id: `changed-${seat}`, text };
  });
}

/** How a claim ended, if one just did. @param {Company} before @param {Company} after @param {number} seat */
export function tellAnswer({ table: old }, { table }, seat) {
  const [was, is] = [old.seats[seat], table.seats[seat]];
  const { name } = was;
  if (was.claimed_by_you && !is.claimed_by_you) {
    if (table.mine.includes(seat)) return t("Your request was allowed, and the seat is yours.");
    if (table.lost_seat?.why === "refused") return false;
    if (withdrew || table.mine.length > 0) return t("You have withdrawn your request.");
    return t("Your request for {name}’s seat was not allowed.", { name });
  }
  // Prompts tell of a refusal, of a seat that is lost, and of one that changes hands for the first time.
  const lost = old.mine.includes(seat) && !table.mine.includes(seat);
  if (lost || is.changed_hands !== was.changed_hands) return false;
  if (!was.claimed || is.claimed) return false;
  // A seat that changes hands again shows only in the version, which moves also raise.
  return is.changed_hands && table.version > old.version
    ? t("The request for {name}’s seat is no longer waiting.", { name })
    : t("The request for {name}’s seat has ended, and was not granted.", { name });
}
