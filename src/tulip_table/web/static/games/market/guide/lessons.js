/** What the guide says in the first game. The deal is real, so each lesson waits for its moment. */

import { t } from "../../../shared/messages.js";
import { nameOf } from "../../../shared/words.js";
import { ACTIONS, COLOURS } from "../cards/cards.js";
import { aCard, cardName, colourName, ownedTulip } from "../cards/names.js";
import { nearCrash } from "../telling/position.js";
import { recentCrash } from "../telling/recent.js";

/** @import { Scene } from "../../../table/types.js" */
/** @import { Moment } from "../types.js" */

/** @typedef {{text: string, light?: "gardens" | "prices" | "endings" | "hand"}} Lesson */

/** @type {Lesson[]} */
export const TOUR = [
  {
    light: "gardens",
    text: t("Welcome! The richest garden wins. Yours is the top one, and the big number is its worth."),
  },
  {
    light: "prices",
    text: t("A tulip is worth its colour’s price, on the tile above it. Each one played lowers that price."),
  },
  {
    light: "hand",
    text: t("On your turn you play one card. Pick any card to see what it would do: nothing happens yet."),
  },
];

/** @type {Record<string, Lesson>} */
const CARD_LESSONS = {
  black: {
    light: "endings",
    text: t("A black tulip is always worth 3, and never crashes. The fourth one played ends the game."),
  },
  exchange: {
    light: "gardens",
    text: t("An Exchange swaps two tulips. Pick a cheap one of yours, then a dear one of your rival’s."),
  },
  variation: {
    light: "prices",
    text: t("A Variation moves one price by one. Raise a colour that you grow, or lower your rival’s."),
  },
  draw: {
    text: t("A Draw takes a random card from a rival and plays it in your garden: two cards in one turn."),
  },
};

/** What the picked card teaches. @param {Moment} moment @returns {Lesson | undefined} */
export function lessonOnChoice({ scene, choice: { card, preview } }) {
  if (!card) return undefined;
  if (preview?.ends)
    return {
      light: "endings",
      text: t("This ends the game at once. Play it only if you think you are ahead."),
    };
  if (preview?.crash)
    return {
      light: "gardens",
      text: t("A crash! Every {tulip} would leave every garden. Who would lose more?", {
        tulip: cardName(preview.crash),
      }),
    };
  if (preview?.idle)
    return { text: t("This action has nothing to work on now. You may still play it, for 1 point.") };
  if (!COLOURS.includes(card)) return CARD_LESSONS[card];
  if (scene.state.prices[card] === 0)
    return {
      light: "prices",
      text: t("Nobody grows {colour} now, so yours opens it at 5, the top price.", {
        colour: colourName(card),
      }),
    };
  return {
    text: t(
      "Your garden gains a tulip, but every {tulip} gets cheaper. The tags show who gains. Press Play, or try another.",
      { tulip: ownedTulip(card) },
    ),
  };
}

/**
 * Each is taught once, on the first turn that it fits.
 * @type {((scene: Scene) => Lesson | false | undefined)[]}
 */
export const TURN_LESSONS = [
  (scene) => {
    const colour = COLOURS.find((each) => recentCrash(scene, each));
    return (
      colour !== undefined && {
        light: "gardens",
        text: t(
          "{Colour} fell to 0 and crashed, so it left every garden. Cards in a hand are safe, and can open it again at 5.",
          { colour: colourName(colour) },
        ),
      }
    );
  },
  ({ state }) => {
    const colour = COLOURS.find((each) => nearCrash(state.prices[each]));
    return (
      colour !== undefined && {
        light: "prices",
        text: t(
          "See the warning on {colour}? One more step down and it crashes, sweeping it from every garden.",
          { colour: colourName(colour) },
        ),
      }
    );
  },
  () => ({
    light: "hand",
    text: t(
      "You drew back up to four cards. Your hand counts at the end too, so a dear tulip can be worth keeping.",
    ),
  }),
  (scene) => ({
    light: "gardens",
    text: t(
      "Playing a colour that {rival} grows more of costs your rival more than you. Compare the tags as you pick.",
      { rival: nameOf(scene, 1) },
    ),
  }),
  () => ({
    light: "endings",
    text: t(
      "Three things end the game: the fourth crash, the fourth black tulip, or the last card of the pile.",
    ),
  }),
  ...[...ACTIONS, "black"].map(
    (card) =>
      (/** @type {Scene} */ { state }) =>
        state.hands[0].includes(card) &&
        /** @type {Lesson} */ ({
          light: "hand",
          text: t("You hold {card}. Pick it to see how it works. Back undoes a pick.", { card: aCard(card) }),
        }),
  ),
  () => ({
    text: t("Not sure? Hint lights the card that the best merchant in town would play, and says why."),
  }),
];

/** @type {Lesson} */
export const ON_YOUR_OWN = {
  text: t("You know enough to trade alone. Keep an eye on the endings, and finish ahead."),
};

/** @type {Lesson} */
export const THE_END = {
  text: t("Hands join their gardens, and the highest count wins. That is the whole game!"),
};
