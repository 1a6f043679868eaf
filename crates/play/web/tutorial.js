// The two-spot game as a lesson: first alone, to learn the rules, then against perfect play from the winning side.
// Each step is read off the position, so undo and unexpected moves need no care.

/** @import {Card} from "./activity.js" */
/** @import {Board} from "./board.js" */
/** @import {Game} from "./game.js" */
/** @import {Lesson, Point, View} from "./types.js" */
import { asRefusal, call } from "./api.js";
import { onClick } from "./dom.js";
import { PAPER, length, meeting, mix } from "./geometry.js";

/** @typedef {{number: number, title: string, text: string, guide?: number[], next?: string}} Step */

const STEPS = 5;
const GUIDE_LENGTH = 650;

/** @param {View} view @returns {Step} */
function rulesStep({ cursor, over, picture }) {
  const roomy = picture.spots.find((spot) => spot.lives > 1);
  const dead = picture.spots.find((spot) => spot.lives === 0);
  if (cursor === 0) {
    const text = "Press on one spot and draw a line to the other, in any shape. Or tap one and then the other.";
    return { number: 1, title: "Join two spots", text, guide: [1, 2] };
  }
  if (cursor === 1 && roomy) {
    const text = `Each line sprouts a spot. Leaves are lives: a line takes one from each end. Draw a loop from spot ${roomy.id} to itself.`;
    return { number: 2, title: "Draw a loop", text, guide: [roomy.id, roomy.id] };
  }
  if (!over) {
    const death = dead ? `Spot ${dead.id} has three lines, so it is dead.` : "A spot with three lines is dead.";
    const text = `${death} Lines never cross, so they wall spots off. Draw on until no line is left.`;
    return { number: 3, title: "Run out of moves", text };
  }
  const text = `Two spots last four moves or five. You took ${cursor}, so Player ${2 - (cursor % 2)} won.`;
  return { number: 4, title: "The last move wins", text, next: "Play the computer" };
}

/** @param {View} view @returns {Step} */
function duelStep({ winner }) {
  if (winner === 2) {
    const text = "You beat perfect play. Every game of Sprouts is this same fight, over one move more or less.";
    return { number: 5, title: "Well played", text, next: "Finish" };
  }
  if (winner === 1) {
    const text = "It found a fifth move. You need two live spots with a wall between them. Hint shows how.";
    return { number: 5, title: "Not this time", text, next: "Try again" };
  }
  const text =
    "You go second, so the game must end after four moves. Wall live spots off from each other. Hint shows how.";
  return { number: 5, title: "Win a game", text };
}

/** The engine's loops are tight for a first try with a finger, so one grows if it has room. @param {Point[]} loop @param {View} view */
function enlarge(loop, { picture }) {
  const large = loop.map((point) => mix(loop[0], point, GUIDE_LENGTH / length(loop)));
  const inner = large.slice(1, -1);
  const crosses = (/** @type {Point[]} */ line) =>
    inner.some((a, i) => i && line.some((c, k) => k && meeting(inner[i - 1], a, line[k - 1], c)));
  const fits = large.flat().every((coordinate) => coordinate > 20 && coordinate < PAPER - 20);
  return fits && !picture.lines.some((line) => crosses(line.points)) ? large : loop;
}

/** @param {Game} game @param {Board} board @param {Card} card */
export function offerTutorial(game, board, card) {
  /** @param {Lesson["lesson"]} lesson */
  async function begin(lesson) {
    const refusal = await game.open(
      "new",
      { rules: "normal", spots: 2 },
      {
        seat: () => ({ computer: lesson === "duel" ? 1 : null, level: "perfect" }),
        activity: () => ({ kind: "lesson", lesson }),
      },
    );
    if (refusal) game.warn(refusal.message);
  }

  /** @param {View} view @param {number[]} ends */
  async function guide(view, ends) {
    const { curve } = await call("preview", { save: view.save, pick: { ends, way: 0, enclosed: [] } });
    if (game.view?.save.drawing !== view.save.drawing) return;
    board.ghost("guide", ends[0] === ends[1] ? enlarge(curve, view) : curve);
  }

  onClick("learn", () => begin("rules"));
  game.addEventListener("save", () => {
    const { view, activity } = game;
    board.ghost("guide", []);
    if (activity?.kind !== "lesson" || !view) return;
    const { number, title, text, next, guide: ends } = (activity.lesson === "rules" ? rulesStep : duelStep)(view);
    const action = activity.lesson === "duel" && view.winner === 2 ? card.leave : () => begin("duel");
    card.show({ step: `Step ${number} of ${STEPS}`, title, text, first: next ? { label: next, action } : undefined });
    if (ends) guide(view, ends).catch(asRefusal);
  });
}
