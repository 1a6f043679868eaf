// What the solver knows of the position. It is asked only while the analysis is open, for a hint, or to explain a loss.
//
// Event: "report" when its answer has come.

/** @import {Board} from "./board.js" */
/** @import {Game} from "./game.js" */
/** @import {Land, Report, View} from "./types.js" */
import { asRefusal, call } from "./api.js";
import { html, onClick, part, write } from "./dom.js";
import { labelLands, landLabel, tint, tintLands } from "./lands.js";
import { showMoves } from "./moves.js";
import { does, label, playerName, sideName } from "./words.js";

/** Each further try at one position gets this many times as long. */
const LONGER = 3;

/** @param {Land[]} lands @param {View} view */
function explainLands(lands, view) {
  if (view.rules === "misere") return "Each number is the misère Grundy value of that land alone. They do not add up.";
  if (lands.some((land) => land.value === null)) return "A question mark is a nimber that is unknown in the time.";
  const sum = lands.reduce((total, land) => total ^ (land.value ?? 0), 0);
  return `The nim-sum is ∗${sum}. The player to move wins unless it is ∗0.`;
}

/** @param {Report} report */
const isComplete = ({ winner, lengths, lands, judgements }) =>
  winner !== null &&
  lengths.every((length) => length.certain) &&
  lands.every((land) => land.value !== null) &&
  !judgements.includes(null);

/** @param {Report} report @param {View} view */
function fillPanel({ winner, lengths, lands }, view) {
  write(
    part("verdict"),
    winner
      ? `${does(sideName(winner, view), "win")}${view.over ? "." : " with best play."}`
      : "Who wins is unknown: the search ran out of time.",
  );
  write(part("certainty"), winner ? "exact" : "unknown");
  part("lengths-part").hidden = view.over || lengths.length === 0;
  part("lengths").replaceChildren(
    ...lengths.map(({ moves, winner, certain }) => {
      const classes = `player${winner}${certain ? "" : " undecided"}`;
      const name = label(playerName(winner, view.save));
      return html("li", { class: classes }, html("b", {}, `${moves}${certain ? "" : "?"}`), " ", name);
    }),
  );
  part("undecided").hidden = lengths.every((length) => length.certain);
  part("lands-part").hidden = lands.length === 0;
  part("land-list").replaceChildren(
    ...lands.map((land, i) => {
      const name = html("b", { class: tint(i) }, landLabel(land, i, view));
      return html("li", {}, name, " ", html("code", { title: land.position }, land.position));
    }),
  );
  write(part("land-note"), explainLands(lands, view));
}

export class Analysis extends EventTarget {
  /** Of the position on the board. @type {Report | null} */
  report = null;
  #open = false;
  /** Whether something besides the panel waits for a report. */
  #wanted = false;
  #patience = 1;
  /** The request for this position, even once it is answered. @type {AbortController | null} */
  #request = null;
  #game;
  #board;

  /** @param {Game} game @param {Board} board */
  constructor(game, board) {
    super();
    this.#game = game;
    this.#board = board;
    onClick("analyse", () => this.toggle(!this.#open));
    onClick("longer", () => this.tryLonger());
    game.addEventListener("position", () => {
      [this.#patience, this.#wanted] = [1, game.locked];
      this.#forget();
    });
    game.addEventListener("change", () => this.#ask());
    board.camera.addEventListener("change", () => game.view && labelLands(this.#shown?.lands ?? [], game.view, board));
  }

  /** @param {boolean} open */
  toggle(open) {
    this.#open = open;
    part("analyse").setAttribute("aria-pressed", String(open));
    part("analysis").hidden = !open;
    this.#render();
    this.#ask();
  }

  /** Has a report made, even if the panel is closed. */
  want() {
    this.#wanted = true;
    this.#ask();
  }

  /** The solver keeps what it has proved, so another try goes on from where the last one stopped. */
  tryLonger() {
    this.#patience = Math.min(this.#patience * LONGER, LONGER ** 3);
    this.#forget();
    this.want();
  }

  get #shown() {
    return this.#open || this.#game.locked ? this.report : null;
  }

  #forget() {
    this.#request?.abort();
    this.#request = this.report = null;
    this.#render();
  }

  /** Waits for the game to be idle, so that it never takes time from the computer's move. */
  async #ask() {
    if (this.#game.phase !== "idle" || this.#request || !(this.#open || this.#wanted)) return;
    const { signal } = (this.#request = new AbortController());
    try {
      this.report = await call("analyse", { save: await this.#game.save(), patience: this.#patience }, signal);
      this.#render();
    } catch (error) {
      const refusal = asRefusal(error);
      if (!refusal) return;
      write(part("verdict"), refusal.message);
      part("longer").hidden = false;
      this.#game.warn(refusal.message);
    }
    this.dispatchEvent(new Event("report"));
  }

  #render() {
    const [{ view }, report] = [this.#game, this.#shown];
    if (!view) return;
    this.#board.element.classList.toggle("analysed", this.#open);
    tintLands(report?.lands ?? []);
    labelLands(report?.lands ?? [], view, this.#board);
    showMoves(this.#game, report?.judgements ?? []);
    part("analysis").setAttribute("aria-busy", String(!report));
    part("longer").hidden = !report || isComplete(report);
    if (report) return fillPanel(report, view);
    write(part("verdict"), "Working it out…");
    write(part("certainty"), "");
  }
}
