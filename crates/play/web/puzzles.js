// Puzzles: positions in which just one move wins.

/** @import {Card, Content} from "./activity.js" */
/** @import {Game} from "./game.js" */
/** @import {Puzzle, Report, View} from "./types.js" */
import { asRefusal, call } from "./api.js";
import { html, onClick, part } from "./dom.js";
import { parse, recall, remember } from "./storage.js";
import { explainLoss } from "./why.js";

/** @returns {number[]} */
function solved() {
  const numbers = parse(recall("puzzles"));
  return Array.isArray(numbers) ? numbers : [];
}

export class Puzzles {
  #judging = new AbortController();
  #game;
  #card;

  /** @param {Game} game @param {Card} card */
  constructor(game, card) {
    this.#game = game;
    this.#card = card;
    onClick("puzzles", () => this.#begin(Math.max(0, ...solved()) + 1));
    game.addEventListener("position", () => this.#render().catch(asRefusal));
  }

  /** @param {number} number */
  open(number) {
    /** @type {(played: {view: View, about?: any}) => Puzzle} */
    const activity = ({ view, about }) => ({ kind: "puzzle", number, opening: view.cursor, ...about });
    return this.#game.open("puzzle", { number }, { activity });
  }

  /** After the last puzzle comes the first. @param {number} number */
  async #begin(number) {
    const refusal = (await this.open(number)) && (await this.open(1));
    if (refusal) this.#game.warn(refusal.message);
  }

  async #render() {
    const { view, activity } = this.#game;
    this.#judging.abort();
    const { signal } = (this.#judging = new AbortController());
    part("puzzle-list").hidden = activity?.kind !== "puzzle";
    if (activity?.kind !== "puzzle" || !view) return;
    const { number, puzzles, choices, opening } = activity;
    const show = (/** @type {Omit<Content, "step">} */ content) => {
      this.#card.show({ step: `Puzzle ${number} of ${puzzles}`, ...content });
      this.#list(activity);
    };
    if (view.cursor <= opening) {
      return show({
        title: "Find the winning move",
        text: `There are ${choices} different moves, and one of them wins.`,
      });
    }
    /** @type {Report} */
    const { winner, judgements } = await call("analyse", { save: view.save }, signal);
    const retry = { label: "Try again", action: () => this.#game.seek(opening) };
    if (winner === null) return show({ title: "Not settled", text: "The search ran out of time.", first: retry });
    const isRight = judgements[opening] === false;
    if (isRight) remember("puzzles", JSON.stringify([...new Set([...solved(), number])]));
    if (winner === this.#game.seats.computer) {
      const why = { label: "Why?", action: () => explainLoss(this.#game) };
      const text = isRight ? "Your first move was right, but a later one loses." : "The computer has a winning reply.";
      return show({ title: "That loses", text, first: retry, second: why });
    }
    const next = number < puzzles ? { label: "Next puzzle", action: () => this.#begin(number + 1) } : undefined;
    const text = view.over ? "And you have won the game." : "It is proved to win. Play the game out, if you like.";
    show({ title: "That is the move", text, first: next ?? { label: "Finish", action: this.#card.leave } });
  }

  /** @param {Puzzle} current */
  #list(current) {
    const done = solved();
    const items = Array.from({ length: current.puzzles }, (_, i) => {
      const number = i + 1;
      const name = `Puzzle ${number}${done.includes(number) ? ", solved" : ""}`;
      const link = html("a", { href: `#puzzle-${number}`, "aria-label": name }, String(number));
      link.classList.toggle("solved", done.includes(number));
      if (number === current.number) link.setAttribute("aria-current", "true");
      return html("li", {}, link);
    });
    part("puzzle-list").replaceChildren(...items);
  }
}
