// The words above the board, the two seats, and the buttons that follow the state of the game.

/** @import {Game} from "./game.js" */
/** @import {Level, Player, View} from "./types.js" */
import { find, onClick, part, write } from "./dom.js";
import { opponent } from "./game.js";
import { authorName, count, deed, does, gameTitle, label, lives, playerName, sideName } from "./words.js";

/** @param {Game} game @param {View} view */
function headline({ seats, phase, computersTurn, locked }, view) {
  if (locked) return view.cursor ? `After move ${view.cursor} of ${view.moves.length}` : "The start";
  if (view.winner) return does(sideName(view.winner, view), "win");
  if (!computersTurn) return seats.computer ? "Your move" : `${playerName(view.to_move, view.save)} to move`;
  if (phase === "idle") return "The computer’s turn";
  return phase === "drawing" ? "The computer draws" : "The computer is thinking";
}

/** @param {Game} game @param {View} view */
function advice({ computersTurn, phase, locked }, { rules, over, cursor, moves, save }) {
  const goal = rules === "misere" ? "loses" : "wins";
  const last = save.moves[cursor - 1];
  if (over) return `No line can be drawn, and the last move ${goal}.`;
  if (last?.unproved) return "The computer ran out of time, so its move is unproved.";
  if (computersTurn) return phase === "idle" ? "Step through the moves, or let it move from here." : "";
  if (locked) return cursor ? `The last move ${deed(moves[cursor - 1])}.` : "";
  if (last && last.by !== "opening" && !(cursor === 1 && last.by === "computer")) {
    const reminder = rules === "misere" ? " The last move loses." : "";
    return `${authorName(cursor, save)} ${deed(moves[cursor - 1])}.${reminder}`;
  }
  const invitation =
    rules === "brussels"
      ? "Draw a line from one free tip to another."
      : "Draw a line from a spot to another, or back to itself.";
  return `${invitation} The last move ${goal}.`;
}

/** Each dialog that opens a game has a place for this, and so has the page. @param {Game["progress"]} progress */
function showProgress(progress) {
  for (const pending of document.querySelectorAll(".pending")) {
    const [text, bar] = [pending.querySelector("span"), pending.querySelector("progress")];
    const isLong = progress !== null && (progress.share > 0 || pending.closest("dialog") !== null);
    pending.toggleAttribute("hidden", !isLong);
    if (text) write(text, progress?.text ?? "");
    if (bar) bar.value = progress?.share ?? 0;
  }
}

/** Unlike `disabled`, this keeps the keyboard's focus on the button. @param {string} id @param {boolean} enabled */
export const enable = (id, enabled) => part(id).setAttribute("aria-disabled", String(!enabled));

/** @param {Game} game */
export function showStatus(game) {
  const level = find("level", HTMLSelectElement);
  onClick("undo", () => game.seek(game.undoTarget));
  onClick("redo", () => game.seek(game.redoTarget));
  onClick("give-up", () => game.abandon());
  onClick("resume", () => game.letComputerMove());
  onClick("swap", () => game.reseat(game.seats.computer && opponent(game.seats.computer), game.seats.level));
  level.addEventListener("change", () => {
    if (level.value === "none") return game.reseat(null, game.seats.level);
    game.reseat(game.seats.computer ?? opponent(game.view?.to_move ?? 1), /** @type {Level} */ (level.value));
  });

  game.addEventListener("change", () => {
    const { view, seats, message, phase } = game;
    document.body.dataset.phase = game.progress ? "waiting" : phase;
    showProgress(game.progress);
    write(part("advice"), message.text || (view ? advice(game, view) : ""));
    part("advice").classList.toggle("warning", message.warning);
    if (!view) return;
    write(part("headline"), headline(game, view));
    part("headline").className = `player${view.winner ?? view.to_move}`;
    write(part("title"), gameTitle(view.save));
    const left = view.rules === "brussels" ? count(view.lives, "free tip") : lives(view.lives);
    write(part("tally"), `${count(view.cursor, "move")} played · ${left}`);
    for (const player of /** @type {Player[]} */ ([1, 2])) {
      write(part(`name${player}`), label(sideName(player, view)));
      const moving = !view.over && view.to_move === player;
      write(
        part(`role${player}`),
        view.winner === player ? "winner" : moving ? "to move" : ["first", "second"][player - 1],
      );
      part(`seat${player}`).classList.toggle("active", moving || view.winner === player);
    }
    level.value = seats.computer ? seats.level : "none";
    part("primer").hidden = view.moves.length > 0 || view.rules === "brussels";
    write(part("goal"), view.rules === "misere" ? "loses" : "wins");
    part("swap").hidden = seats.computer === null;
    part("send").hidden = seats.computer !== null;
    part("resume").hidden = !(game.computersTurn && phase === "idle");
    enable("undo", game.undoTarget !== null);
    enable("redo", game.redoTarget !== null);
    enable("hint", !view.over && !game.computersTurn && !game.locked);
  });
}
