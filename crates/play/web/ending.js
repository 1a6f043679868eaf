// The end screen: why the game lasted as long as it did.

/** @import {Game} from "./game.js" */
/** @import {View} from "./types.js" */
import { html, part, write } from "./dom.js";
import { YOU, count, does, sideName } from "./words.js";

/** @param {string} name @param {number[]} ids @param {string} meaning */
function legendRow(name, ids, meaning) {
  const spots = [...ids].sort((a, b) => a - b).join(", ");
  const text = html("span", {}, html("b", {}, count(ids.length, name)), ` ${meaning}`);
  return html("li", { title: spots }, html("span", { class: `key ${name}`, "aria-hidden": "true" }), text);
}

/** The law of the game's length, then its numbers. @param {View} view */
function formula({ rules, spots, cursor, anatomy }) {
  if (rules === "brussels") {
    return [
      "m = 5n − 2",
      `${cursor} = 5 × ${spots} − 2`,
      `Every game from ${count(spots ?? 0, "cross", "crosses")} lasts this long, whatever is played.`,
    ];
  }
  if (!anatomy) return [];
  return [
    "m = 2n + p/4",
    `${cursor} = 2 × ${spots} + ${anatomy.pharisees.length}/4`,
    "m moves, from n spots, with p pharisees",
  ];
}

/** @param {Game} game */
export function showEnding(game) {
  game.addEventListener("position", () => {
    const { view } = game;
    part("ending").hidden = !view?.winner;
    if (!view?.winner) return;
    const winner = sideName(view.winner, view);
    write(part("result"), `${does(winner, "win")} in ${count(view.cursor, "move")}`);
    part("why").hidden = winner === YOU || view.rules === "brussels";
    const { anatomy } = view;
    const rows = anatomy && [
      legendRow(
        "survivor",
        anatomy.survivors.map((survivor) => survivor.spot),
        "with a life left",
      ),
      legendRow(
        "neighbour",
        anatomy.survivors.flatMap((survivor) => survivor.neighbours),
        "two to each survivor",
      ),
      legendRow("pharisee", anatomy.pharisees, "the other dead spots"),
    ];
    part("legend").replaceChildren(...(rows ?? []));
    const lines = formula(view);
    part("formula").hidden = lines.length === 0;
    part("formula").replaceChildren(...lines.map((line, i) => html(i < 2 ? "span" : "small", {}, line, " ")));
  });
}
