// The free-hand stroke on the board: shown as it is drawn, sent when it reaches a spot, and kept when it does not.

/** @import {Board} from "./board.js" */
/** @import {Game} from "./game.js" */
/** @import {Point, Spot} from "./types.js" */
import { pin } from "./board.js";
import { find, onClick, part, set, svg } from "./dom.js";
import { distance, path } from "./geometry.js";
import { Stroke } from "./stroke.js";
import { spotName } from "./words.js";

const CARRY_ON = "Carry on from the ring, or dismiss the line.";

export class Sketch {
  /** @type {Stroke | null} */
  #stroke = null;
  #parked = false;
  #snap = 0;
  #game;
  #board;

  /** @param {Game} game @param {Board} board */
  constructor(game, board) {
    this.#game = game;
    this.#board = board;
    game.addEventListener("position", () => this.#set(null));
    onClick("dismiss", () => this.dismiss());
  }

  /** The loose end of a stroke that was let go. */
  get handle() {
    return this.#parked && this.#stroke ? this.#stroke.head : null;
  }

  /** @param {Spot | null} from Null picks up the loose end. @param {Point} point @param {number} snap In pixels. */
  press(from, point, snap) {
    const { picture } = this.#board;
    // The picture may have been replaced by one of the same position since the spot was pressed.
    const stroke = from ? new Stroke(picture, picture.spots[from.id - 1]) : this.#stroke;
    this.#snap = snap;
    stroke?.press(point);
    this.#set(stroke);
  }

  /** @param {Point[]} points */
  extend(points) {
    const stroke = this.#stroke;
    if (!stroke || this.#parked) return;
    stroke.measure(this.#board.camera.unit, this.#board.radius, this.#snap);
    for (const point of points) stroke.moveTo(point);
    this.#set(stroke);
    if (stroke.fault) this.#game.warn(`${stroke.fault.why} Go back to undo the slip.`, stroke.fault.at);
    else this.#game.say(stroke.target ? `Let go to end at ${spotName(stroke.target)}.` : "End at a live spot.");
  }

  async release() {
    const stroke = this.#stroke;
    if (!stroke?.target) return this.park();
    const { from, target } = stroke;
    const points = stroke.points.slice(1);
    const refusal = await this.#game.play("stroke", { from: from.id, to: target.id, points });
    if (!refusal || this.#stroke !== stroke) return;
    stroke.lift();
    this.#set(stroke, true);
    this.#game.warn(refusal.message, refusal.at);
  }

  /** Lifts the pen without making a move. */
  park() {
    const stroke = this.#stroke;
    if (!stroke) return;
    stroke.lift();
    const kept = stroke.begun && distance(stroke.head, stroke.from.at) > 0;
    this.#set(kept ? stroke : null, true);
    if (stroke.fault) this.#game.warn(`${stroke.fault.why} ${kept ? CARRY_ON : ""}`.trim(), stroke.fault.at);
    else
      this.#game.say(
        kept ? `A line must end at a live spot. ${CARRY_ON}` : "Nothing was drawn. Zoom in if you need room.",
      );
  }

  dismiss() {
    if (!this.#stroke) return;
    this.#set(null);
    this.#game.say("");
  }

  /** @param {Stroke | null} stroke */
  #set(stroke, parked = false) {
    this.#stroke = stroke;
    this.#parked = parked;
    const player = `player${this.#game.view?.to_move}`;
    set(find("stroke", SVGPathElement), { class: `line latest ${player}`, d: path(stroke?.curve ?? []) });
    set(find("stray", SVGPathElement), { d: path(stroke?.stray ?? []) });
    this.#board.mark("drawing", stroke ? [stroke.from.id] : []);
    this.#board.mark("snapped", stroke?.target ? [stroke.target.id] : []);
    const handle = this.handle;
    const ring = handle ? [pin(handle, `handle ${player}`, svg("circle", { r: 11 }), svg("circle", { r: 3 }))] : [];
    find("handles", SVGGElement).replaceChildren(...ring);
    part("dismiss").hidden = !handle;
  }
}
