// The hint: a move that is shown, said in full, and picked, so that one press plays it.

/** @import {Analysis} from "./analysis.js" */
/** @import {Board} from "./board.js" */
/** @import {Game} from "./game.js" */
/** @import {Picker} from "./picker.js" */
import { onClick } from "./dom.js";
import { instructions } from "./words.js";

const VERDICTS = {
  won: "It is proved to win.",
  lost: "No move wins, but this is the hardest to answer.",
  unproved: "It is unproved. Ask again for a longer search.",
  casual: "It is legal, but was not searched.",
};

/** @param {Game} game @param {Board} board @param {Analysis} analysis @param {Picker} picker */
export function offerHints(game, board, analysis, picker) {
  let [waiting, asked] = [false, false];

  function show() {
    const hint = waiting && analysis.report?.hint;
    waiting = false;
    if (!hint) return;
    board.ghost("hint", hint.curve);
    picker.offer(hint);
    game.say(`Try ${instructions(hint, board.live())}. ${VERDICTS[hint.verdict]}`);
  }

  onClick("hint", () => {
    game.hurry();
    if (!game.canMove || waiting) return;
    const again = asked;
    waiting = asked = true;
    const hint = analysis.report?.hint;
    if (hint && !(again && hint.verdict === "unproved")) return show();
    game.say("Looking for a move…");
    if (again) analysis.tryLonger();
    else analysis.want();
  });
  analysis.addEventListener("report", show);
  game.addEventListener("position", () => {
    waiting = asked = false;
    board.ghost("hint", []);
  });
}
