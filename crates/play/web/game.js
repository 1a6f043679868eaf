// The game on the board. One operation runs on it at a time, and starting another aborts that one. The view changes
// only when the engine has accepted a request, so a refusal leaves the game whole. Another game is opened beside
// these operations, and disturbs them only once it is ready.
//
// Events: "open" when another game takes the board, "position" when the board shows another position, "save" when
// the saved game has changed, and "change" when anything at all has.

/** @import {Board} from "./board.js" */
/** @import {Activity, Level, Played, Player, Point, Save, Seats, View} from "./types.js" */
/** @import {DrawingRoute, Refusal} from "./api.js" */
import { drawIn, relax } from "./animate.js";
import { asRefusal, call, callDrawing } from "./api.js";

/**
 * @typedef {object} Opening
 * @property {(view: View) => Seats} [seat] By default, the players are those of the saved game.
 * @property {(played: Played) => Activity} [activity]
 * @property {{id: string, text: string | null}} [stored] Where the browser keeps it, and what it has there.
 * @property {boolean} [follows] Whether it is the same game, as another tab has played it on.
 */

/** @param {Player} player @returns {Player} */
export const opponent = (player) => (player === 1 ? 2 : 1);

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @param {View} view @returns {Played} */
const still = (view) => ({ view, curve: [], frames: [], unrelaxed: null, target: null });

export class Game extends EventTarget {
  /** @type {View | null} */
  view = null;
  /** @type {Seats} */
  seats = { computer: 2, level: "perfect" };
  /** @type {Activity | null} */
  activity = null;
  /** @type {Opening["stored"]} */
  stored;
  /** @type {"idle" | "waiting" | "thinking" | "drawing" | "relaxing"} */
  phase = "waiting";
  /** How far the game that is being opened has got. @type {{text: string, share: number} | null} */
  progress = null;
  /** What the status line says in place of its usual advice. */
  message = { text: "", warning: false };
  #operation = new AbortController();
  #opening = new AbortController();
  /** The number of moves that will be on the board once the operation is answered. @type {number | null} */
  #heading = null;
  /** The move that is in motion, and the frame of its relaxation that is shown. @type {{played: Played, frame: number} | null} */
  #motion = null;
  /** Resolves once the saved game has the drawing that is shown. */
  #stopping = Promise.resolve();
  #board;

  /** @param {Board} board */
  constructor(board) {
    super();
    this.#board = board;
  }

  /** Whether the moves are only there to be stepped through. */
  get locked() {
    return this.activity?.kind === "why";
  }

  get computersTurn() {
    return this.view !== null && !this.view.over && !this.locked && this.view.to_move === this.seats.computer;
  }

  get canMove() {
    return this.phase === "idle" && this.view !== null && !this.view.over && !this.locked && !this.computersTurn;
  }

  /** Where undo leads: the last turn of a person. Presses add up, even before they are answered. */
  get undoTarget() {
    const { activity } = this;
    const first = activity?.kind === "puzzle" ? activity.opening : activity?.kind === "why" ? activity.first : 0;
    const target = this.#cursor - this.#stride;
    return target < first ? null : target;
  }

  get redoTarget() {
    const last = this.view?.moves.length ?? 0;
    return this.#cursor < last ? Math.min(this.#cursor + this.#stride, last) : null;
  }

