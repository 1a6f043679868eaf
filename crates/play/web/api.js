// Requests to the engine. It keeps no game, so any request can be repeated: one that finds it away waits for it.

/** @import {Ambiguity, Boundary, Played, Point, Report} from "./types.js" */
import { hideBanner, showBanner } from "./banner.js";
import { AWAY, send } from "./transport.js";

/**
 * @typedef {"new" | "load" | "link" | "puzzle" | "refute" | "seek"} DrawingRoute
 * @typedef {Record<DrawingRoute | "stroke" | "move" | "relax" | "reply", Played> & {analyse: Report,
 *   ways: {ways: Boundary[][]}, preview: {curve: Point[]}, export: {text: string}}} Answers
 */

const RETRY_MS = 2000;

/** A sentence for the player, and perhaps the place on the paper that it is about. */
export class Refusal extends Error {
  /** @param {string} message @param {Point | null} at */
  constructor(message, at = null) {
    super(message);
    this.at = at;
  }
}

/** A record that is not opened until the player says what one of its moves means. */
export class Ambiguous extends Refusal {
  /** @param {Ambiguity} ambiguity */
  constructor(ambiguity) {
    super(`Move ${ambiguity.number} of the record has more than one reading.`);
    this.ambiguity = ambiguity;
  }
}

/** Lets a fault in the page through, so that it is not mistaken for a refusal. @param {unknown} error */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  if (error instanceof DOMException && error.name === "AbortError") return null;
  throw error;
}

/** @type {Set<() => void>} */
const waiting = new Set();

/** @param {AbortSignal | undefined} signal @returns {Promise<void>} */
function pause(signal) {
  showBanner("away", AWAY, { Retry: () => [...waiting].forEach((wake) => wake()) });
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      waiting.delete(wake);
      signal?.removeEventListener("abort", wake);
      if (signal?.aborted && waiting.size === 0) hideBanner("away");
      resolve();
    };
    const timer = setTimeout(wake, RETRY_MS);
    waiting.add(wake);
    signal?.addEventListener("abort", wake);
  });
}

/**
 * @template {keyof Answers} R
 * @param {R} route @param {object} request @param {AbortSignal} [signal]
 * @returns {Promise<Answers[R]>}
 */
export async function call(route, request, signal) {
  for (;;) {
    signal?.throwIfAborted();
    /** @type {{error?: string, at?: Point, ambiguity?: Ambiguity} | null} */
    const answer = await send(route, request, signal);
    signal?.throwIfAborted();
    if (answer) {
      hideBanner("away");
      if (answer.error) throw new Refusal(answer.error, answer.at);
      if (answer.ambiguity) throw new Ambiguous(answer.ambiguity);
      return /** @type {Answers[R]} */ (answer);
    }
    await pause(signal);
  }
}

/**
 * A request that may have many moves to draw. The engine draws for a moment, and is asked again for the rest.
 * @param {DrawingRoute} route @param {object} request @param {AbortSignal} signal
 * @param {(text: string, share: number) => void} [onProgress]
 */
export async function callDrawing(route, request, signal, onProgress) {
  let played = await call(route, request, signal);
  const { about } = played;
  while (played.target !== null) {
    const { view, target } = played;
    onProgress?.(`Drawing move ${view.cursor + 1} of ${target}…`, view.cursor / target);
    played = await call("seek", { save: view.save, cursor: target, opening: route !== "seek" }, signal);
  }
  return { ...played, about };
}
