// Why a game was lost: a step at a time, from the move that lost it to the end.

/** @import {Card} from "./activity.js" */
/** @import {Analysis} from "./analysis.js" */
/** @import {Board} from "./board.js" */
/** @import {Game} from "./game.js" */
/** @import {Played, Report, View, Why} from "./types.js" */
import { onClick } from "./dom.js";
import { opponent } from "./game.js";
import { YOU, capital, does, instructions, playerName } from "./words.js";

/** A puzzle's explanation starts after the losing move, so that it does not give the answer away. @param {Game} game */
export async function explainLoss(game) {
  const puzzle = game.activity?.kind === "puzzle" ? game.activity : null;
  /** @type {(played: Played & {about?: any}) => Why} */
  const activity = ({ view, about }) => ({ kind: "why", mistake: about.mistake, first: view.cursor, puzzle });
  const refusal = await game.open("refute", { save: await game.save(), before: !puzzle }, { activity });
  if (refusal) game.warn(refusal.message);
}

/** What the nimbers say of a position, if they are known and add up. @param {Report} report @param {View} view */
function nimbers({ lands }, { rules }) {
  if (rules === "misere" || lands.some((land) => land.value === null)) return "";
  const sum = lands.reduce((total, land) => total ^ (land.value ?? 0), 0);
  if (lands.length === 1) return `The position has nimber ∗${sum}.`;
  return `The lands add up: ${lands.map((land) => `∗${land.value}`).join(" + ")} = ∗${sum}.`;
}

/** @param {Report} report @param {View} view @param {Why} why @param {Board} board */
function explain(report, view, { mistake }, board) {
  const { cursor, to_move, over, save, moves } = view;
  const mover = playerName(to_move, save);
  const values = over ? "" : nimbers(report, view);
  if (view.winner) {
    const text = `${playerName(opponent(to_move), save)} drew the last line.`;
    return { title: does(playerName(view.winner, save), "win"), text };
  }
  if (cursor + 1 === mistake) {
    const better = report.hint?.verdict === "won" ? report.hint : null;
    board.ghost("hint", better?.curve ?? []);
    const text = better ? `${capital(instructions(better, board.live()))}${better.ways > 1 ? "," : ""} wins.` : values;
    return { title: `${mover} could still win`, text };
  }
  if (report.winner === to_move) {
    const reply = values ? `The reply ${moves[cursor]} brings that to ∗0.` : `The reply ${moves[cursor]} wins.`;
    return {
      title: cursor === mistake ? "This was the losing move" : `${does(mover, "keep")} the win`,
      text: `${values} ${reply}`,
    };
  }
  if (report.winner === null) return { title: "Not settled", text: "The search ran out of time." };
  const title = cursor === 0 ? "Lost from the start" : "Every move loses";
  const reason = values ? "No move leaves it at ∗0." : "Each move has a winning reply.";
  return {
    title,
    text: `${values} ${reason} Suppose ${does(mover, "play").replace(YOU, "you").replace("The", "the")} ${moves[cursor]}.`,
  };
}

/** @param {Game} game @param {Board} board @param {Analysis} analysis @param {Card} card */
export function offerExplanations(game, board, analysis, card) {
  function render() {
    const { view, activity } = game;
    if (activity?.kind !== "why" || !view) return;
    const { puzzle } = activity;
    const leave = () => (puzzle ? game.open("puzzle", puzzle, { activity: () => puzzle }) : card.leave());
    const { report } = analysis;
    card.show({
      step: "Why?",
      ...(report ? explain(report, view, activity, board) : { title: "Working it out…", text: "" }),
      first: view.over ? { label: "Done", action: leave } : { label: "Next", action: () => game.seek(game.redoTarget) },
      second: view.cursor > activity.first ? { label: "Back", action: () => game.seek(game.undoTarget) } : undefined,
      leave,
    });
  }
  onClick("why", () => explainLoss(game));
  game.addEventListener("position", render);
  analysis.addEventListener("report", render);
}
