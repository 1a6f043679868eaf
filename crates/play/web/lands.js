// The lands on the board: each is tinted, and labelled with its letter and its value.

/** @import {Board} from "./board.js" */
/** @import {Land, Point, View} from "./types.js" */
import { pin } from "./board.js";
import { find, svg } from "./dom.js";
import { PAPER, least, path } from "./geometry.js";

const TINTS = 6;
const HEIGHT = 20;
/** A spot's leaves reach this many of its radii. */
const LEAF_REACH = 2.3;

/** Where a label may go, in pixels from its land's roomiest place, the nearest first. @type {Point[]} */
const OFFSETS = [0, 14, 28, 42, 56].flatMap((radius) =>
  Array.from({ length: radius ? 12 : 1 }, (_, i) => {
    const angle = (i * Math.PI) / 6;
    return /** @type {Point} */ ([radius * Math.cos(angle), radius * Math.sin(angle)]);
  }),
);

/** @param {number} i */
export const tint = (i) => `tint${i % TINTS}`;

/** @param {Land} land @param {number} i @param {View} view */
export function landLabel(land, i, view) {
  const letter = String.fromCharCode(65 + (i % 26)) + (i < 26 ? "" : Math.floor(i / 26));
  return `${letter} ${view.rules === "misere" ? "" : "∗"}${land.value ?? "?"}`;
}

/** @param {Land[]} lands */
export function tintLands(lands) {
  const tints = lands.flatMap((land, i) =>
    land.regions.map((rings) =>
      svg("path", { class: `land ${tint(i)}`, d: rings.map((ring) => `${path(ring)}Z`).join("") }),
    ),
  );
  find("lands", SVGGElement).replaceChildren(...tints);
}

/**
 * A label that would cover a live spot or another label moves aside, and a line leads back to its land.
 * @param {Land[]} lands @param {View} view @param {Board} board
 */
export function labelLands(lands, view, board) {
  const { unit } = board.camera;
  const reach = LEAF_REACH * board.radius;
  /** Boxes in pixels. */
  const taken = board.live().map(({ at }) => ({ x: at[0] / unit, y: at[1] / unit, across: reach, down: reach }));
  const labels = lands.map((land, i) => {
    const text = landLabel(land, i, view);
    const [across, down] = [6 + text.length * 3.5, HEIGHT / 2];
    const box = (/** @type {Point} */ [x, y]) => ({
      x: land.label[0] / unit + x,
      y: land.label[1] / unit + y,
      across,
      down,
    });
    const overlap = (/** @type {Point} */ offset) => {
      const { x, y } = box(offset);
      if (Math.min(x - across, y - down, PAPER / unit - x - across, PAPER / unit - y - down) < 0) return Infinity;
      const shared = taken.map(
        (other) =>
          Math.max(0, across + other.across - Math.abs(x - other.x)) *
          Math.max(0, down + other.down - Math.abs(y - other.y)),
      );
      return shared.reduce((sum, area) => sum + area, 0);
    };
    const [x, y] = least(OFFSETS, overlap) ?? OFFSETS[0];
    taken.push(box([x, y]));
    const lead = x || y ? [svg("path", { d: `M0 0L${x} ${y}` }), svg("circle", { r: 2 })] : [];
    const pill = svg("rect", { x: x - across, y: y - down, width: 2 * across, height: HEIGHT, rx: down });
    return pin(land.label, `land-label ${tint(i)}`, ...lead, pill, svg("text", { x, y }, text));
  });
  find("land-labels", SVGGElement).replaceChildren(...labels);
}