  get #cursor() {
    return this.#heading ?? this.view?.cursor ?? 0;
  }

  get #stride() {
    return !this.locked && 2 - (this.#cursor % 2) === this.seats.computer ? 2 : 1;
  }

  /** The saved game, with the drawing as it is shown. */
  async save() {
    await this.#stopping;
    return this.view?.save;
  }

  /** @param {string} text */
  say(text) {
    this.#tell(text, false, null);
  }

  /** @param {string} text @param {Point | null} at */
  warn(text, at = null) {
    this.#tell(text, true, at);
  }

  /**
   * Replaces the game, if the engine accepts the request.
   * @param {DrawingRoute} route @param {object} request @param {Opening} opening
   * @returns {Promise<Refusal | null>} As soon as the new game is on the board, or is refused or given up.
   */
  async open(route, request, { seat, activity, stored, follows = false } = {}) {
    this.#opening.abort();
    const { signal } = (this.#opening = new AbortController());
    this.#report({ text: "Drawing the game…", share: 0 });
    try {
      const played = await callDrawing(route, request, signal, (text, share) => this.#report({ text, share }));
      const { computer, level } = seat?.(played.view) ?? played.view.save.players;
      this.seats = { computer, level };
      this.activity = activity?.(played) ?? null;
      this.stored = stored;
      this.dispatchEvent(new Event("open"));
      if (!follows) this.#board.camera.fit();
      // The tab that made a move is the one in which the computer answers it.
      this.#run("waiting", (signal) => this.#settle(played, signal, !follows));
      return null;
    } catch (error) {
      return asRefusal(error);
    } finally {
      if (!signal.aborted) this.#report(null);
    }
  }

  /** Opens a saved game. @param {Save | undefined} save @param {Opening} opening */
  load(save, opening) {
    return this.open("load", { text: JSON.stringify(save) }, opening);
  }

  /** Gives up the game that is being opened, if there is one. */
  abandon() {
    this.#opening.abort();
    this.#report(null);
  }

  /** A person's move. @param {"stroke" | "move"} route @param {object} request */
  play(route, request) {
    const work = async (/** @type {AbortSignal} */ signal) =>
      this.#settle(await call(route, { save: await this.save(), ...request }, signal), signal);
    return this.#run("waiting", work, this.#cursor + 1);
  }

  /** @param {number | null} cursor */
  async seek(cursor) {
    if (cursor === null) return;
    const work = async (/** @type {AbortSignal} */ signal) => {
      const request = { save: await this.save(), cursor };
      await this.#settle(await callDrawing("seek", request, signal, (text) => this.say(text)), signal);
    };
    const refusal = await this.#run("waiting", work, cursor);
    if (refusal) this.warn(refusal.message);
  }

  letComputerMove() {
    return this.#run("thinking", (signal) => this.#answer(this.#think(signal), signal));
  }

  /** A move that is waiting to be answered goes on, with the new players. @param {Player | null} computer @param {Level} level */
  async reseat(computer, level) {
    this.seats = { computer, level };
    await this.#stopping;
    const { view, phase } = this;
    if (view && phase !== "waiting") this.#run("waiting", (signal) => this.#settle(still(view), signal));
  }

  /** Stops the picture where it is, so that a person who is ready to move finds each spot where it was seen. */
  hurry() {
    if (!this.#motion || this.locked) return;
    const { played, frame } = this.#motion;
    const { view, frames, unrelaxed } = played;
    if (view.over || view.to_move === this.seats.computer || frames.length === 0) return;
    const isNew = this.phase === "drawing";
    this.#operation.abort();
    this.#motion = null;
    this.#show({ ...view, picture: frames[frame] }, isNew);
    this.#enter("idle");
    const shown = this.view;
    const request = { save: { ...view.save, drawing: unrelaxed }, frame };
    this.#stopping = call("relax", request)
      .then(({ view: { save, picture } }) => {
        if (!shown || this.view !== shown) return;
        this.view = { ...shown, picture, save: { ...shown.save, drawing: save.drawing } };
        this.#board.adopt(picture);
        this.dispatchEvent(new Event("save"));
      })
      .catch((error) => void asRefusal(error));
  }

  /** Among undone moves the computer waits to be asked, because its move would drop them. */
  #computerIsDue() {
    return this.computersTurn && this.view?.cursor === this.view?.moves.length;
  }

  /** @param {Game["phase"]} phase @param {(signal: AbortSignal) => Promise<void>} work @param {number | null} heading */
  async #run(phase, work, heading = null) {
    this.#operation.abort();
    const { signal } = (this.#operation = new AbortController());
    [this.#heading, this.#motion] = [heading, null];
    if (this.view) this.#board.place(this.view.picture);
    this.#enter(phase);
    try {
      await work(signal);
      return null;
    } catch (error) {
      return asRefusal(error);
    } finally {
      if (!signal.aborted) {
        this.#heading = this.#motion = null;
        this.#enter("idle");
      }
    }
  }

  /** @param {View} view @param {boolean} isNew Whether its position is not the one that was shown. */
  #show(view, isNew) {
    this.view = { ...view, save: { ...view.save, players: { ...view.save.players, ...this.seats } } };
    this.#heading = null;
    this.#board.show(this.view);
    if (!isNew) return;
    this.message = { text: "", warning: false };
    this.#board.fault(null);
    this.dispatchEvent(new Event("save"));
    this.dispatchEvent(new Event("position"));
  }

  /** Shows a new position, and has the computer answer it. @param {Played} played @param {AbortSignal} signal */
  async #settle(played, signal, answers = true) {
    this.#stopping = Promise.resolve();
    this.#show(played.view, true);
    // The computer thinks while the picture relaxes.
    const reply = answers && this.#computerIsDue() ? this.#think(signal) : null;
    const motion = (this.#motion = { played, frame: 0 });
    this.#enter("relaxing");
    await relax(this.#board, played, signal, (frame) => (motion.frame = frame));
    this.#motion = null;
    if (reply) await this.#answer(reply, signal);
  }

  /** @param {AbortSignal} signal @returns {Promise<Played | Refusal | null>} */
  #think(signal) {
    const request = { save: this.view?.save, level: this.seats.level, seed: randomSeed() };
    return call("reply", request, signal).catch(asRefusal);
  }

  /** @param {Promise<Played | Refusal | null>} reply @param {AbortSignal} signal */
  async #answer(reply, signal) {
    signal.throwIfAborted();
    this.#enter("thinking");
    const played = await reply;
    signal.throwIfAborted();
    if (!played) return;
    if (played instanceof Error) return this.warn(played.message);
    this.#board.camera.reveal(played.curve);
    this.#motion = { played, frame: 0 };
    this.#enter("drawing");
    await drawIn(played.curve, opponent(played.view.to_move), signal);
    await this.#settle(played, signal);
  }

  /** @param {Game["phase"]} phase */
  #enter(phase) {
    this.phase = phase;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Game["progress"]} progress */
  #report(progress) {
    this.progress = progress;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} text @param {boolean} warning @param {Point | null} at */
  #tell(text, warning, at) {
    this.#board.fault(at);
    if (text === this.message.text) return;
    this.message = { text, warning };
    this.dispatchEvent(new Event("change"));
  }
}
