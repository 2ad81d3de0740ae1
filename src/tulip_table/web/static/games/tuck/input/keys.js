/** The shortcuts. Each does what one of the board's buttons does. */

/** @import { Key } from "../../../table/types.js" */

/** The keys that follow 9 along the top row, and letters for keyboards where those are elsewhere. */
const BIG_TULIP_KEYS = [
  { tulip: 10, key: ["0", "a"], shown: "0 or A" },
  { tulip: 11, key: ["-", "b"], shown: "- or B" },
  { tulip: 12, key: ["=", "c"], shown: "= or C" },
];

/**
 * @param {number} tulips
 * @param {import("../stage.js").Actions} actions
 * @param {(step: number) => void} moveFocus
 * @returns {Key[]}
 */
export function keysFor(tulips, actions, moveFocus) {
  const big = BIG_TULIP_KEYS.filter(({ tulip }) => tulip <= tulips).map(({ tulip, ...keys }) => ({
    ...keys,
    label: `Pick or unpick tulip ${tulip}`,
    run: () => actions.tapTulip(tulip),
  }));
  return [
    { key: "r", label: "Throw two dice", run: () => actions.throwDice(2) },
    { key: "o", label: "Throw one die, when allowed", run: () => actions.throwDice(1) },
    {
      key: [..."123456789"],
      shown: "1 to 9",
      label: "Pick or unpick that tulip",
      run: (key) => actions.tapTulip(Number(key)),
    },
    ...big,
    {
      key: ["arrowleft", "arrowright"],
      shown: "Arrows",
      label: "Move along the tulips",
      run: (key) => moveFocus(key === "arrowleft" ? -1 : 1),
    },
    { key: ["enter", " "], shown: "Enter or Space", label: "Pick the tulip in focus" },
    { key: "t", label: "Tuck", run: actions.tuck },
    { key: "u", label: "Clear the picks", run: actions.clear },
    { key: "h", label: "Hint, when its button is on", run: actions.hint },
  ];
}
