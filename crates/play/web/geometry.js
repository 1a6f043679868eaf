// Plane geometry for feedback and animation. It never decides legality: the engine does, exactly.

/** @import {Point} from "./types.js" */

export const PAPER = 1000;

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

/** @param {Point} a @param {Point} b @param {number} t @returns {Point} */
export const mix = (a, b, t) => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];

/** The point of the segment ab that is nearest to p. @param {Point} p @param {Point} a @param {Point} b */
export function foot(p, a, b) {
  const [x, y] = [b[0] - a[0], b[1] - a[1]];
  return mix(a, b, clamp(((p[0] - a[0]) * x + (p[1] - a[1]) * y) / (x * x + y * y || 1), 0, 1));
}

/** Where the segment ab meets cd, if it does. @param {Point} a @param {Point} b @param {Point} c @param {Point} d */
export function meeting(a, b, c, d) {
  const turn = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0]);
  if (turn === 0) return null;
  const t = ((c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])) / turn;
  if (t < 0 || t > 1) return null;
  const u = ((c[0] - a[0]) * (b[1] - a[1]) - (c[1] - a[1]) * (b[0] - a[0])) / turn;
  return u < 0 || u > 1 ? null : mix(a, b, t);
}

/** Whether a point is inside a closed polygon, by the even-odd rule. @param {Point[]} ring @param {Point} point */
export function surrounds(ring, [x, y]) {
  const passes = ring.filter((a, i) => {
    const b = ring[(i + 1) % ring.length];
    return a[1] > y !== b[1] > y && x < a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1]);
  });
  return passes.length % 2 === 1;
}

/** @param {Point[]} points */
export const length = (points) => points.reduce((sum, p, i) => sum + (i ? distance(points[i - 1], p) : 0), 0);

/** The mean width of a thin closed curve: twice its area over its length. @param {Point[]} ring */
export function width(ring) {
  let twice = 0;
  ring.forEach((p, i) => {
    const q = ring[(i + 1) % ring.length];
    twice += p[0] * q[1] - p[1] * q[0];
  });
  return Math.abs(twice) / (length(ring) || 1);
}

/** n >= 2 evenly spaced points along a polyline. @param {Point[]} points @param {number} n */
export function resample(points, n) {
  const step = length(points) / (n - 1);
  const result = [points[0]];
  let walked = 0;
  for (let i = 1; i < points.length; i++) {
    const span = distance(points[i - 1], points[i]);
    while (span > 0 && result.length < n - 1 && result.length * step <= walked + span) {
      result.push(mix(points[i - 1], points[i], (result.length * step - walked) / span));
    }
    walked += span;
  }
  while (result.length < n) result.push(points[points.length - 1]);
  return result;
}

/** @template T @param {T[]} items @param {(item: T) => number} cost @returns {T | null} The cheapest below the limit. */
export function least(items, cost, limit = Infinity) {
  let best = null;
  for (const item of items) {
    const value = cost(item);
    if (value < limit) [best, limit] = [item, value];
  }
  return best;
}

/** SVG path data. @param {Point[]} points */
export const path = (points) => points.map(([x, y], i) => `${i ? "L" : "M"}${x.toFixed(2)} ${y.toFixed(2)}`).join("");
