/** The shortcuts. Each does what one of the table's buttons does. */

import { SLOTS } from "../counter/hand.js";

/** @import { Key } from "../../../table/types.js" */

/**
 * @param {{pickCard(slot: number): void} & Record<"confirm" | "back" | "hint" | "openDeck" | "uncover", () => void>} actions
 * @returns {Key[]}
 */
export function keysFor({ pickCard, confirm, back, hint, openDeck, uncover }) {
  return [
    {
      key: SLOTS.map((slot) => `${slot + 1}`),
      shown: "1 to 4",
      label: "Pick that card",
      run: (key) => pickCard(Number(key) - 1),
    },
    {
      key: ["arrowleft", "arrowright", "arrowup", "arrowdown"],
      shown: "Arrows",
      label: "Move over the table",
    },
    { key: ["enter", " "], shown: "Enter, Space", label: "Pick the card, tulip, price or merchant in focus" },
    { key: "c", label: "Confirm: play what is picked", run: confirm },
    { key: "u", label: "Back one step (Escape does too)", run: back },
    { key: "h", label: "Hint, when its button is on", run: hint },
    { key: "d", label: "Show the deck’s counts", run: openDeck },
    { key: "r", label: "Ready: uncover my hand", run: uncover },
  ];
}
