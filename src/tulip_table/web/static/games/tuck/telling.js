/** The game in words, for the log and for screen readers. */

import { does, listOf, nameOf, whose } from "../../shared/words.js";
import { givenUp, numbersIn, sum } from "./moment.js";

/** @import { GameEvent, Scene } from "../../table/types.js" */

const CHOICE_OF_DICE = "One die or two may be thrown.";

/** @param {number[]} dice */
const throwInWords = (dice) =>
  dice.length > 1 ? `${listOf(dice)}, making ${sum(dice)}` : `${dice[0]} with one die`;

/** "Ada 12, Fizz 7" @param {Scene} scene @param {number[]} scores */
const bySeat = (scene, scores) => scores.map((score, seat) => `${nameOf(scene, seat)} ${score}`).join(", ");

/** @param {Scene} scene @param {number[]} winners @param {number[]} scores */
function outcome(scene, winners, scores) {
  const [first = 0] = winners;
  if (scores.length === 1) return `The game is over, with a score of ${scores[0]}.`;
  if (winners.length === 1) return `${does(scene, first, "win")} with ${scores[first]}.`;
  return `A tie: ${listOf(winners.map((seat) => nameOf(scene, seat)))} share the win with ${scores[first]}.`;
}

/** @param {GameEvent} event @param {Scene} scene */
export function tell(event, scene) {
  switch (event.type) {
    case "thrown":
      return `${does(scene, event.seat, "throw")} ${throwInWords(event.dice)}.`;
    case "tucked":
      return `${does(scene, event.seat, "tuck")} ${listOf(event.tulips)}.`;
    case "turn_ended":
      if (event.shut) return `${does(scene, event.seat, "shut")} the box!`;
      return `No tulips fit. ${does(scene, event.seat, "score")} ${event.score}, with ${listOf(event.open)} open.`;
    case "round_ended":
      return `Round ${event.round} is over. Totals: ${bySeat(scene, event.totals)}.`;
    case "game_ended":
      return outcome(scene, event.winners, event.scores);
    default:
      return null;
  }
}

/** @param {string} move */
export function describeMove(move) {
  if (move.startsWith("tuck")) return `Tuck ${listOf(numbersIn(move))}`;
  return move === "throw 1" ? "Throw one die" : "Throw two dice";
}

/** @param {Scene} scene @param {number} seat @param {number[]} open */
export function boxInWords(scene, seat, open) {
  const box = whose(scene, seat, "box");
  return open.length ? `${box} has ${listOf(open)} open, worth ${sum(open)}.` : `${box} is shut.`;
}

/** @param {number | null} toBeat */
function goalInWords(toBeat) {
  if (toBeat === null) return "";
  if (toBeat > 0) return `The score to beat is ${toBeat}.`;
  return toBeat === 0 ? "Only a shut box ties the lead." : `Already ${-toBeat} behind the lead.`;
}

/** @param {Scene} scene */
function standings(scene) {
  const { state } = scene;
  if (state.limit)
    return `Round ${state.round} of a match to ${state.limit}. Totals: ${bySeat(scene, state.scores)}.`;
  const finished = scene.seats.flatMap(({ name }, seat) =>
    state.rounds[0][seat] === null ? [] : `${name} ${state.scores[seat]}`,
  );
  return finished.length ? `Scores: ${finished.join(", ")}.` : "";
}

/** @param {Scene} scene @param {number[]} picks @param {boolean} withSums */
function choiceInWords({ state }, picks, withSums) {
  if (state.phase !== "tuck") return state.legal.length > 1 ? CHOICE_OF_DICE : "";
  const sets = state.legal.map((move) => numbersIn(move).join(" + "));
  return [
    `The throw is ${throwInWords(state.dice)}.`,
    withSums && sets.length > 0 && `Sets that fit: ${sets.join("; ")}.`,
    picks.length > 0 && `Picked: ${listOf(picks)}.`,
  ];
}

/** @param {Scene} scene @param {number[]} picks @param {boolean} withSums Whether to name the sets that fit. */
export function position(scene, picks, withSums) {
  const { state } = scene;
  if (state.turn === null) return `${outcome(scene, state.winners, state.scores)} ${standings(scene)}`;
  const box = boxInWords(scene, state.turn, state.open);
  const sentences = givenUp(scene)
    ? ["The game was given up.", box]
    : [
        `${whose(scene, state.turn, "turn")}.`,
        box,
        choiceInWords(scene, picks, withSums),
        goalInWords(state.to_beat),
      ];
  return [...sentences.flat(), standings(scene)].filter(Boolean).join(" ");
}

/** What the player is asked next, where no event says so. @param {Scene} scene @param {boolean} newTurn */
export function cue(scene, newTurn) {
  const { turn, to_beat, phase, legal } = scene.state;
  if (newTurn && turn !== null) return `${whose(scene, turn, "turn")}. ${goalInWords(to_beat)}`.trim();
  return phase === "throw" && legal.length > 1 ? CHOICE_OF_DICE : "";
}
