// A move in motion: the line is drawn in, then the picture relaxes.

/** @import {Board} from "./board.js" */
/** @import {Picture, Played, Point} from "./types.js" */
import { find, set } from "./dom.js";
import { clamp, length, mix, path, resample } from "./geometry.js";

const RELAX_MS = 520;
const still = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Calls `step` with times from 0 to 1, eased. A hidden tab gets no frames, so it does not wait for any.
 * @param {number} duration @param {AbortSignal} signal @param {(t: number) => void} step
 */
async function run(duration, signal, step) {
  const start = performance.now();
  for (let t = 0; t < 1 && !still.matches && !document.hidden; t = (performance.now() - start) / duration) {
    step(t * t * (3 - 2 * t));
    await new Promise(requestAnimationFrame);
    signal.throwIfAborted();
  }
}

/** @param {Picture} a @param {Picture} b @param {number} t @returns {Picture} */
function between(a, b, t) {
  return {
    spots: a.spots.map((spot, i) => ({ ...spot, at: mix(spot.at, b.spots[i].at, t) })),
    lines: a.lines.map((line, i) => {
      const n = Math.max(line.points.length, b.lines[i].points.length);
      const ends = resample(b.lines[i].points, n);
      return { ...line, points: resample(line.points, n).map((point, k) => mix(point, ends[k], t)) };
    }),
  };
}

/** @param {Point[]} curve @param {number} player @param {AbortSignal} signal */
export async function drawIn(curve, player, signal) {
  if (curve.length < 2) return;
  const pen = find("pen", SVGPathElement);
  const points = resample(curve, 240);
  try {
    await run(clamp(length(curve) * 0.8, 350, 800), signal, (t) =>
      set(pen, { class: `line latest player${player}`, d: path(points.slice(0, Math.ceil(t * points.length))) }),
    );
  } finally {
    pen.removeAttribute("d");
  }
}

/**
 * @param {Board} board @param {Played} played @param {AbortSignal} signal
 * @param {(frame: number) => void} onFrame Told of the frame that is nearest to what is shown.
 */
export async function relax(board, { view, frames }, signal, onFrame) {
  if (frames.length < 2) return;
  await run(RELAX_MS, signal, (t) => {
    const position = t * (frames.length - 1);
    const i = Math.min(Math.floor(position), frames.length - 2);
    board.place(between(frames[i], frames[i + 1], position - i));
    onFrame(Math.round(position));
  });
  board.place(view.picture);
}
