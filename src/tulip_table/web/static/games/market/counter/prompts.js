/** What the table says to a player who is making a choice. */

import { nameOf, whose } from "../../../shared/words.js";
import { aCard, COLOURS, titled } from "../cards/cards.js";
import { thisTurn } from "../telling/recent.js";
import { describeMove, ENDINGS, priceMove, tell, whom } from "../telling/words.js";

/** @import { Scene } from "../../../table/types.js" */
/** @import { Choice, Moment, Preview } from "../types.js" */

/** @param {Choice} choice */
function nextStep({ card, picked: [first] }) {
  if (card === "draw") return "Pick a merchant to take a card from.";
  if (card === "variation") return first ? `Raise or lower ${first.split(" ")[1]}?` : "Pick a price to move.";
  return first ? "Now pick a tulip in another garden." : "Pick a tulip in any garden to swap.";
}

/** @param {Scene} scene @param {Choice} choice @param {Preview} preview */
function effect(scene, { card, followUp }, { prices, idle, crash }) {
  const { state } = scene;
  const moved = COLOURS.find((colour) => prices[colour] !== state.prices[colour]);
  if (moved)
    return `${priceMove(moved, state.prices[moved], prices[moved] ?? 0)}${crash ? " It\u00a0crashes!" : ""}`;
  if (followUp) return `${describeMove(followUp, scene)}${card === "draw" ? " and play it at once" : ""}.`;
  const worth = state.worth[card ?? ""];
  if (idle) return `This ${titled(card ?? "")} can have no effect now. It is still worth ${worth}.`;
  return `A black tulip is worth ${worth} and moves no price.`;
}

/** @param {Scene} scene @param {Choice} choice */
function promptToMove(scene, choice) {
  const { card, forced, moves, preview, picked } = choice;
  if (!card) return `${whose(scene, scene.state.turn ?? 0, "turn")}. Pick a card.`;
  if (moves && preview)
    return `${effect(scene, choice, preview)} ${ENDINGS[preview.ends ?? ""] ?? ""}`.trim();
  const duty = forced && picked.length === 0 ? `You took ${aCard(card)} and must use it. ` : "";
  return duty + nextStep(choice);
}

/** The line beside the hand. @param {Moment} moment */
export function promptOf({ scene, choice, awaited }) {
  const { state } = scene;
  if (awaited !== null) return `Pass the device to ${nameOf(scene, awaited)}. Everyone else, look away.`;
  if (scene.live) return promptToMove(scene, choice);
  if (state.turn === null) return `${ENDINGS[state.ended]}`;
  if (scene.status === "abandoned") return "This game was given up.";
  const news = thisTurn(scene).flatMap((event) => tell(event, scene) ?? []);
  return news.slice(-2).join(" ") || `${whose(scene, state.turn, "turn")}.`;
}

/** The scores that a whole choice leads to, which the eye reads off the gardens. @param {Scene} scene @param {Choice} choice */
export function scoresForeseen(scene, { moves, preview }) {
  if (!moves || !preview) return "";
  const { garden_scores, scores, turn } = scene.state;
  /** @param {number} from @param {number | undefined} to */
  const change = (from, to) => (from === to ? `stays ${from}` : `${from} to ${to}`);
  const gardens = preview.garden_scores.map(
    (to, seat) => `${whom(scene, seat)} ${change(garden_scores[seat], to)}`,
  );
  const own = turn ?? 0;
  return `Gardens: ${gardens.join(", ")}. Your score with the hand: ${change(scores[own] ?? 0, preview.scores[own])}.`;
}
