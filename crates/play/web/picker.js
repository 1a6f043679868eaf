// A move without drawing: two spots, then the side and what to enclose, shown as a ghost until it is confirmed.

/** @import {Board} from "./board.js" */
/** @import {Game} from "./game.js" */
/** @import {Boundary, Hint, Pick, Point, Spot} from "./types.js" */
import { asRefusal, call } from "./api.js";
import { html, onClick, part, write } from "./dom.js";
import { distance, foot } from "./geometry.js";
import { boundarySpots, capital, spotName, whyDead, whyNoLoop } from "./words.js";

/** How near, in pixels, a tap must be to the ghost to confirm it. */
const GHOST_REACH = 16;

export class Picker {
  /** @type {Spot[]} */
  #ends = [];
  /** For each side, the boundaries that the line can enclose. @type {Boundary[][]} */
  #ways = [];
  #side = 0;
  /** @type {Set<number>} */
  #enclosed = new Set();
  /** @type {Point[]} */
  #curve = [];
  #request = new AbortController();
  /** A move is confirmed only once it has been shown. */
  #previewed = Promise.resolve();
  #game;
  #board;

  /** @param {Game} game @param {Board} board */
  constructor(game, board) {
    this.#game = game;
    this.#board = board;
    game.addEventListener("position", () => this.#reset());
    onClick("confirm", () => this.confirm());
    onClick("cancel", () => this.cancel());
    part("boundaries").addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.confirm();
    });
    onClick("side", () => {
      this.#choose(this.#side + 1, []);
      this.#previewed = this.#preview();
    });
  }

  /** A tap means the ghost or a spot, whichever is nearer. @param {Spot | null} spot @param {Point} point */
  tap(spot, point) {
    const { unit } = this.#board.camera;
    const gaps = this.#curve.slice(1).map((p, i) => distance(foot(point, this.#curve[i], p), point) / unit);
    const toRim = spot ? distance(spot.at, point) / unit - this.#board.radius : Infinity;
    if (Math.min(...gaps) < Math.min(GHOST_REACH, toRim)) this.confirm();
    else if (spot) this.pick(spot);
    else this.cancel();
  }

  /** Whether a spot has been ticked. @param {Spot} spot */
  encloses(spot) {
    return this.#others().some((other) => this.#enclosed.has(other.name) && other.spots.includes(spot.id));
  }

  /** @param {Spot} spot */
  async pick(spot) {
    if (!this.#game.canMove) return;
    const boundary = this.#others().find((other) => other.spots.includes(spot.id));
    if (boundary) return this.#toggle(boundary);
    if (!spot.lives) return this.#game.warn(whyDead(spot), spot.at);
    if (this.#ends.length !== 1) {
      this.#reset();
      this.#setEnds([spot]);
      const loop = spot.lives > 1 ? ", or the same one for a loop" : "";
      return this.#game.say(`From ${spotName(spot)}: pick the other end${loop}.`);
    }
    const [from] = this.#ends;
    if (from.id === spot.id && spot.lives < 2) return this.#game.warn(whyNoLoop(spot), spot.at);
    if (await this.#join(from, spot, 0, [])) this.#previewed = this.#preview();
  }

  /** Has a hint's move picked, so that one press plays it. @param {Hint} hint */
  async offer({ pick, curve }) {
    this.#reset();
    const [from, to] = pick.ends.map((id) => this.#board.picture.spots[id - 1]);
    if (await this.#join(from, to, pick.way, pick.enclosed)) this.#curve = curve;
  }

  async confirm() {
    await this.#previewed;
    if (this.#ways.length === 0 || !this.#game.canMove) return;
    const refusal = await this.#game.play("move", { pick: this.#pick() });
    if (refusal) this.#game.warn(refusal.message, refusal.at);
  }

  cancel() {
    if (this.#ends.length === 0) return;
    this.#reset();
    this.#game.say("");
  }

  /**
   * @param {Spot} from @param {Spot} to @param {number} side @param {number[]} enclosed
   * @returns {Promise<boolean>} Whether they can be joined.
   */
  async #join(from, to, side, enclosed) {
    this.#setEnds([from, to]);
    const signal = this.#restart();
    try {
      this.#ways = (await call("ways", { save: await this.#game.save(), ends: [from.id, to.id] }, signal)).ways;
    } catch (error) {
      const refusal = asRefusal(error);
      if (!refusal) return false;
      this.#setEnds([from]);
      this.#game.warn(refusal.message, refusal.at ?? to.at);
      return false;
    }
    const isLoop = from.id === to.id;
    write(part("picker-title"), isLoop ? `A loop at ${spotName(to)}` : `${capital(spotName(from))} to ${spotName(to)}`);
    part("picker").hidden = false;
    this.#choose(side, enclosed);
    part("confirm").focus({ preventScroll: true });
    return true;
  }

  #others() {
    return this.#ways[this.#side] ?? [];
  }

  /** @returns {Pick} */
  #pick() {
    return { ends: this.#ends.map((spot) => spot.id), way: this.#side, enclosed: [...this.#enclosed] };
  }

  /** @param {number} side @param {number[]} enclosed */
  #choose(side, enclosed) {
    this.#side = side % this.#ways.length;
    this.#enclosed = new Set(enclosed);
    part("side").hidden = this.#ways.length < 2;
    write(part("side"), `Side ${this.#side + 1} of ${this.#ways.length}`);
    part("enclose").hidden = this.#others().length === 0;
    part("boundaries").replaceChildren(...this.#others().map((boundary) => this.#checkbox(boundary)));
    this.#showTicks();
  }

  /** @param {Boundary} boundary */
  #checkbox(boundary) {
    const box = html("input", { type: "checkbox", value: boundary.name });
    box.addEventListener("change", () => this.#toggle(boundary));
    const live = this.#board.live();
    const ids = boundarySpots(boundary, live);
    const noun = `${boundary.live ? live[0].kind : "dead spot"}${ids.length > 1 ? "s" : ""}`;
    const label = `${capital(noun)} ${ids.slice(0, 4).join(", ")}${ids.length > 4 ? "…" : ""}`;
    return html("label", { class: "chip" }, box, label);
  }

  /** @param {Boundary} boundary */
  #toggle({ name }) {
    if (!this.#enclosed.delete(name)) this.#enclosed.add(name);
    this.#showTicks();
    this.#previewed = this.#preview();
  }

  #showTicks() {
    for (const box of part("boundaries").querySelectorAll("input")) box.checked = this.#enclosed.has(Number(box.value));
    const enclosed = this.#others().filter((other) => this.#enclosed.has(other.name));
    this.#board.mark(
      "enclosed",
      enclosed.flatMap((other) => other.spots),
    );
  }

  async #preview() {
    const advice = this.#others().length ? "Pick what to enclose, then confirm" : "Confirm";
    this.#game.say(`${advice} the dotted line.`);
    const [signal, pick] = [this.#restart(), this.#pick()];
    try {
      this.#showCurve((await call("preview", { save: await this.#game.save(), pick }, signal)).curve);
    } catch (error) {
      const refusal = asRefusal(error);
      if (!refusal) return;
      this.#showCurve([]);
      this.#game.warn(refusal.message, refusal.at);
    }
  }

  /** @param {Point[]} curve */
  #showCurve(curve) {
    this.#curve = curve;
    this.#board.ghost("preview", curve);
  }

  /** @param {Spot[]} ends */
  #setEnds(ends) {
    this.#ends = ends;
    this.#board.mark(
      "picked",
      ends.map((spot) => spot.id),
    );
  }

  #restart() {
    this.#request.abort();
    this.#request = new AbortController();
    return this.#request.signal;
  }

  #reset() {
    this.#restart();
    this.#ways = [];
    this.#setEnds([]);
    this.#showCurve([]);
    this.#board.mark("enclosed", []);
    if (part("picker").contains(document.activeElement)) this.#board.focus();
    part("picker").hidden = true;
  }
}
