// The drawing on the screen: lines, spots, and the marks that other parts put over them.

/** @import {Picture, Point, Spot, View} from "./types.js" */
import { Camera } from "./camera.js";
import { find, set, svg } from "./dom.js";
import { clamp, distance, least, path } from "./geometry.js";
import { drawSpot, isScaffold } from "./spots.js";

/** Something that keeps its size on the screen at any zoom. @param {Point} at @param {string} name @param {Node[]} parts */
export function pin([x, y], name, ...parts) {
  return svg("g", { class: name, transform: `translate(${x} ${y})` }, svg("g", { class: "pinned" }, ...parts));
}

/** The distance that all but the most crowded spots keep from the next. @param {Spot[]} spots */
function spacing(spots) {
  const gaps = spots.map((a) => Math.min(...spots.map((b) => (a === b ? Infinity : distance(a.at, b.at)))));
  return gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 6)] ?? Infinity;
}

export class Board {
  element = find("board", SVGSVGElement);
  camera = new Camera(this.element);
  /** @type {Picture} */
  picture = { spots: [], lines: [] };
  /** The radius of a live spot, in pixels. */
  radius = 10;
  /** The one spot that Tab reaches. */
  current = 0;
  #spacing = Infinity;
  #lines = find("lines", SVGGElement);
  #spots = find("spots", SVGGElement);
  /** @type {Map<number, SVGGElement>} */
  #nodes = new Map();

  constructor() {
    this.camera.addEventListener("change", () => this.#resize());
    this.#spots.addEventListener("focusin", () => this.#rove(this.focused()?.id ?? this.current));
  }

  /** @param {View} view */
  show({ picture, anatomy, cursor, spots, rules }) {
    const hadFocus = this.#spots.contains(document.activeElement);
    this.picture = picture;
    this.#lines.replaceChildren(
      ...picture.lines.map(({ move }) => {
        const owner = move === null ? "given" : `player${2 - (move % 2)}`;
        return svg("path", { class: `line ${owner}${move === cursor ? " latest" : ""}` });
      }),
    );
    const scaffold = (/** @type {Spot} */ spot) => isScaffold(spot, spots === null);
    this.#nodes = new Map(picture.spots.map((spot) => [spot.id, drawSpot(spot, picture, anatomy, scaffold(spot))]));
    this.#spots.replaceChildren(...this.#nodes.values());
    this.#spacing = spacing(picture.spots.filter((spot) => spot.lives || (spot.kind === "spot" && !scaffold(spot))));
    // A tip sits on a short arm, which it must not cover.
    if (rules === "brussels") this.#spacing *= 0.62;
    this.place(picture);
    this.#resize();
    this.#rove((this.live().find((spot) => spot.id === this.current) ?? this.live()[0])?.id ?? 0);
    if (hadFocus) this.focus();
  }

  /** Moves what is shown to its places in one frame of an animation. @param {Picture} frame */
  place(frame) {
    frame.lines.forEach((line, i) => this.#lines.children[i]?.setAttribute("d", path(line.points)));
    for (const { id, at } of frame.spots) this.#nodes.get(id)?.setAttribute("transform", `translate(${at.join(" ")})`);
  }

  /** Takes a picture of the same position, and keeps the marks. @param {Picture} picture */
  adopt(picture) {
    this.picture = picture;
    this.place(picture);
  }

  live() {
    return this.picture.spots.filter((spot) => spot.lives > 0);
  }

  /** The spot that a press means, preferring a live one. @param {Point} point @param {number} reach In pixels. */
  spotAt(point, reach) {
    const away = (/** @type {Spot} */ spot) => distance(spot.at, point) / this.camera.unit;
    const under = least(this.picture.spots, away, this.radius);
    return under?.kind === "spot" ? under : (least(this.live(), away, reach) ?? under);
  }

  /** Gives a class to these spots, and takes it from the rest. @param {string} name @param {number[]} ids */
  mark(name, ids) {
    for (const [id, node] of this.#nodes) node.classList.toggle(name, ids.includes(id));
  }

  focused() {
    return this.live().find((spot) => this.#nodes.get(spot.id) === document.activeElement) ?? null;
  }

  focus(id = this.current) {
    this.#nodes.get(id)?.focus({ preventScroll: true });
  }

  /** Shows a line that is not yet played. @param {"preview" | "hint" | "guide"} name @param {Point[]} curve */
  ghost(name, curve) {
    this.camera.reveal(curve);
    set(find(`${name}-curve`, SVGPathElement), { d: path(curve) });
  }

  /** Marks where a line went wrong. @param {Point | null} at */
  fault(at) {
    const cross = () => [svg("circle", { r: 10 }), svg("path", { d: "M-4 -4L4 4M4 -4L-4 4" })];
    find("faults", SVGGElement).replaceChildren(...(at ? [pin(at, "fault", ...cross())] : []));
  }

  /** @param {number} current */
  #rove(current) {
    this.current = current;
    for (const { id } of this.live()) this.#nodes.get(id)?.setAttribute("tabindex", id === current ? "0" : "-1");
  }

  /** Spots shrink in a crowd, so that they never hide the gaps between them. */
  #resize() {
    const largest = clamp(19 / this.camera.unit, 11.5, 16);
    this.radius = clamp((this.#spacing / this.camera.unit) * 0.3, 3, largest);
    this.element.style.setProperty("--spot", String(this.radius / 10));
    this.element.style.setProperty("--pen", String(clamp(this.radius * 0.27, 1.3, 3.8)));
    this.element.classList.toggle("crowded", this.radius < 6.5);
  }
}
