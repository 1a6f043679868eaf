// The card of a lesson, a puzzle or an explanation. Its buttons keep their places from one step to the next, and the
// one that leaves stands apart, so that a double tap cannot end what its first tap began.

/** @import {Game} from "./game.js" */
/** @import {Keeper} from "./keeper.js" */
import { onClick, part, write } from "./dom.js";

/**
 * @typedef {{label: string, action: () => unknown}} Action
 * @typedef {{step: string, title: string, text: string, first?: Action, second?: Action, leave?: () => unknown}} Content
 */

const LEAVE = { lesson: "Leave the tutorial", puzzle: "Leave the puzzles", why: "Close the explanation" };

export class Card {
  /** @type {Content | null} */
  #content = null;

  /** @param {Game} game @param {Keeper} keeper */
  constructor(game, keeper) {
    this.leave = () => keeper.resume();
    onClick("activity-leave", () => (this.#content?.leave ?? this.leave)());
    for (const name of /** @type {const} */ (["first", "second"])) {
      // The second tap of a double tap was meant for the step before.
      part(`activity-${name}`).addEventListener("click", (event) => {
        if (event.detail < 2 || game.locked) this.#content?.[name]?.action();
      });
    }
    game.addEventListener("open", () => {
      const kind = game.activity?.kind;
      part("activity").hidden = !kind;
      document.body.dataset.activity = kind ?? "none";
      if (kind) part("activity-leave").setAttribute("aria-label", LEAVE[kind]);
    });
  }

  /** @param {Content} content */
  show(content) {
    this.#content = content;
    for (const name of /** @type {const} */ (["step", "title", "text"])) write(part(`activity-${name}`), content[name]);
    for (const name of /** @type {const} */ (["first", "second"])) {
      part(`activity-${name}`).hidden = !content[name];
      write(part(`activity-${name}`), content[name]?.label ?? "");
    }
  }
}
