/** The game in words: what happened, where things stand, and what a move is. */

import { counted, does, isYou, listOf, nameOf, whose } from "../../../shared/words.js";
import { ACTIONS, aCard, COLOURS, cardName, HIDDEN, tally, titled } from "../cards/cards.js";

/** @import { GameEvent, Scene, View } from "../../../table/types.js" */

/** @type {Record<string, string>} */
export const ENDINGS = {
  crashes: "The fourth crash ends the game.",
  black: "The fourth black tulip ends the game.",
  pile: "The last card of the pile ends the game.",
};

/** "you", "Griet" @param {Scene} scene @param {number} seat */
export const whom = (scene, seat) => (isYou(scene, seat) ? "you" : nameOf(scene, seat));

/** @param {string} colour @param {number} from @param {number} to */
export function priceMove(colour, from, to) {
  if (from === 0) return `${titled(colour)} opens at ${to}.`;
  return `${titled(colour)} ${to > from ? "rises" : "falls"} from ${from} to ${to}.`;
}

/** "You lose 2 tulips. Griet loses 1 tulip." @param {Scene} scene @param {number[]} lost */
export function losses(scene, lost) {
  const each = lost.map(
    (count, seat) => count > 0 && `${does(scene, seat, "lose")} ${counted(count, "tulip")}.`,
  );
  return each.filter(Boolean).join(" ");
}

/** @param {Scene} scene @param {{seat: number, colour: string}[]} sides */
const swapped = (scene, sides) =>
  sides.map(({ seat, colour }) => whose(scene, seat, colour, "your")).join(" for ");

/** @type {Record<string, (event: GameEvent, scene: Scene) => string>} */
const TELLINGS = {
  planted: ({ seat, card }, scene) => `${does(scene, seat, "start")} with ${aCard(card)}.`,
  played({ seat, card, taken_from, idle }, scene) {
    const deed =
      taken_from === null
        ? `${does(scene, seat, "play")} ${aCard(card)}`
        : `${does(scene, seat, "get")} ${aCard(card)} from ${whom(scene, taken_from)}, played at once`;
    return idle ? `${deed}. It can have no effect.` : `${deed}.`;
  },
  price_moved: ({ colour, from, to }) => priceMove(colour, from, to),
  crashed: ({ colour, lost }, scene) => `${titled(colour)} crashes! ${losses(scene, lost)}`,
  swapped: ({ seat, sides }, scene) => `${does(scene, seat, "swap")} ${swapped(scene, sides)}.`,
  taking: ({ seat, victim }, scene) =>
    `${does(scene, seat, "take")} a card from ${whose(scene, victim, "hand", "your")}.`,
  game_ended: ({ ended }) => `${ENDINGS[ended]}`,
};

/** @param {GameEvent} event @param {Scene} scene */
export const tell = (event, scene) => TELLINGS[event.type]?.(event, scene) ?? null;

/** @param {string} move @param {Scene} scene */
export function describeMove(move, scene) {
  const [verb = "", first = "", given = "", second = "", received = ""] = move.split(" ");
  if (verb === "play") return `Play ${aCard(first)}`;
  if (verb === "take") return `Take a card from ${whom(scene, Number(first))}`;
  if (verb !== "swap") return `${titled(verb)} ${first}`;
  const sides = [
    { seat: Number(first), colour: given },
    { seat: Number(second), colour: received },
  ];
  return `Swap ${swapped(scene, sides)}`;
}

/** "2 red, 1 black and 1 Draw" @param {string[]} cards */
export function heap(cards) {
  const kinds = tally(cards).map(
    ({ card, count }) => `${count} ${ACTIONS.includes(card) ? titled(card) : card}`,
  );
  return listOf(kinds) || "nothing";
}

/** @param {string[]} hand */
export const handInWords = (hand) =>
  hand.includes(HIDDEN) ? counted(hand.length, "card") : listOf(hand.map(cardName)) || "no cards";

/** @param {number} price */
export const nearCrash = (price) => price === 1;

/** "Red 1, one step from a crash" @param {string} colour @param {number} price */
export const priceInWords = (colour, price) =>
  `${titled(colour)} ${price}${nearCrash(price) ? ", one step from a crash" : ""}`;

/** @param {View} state @param {number} seat */
export const gardenInWords = (state, seat) =>
  `${heap(state.gardens[seat])}, worth ${state.garden_scores[seat]}. Holds ${handInWords(state.hands[seat])}.`;

/** @param {Scene} scene */
export function position(scene) {
  const { state } = scene;
  const { crashes, blacks } = state.ends_at;
  return [
    state.turn === null ? ENDINGS[state.ended] : `${whose(scene, state.turn, "turn")}.`,
    `Prices: ${COLOURS.map((colour) => priceInWords(colour, state.prices[colour])).join("; ")}.`,
    ...scene.seats.map((_, seat) => `${whose(scene, seat, "garden")}: ${gardenInWords(state, seat)}`),
    state.seat !== null && `${whose(scene, state.seat, "score")} with the hand: ${state.scores[state.seat]}.`,
    `Crashes: ${state.crashes} of ${crashes}. Black tulips: ${state.blacks} of ${blacks}.`,
    `Pile: ${counted(state.pile, "card")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
