// Zoom and pan: which part of the paper the board shows.

/** @import {Point} from "./types.js" */
import { PAPER, clamp } from "./geometry.js";

const MAX_ZOOM = 24;
const MARGIN_PX = 10;
/** What is revealed stays within this share of the board's width and height. */
const SHOWN = 0.8;

export class Camera extends EventTarget {
  zoom = 1;
  /** Paper units to a screen pixel. */
  unit = 1;
  /** @type {Point} */
  #centre = [PAPER / 2, PAPER / 2];
  #element;

  /** @param {SVGSVGElement} element */
  constructor(element) {
    super();
    this.#element = element;
    new ResizeObserver(() => this.#apply()).observe(element);
    this.#apply();
  }

  /** @param {Point} client @returns {Point} */
  toPaper([x, y]) {
    const box = this.#element.getBoundingClientRect();
    return [
      this.#centre[0] + (x - box.left - box.width / 2) * this.unit,
      this.#centre[1] + (y - box.top - box.height / 2) * this.unit,
    ];
  }

  /** @param {number} factor @param {Point} fixed The point of the paper that stays where it is. */
  zoomBy(factor, fixed = this.#centre) {
    const zoom = clamp(this.zoom * factor, 1, MAX_ZOOM);
    const ratio = this.zoom / zoom;
    this.#centre = [fixed[0] + (this.#centre[0] - fixed[0]) * ratio, fixed[1] + (this.#centre[1] - fixed[1]) * ratio];
    this.zoom = zoom;
    this.#apply();
  }

  /** Drags the paper by so many pixels. @param {number} x @param {number} y */
  panBy(x, y) {
    this.#centre = [this.#centre[0] - x * this.unit, this.#centre[1] - y * this.unit];
    this.#apply();
  }

  fit() {
    this.zoomBy(0);
  }

  /** Zooms out and pans no further than it must to show these points. @param {Point[]} points */
  reveal(points) {
    if (points.length === 0 || this.zoom === 1) return;
    const { width, height } = this.#element.getBoundingClientRect();
    const ranges = [0, 1].map((axis) => {
      const values = points.map((point) => point[axis]);
      return { low: Math.min(...values), high: Math.max(...values), pixels: [width, height][axis] * SHOWN };
    });
    const unit = Math.max(this.unit, ...ranges.map(({ low, high, pixels }) => (high - low) / pixels));
    this.zoomBy(this.unit / unit);
    ranges.forEach(({ low, high, pixels }, axis) => {
      const reach = (pixels * this.unit) / 2;
      this.#centre[axis] = clamp(this.#centre[axis], high - reach, low + reach);
    });
    this.#apply();
  }

  #apply() {
    const box = this.#element.getBoundingClientRect();
    this.unit = PAPER / Math.max(1, Math.min(box.width, box.height) - 2 * MARGIN_PX) / this.zoom;
    const size = [box.width * this.unit, box.height * this.unit];
    const corner = size.map((extent, axis) => {
      const slack = Math.max(0, (PAPER - extent) / 2 + MARGIN_PX * this.unit);
      this.#centre[axis] = clamp(this.#centre[axis], PAPER / 2 - slack, PAPER / 2 + slack);
      return this.#centre[axis] - extent / 2;
    });
    this.#element.setAttribute("viewBox", [...corner, ...size].join(" "));
    this.#element.style.setProperty("--unit", String(this.unit));
    this.dispatchEvent(new Event("change"));
  }
}
