// A free-hand line in the making. It follows the pointer, snaps to spots, and notices what it crosses.

/** @import {Picture, Point, Spot} from "./types.js" */
import { PAPER, clamp, distance, foot, least, meeting, mix, surrounds, width } from "./geometry.js";
import { spotName, whyDead, whyNoLoop } from "./words.js";

/** @typedef {{at: Point, why: string}} Fault */

// Lengths on the screen, in pixels.
/** The pointer is followed in steps no longer than this, however fast it moves. */
const STEP = 3;
/** The distance between the points that are kept. */
const SPACING = 7;
/** How far a hand may wander from the line while it retraces it. */
const WANDER = 20;
/** How close the pointer must come back to where the line went wrong. */
const RETURN = 30;
/** A loop thinner than this is a line that was retraced. */
const THINNEST = 5;

export class Stroke {
  /** The legal part, from the centre of the first spot. @type {Point[]} */
  points;
  /** Where the pointer went after a fault. @type {Point[]} */
  stray = [];
  /** @type {Fault | null} */
  fault = null;
  /** The spot where the line ends if it is let go now. @type {Spot | null} */
  target = null;
  /** The end of the legal part, which may lie a little beyond its last point. @type {Point} */
  head;
  /** Steps taken while snapped. They count only if the pointer moves on. @type {Point[]} */
  #held = [];
  #retracing = false;
  /** A live spot nearby. It is no obstacle: in a curved wedge, its centre is seen only from close by. @type {Spot | null} */
  #entering = null;
  /** @type {Point} */
  #pointer;
  #picture;
  #body = 0;
  #unit = 1;
  /** @type {Map<Spot, number>} */
  #reach = new Map();

  /** @param {Picture} picture @param {Spot} from */
  constructor(picture, from) {
    this.from = from;
    this.points = [from.at];
    this.head = this.#pointer = from.at;
    this.#picture = picture;
  }

  /**
   * Sets the scale, which changes if the board is zoomed in the middle of a stroke.
   * @param {number} unit Paper units to a pixel.
   * @param {number} body The radius of a spot, in pixels.
   * @param {number} snap How near a spot the line snaps to it, in pixels.
   */
  measure(unit, body, snap) {
    this.#unit = unit;
    this.#body = body;
    const live = this.#picture.spots.filter((spot) => spot.lives > 0);
    for (const spot of live) {
      const room = Math.min(...live.map((other) => (other === spot ? Infinity : distance(other.at, spot.at))));
      this.#reach.set(spot, Math.min(snap * unit, room * 0.45));
    }
  }

  /** Puts the pen down, at first or again. @param {Point} pointer */
  press(pointer) {
    this.#pointer = pointer;
    this.#retracing = this.begun;
    this.fault = this.target = null;
    this.stray = [];
    this.#held = [];
  }

  /** Whether any of it lies outside the first spot. */
  get begun() {
    return this.points.length > 1;
  }

  /** The line to show. */
  get curve() {
    return [...this.points, this.target?.at ?? this.head];
  }

  /** @param {Point} pointer */
  moveTo(pointer) {
    const start = this.#pointer;
    this.#pointer = [clamp(pointer[0], 4, PAPER - 4), clamp(pointer[1], 4, PAPER - 4)];
    const steps = Math.ceil(distance(start, this.#pointer) / (STEP * this.#unit));
    for (let i = 1; i <= steps; i++) this.#step(mix(start, this.#pointer, i / steps));
  }

  /** Lifts the pen without a move. The head backs away from a fault, so that it is easy to pick up. */
  lift() {
    const at = this.fault?.at;
    while (at && this.points.length > 2 && distance(this.#last, at) < WANDER * this.#unit) this.points.pop();
    if (this.fault || this.target) this.head = this.#last;
    this.target = null;
  }

  get #last() {
    return this.points[this.points.length - 1];
  }

  /** @param {Point} point */
  #step(point) {
    const near = [...this.#reach].find(([spot, reach]) => distance(spot.at, point) < reach)?.[0];
    if (this.target) {
      if (near === this.target) return void this.#held.push(point);
      this.target = this.#entering = null;
      for (const held of this.#held.splice(0)) this.#advance(held);
    }
    this.#entering = near === this.from ? null : (near ?? null);
    if (near === this.from) this.#stepNearStart(point);
    else if (!near || this.fault || !this.#snap(near)) this.#advance(point);
  }

  /** Here the line may be setting out, closing a loop, or rubbed out altogether. @param {Point} point */
  #stepNearStart(point) {
    const reach = this.#reach.get(this.from) ?? 0;
    const loop = width(this.curve) >= THINNEST * this.#unit || this.#goesRound([...this.curve, point]);
    if (loop && !this.fault && this.#snap(this.from)) return;
    const onSpot = distance(point, this.from.at) < Math.min(reach, this.#body * this.#unit);
    if (loop || !onSpot) this.#advance(point);
    // A wobble across the spot's own lines, before the stroke has left it, is no fault.
    const wobble = this.fault && this.points.every((kept) => distance(kept, this.from.at) < reach);
    if (wobble || (onSpot && !loop)) {
      this.points = [this.from.at];
      // The head stays where the centre can see it: the way out of a curved wedge starts there.
      if (!this.#obstacle(this.from.at, point)) this.head = point;
      else if (this.fault || this.#obstacle(this.from.at, this.head)) this.head = this.from.at;
      this.fault = null;
      this.stray = [];
      this.#retracing = false;
    }
  }

  /** @param {Spot} spot @returns {boolean} Whether the line now ends there. */
  #snap(spot) {
    if ((spot === this.from && spot.lives < 2) || this.#obstacle(this.head, spot.at, spot)) return false;
    this.#keep(this.head);
    this.target = spot;
    return true;
  }

  /** @param {Point} point */
  #advance(point) {
    if (this.fault) return this.#recover(point);
    // Going back over the line rubs it out.
    for (let n = this.points.length; n > 1; n--) {
      const before = this.points[n - 2];
      if (distance(point, before) >= distance(point, this.#last) || this.#obstacle(before, point, null, n - 1)) break;
      if (this.#goesRound([before, this.#last, this.head, point])) break;
      this.points.pop();
      this.#retracing = true;
    }
    if (this.#goesRound([this.#last, this.head, point]) && !this.#obstacle(this.#last, this.head))
      this.#keep(this.head);
    let fault = this.#obstacle(this.#last, point);
    if (fault && this.head !== this.#last && !this.#obstacle(this.#last, this.head)) {
      // The chord cut a corner that the pointer may have gone round.
      this.#keep(this.head);
      fault = this.#obstacle(this.#last, point);
    }
    if (fault) {
      this.fault = fault;
      this.head = this.#last;
      this.stray = [this.head, point];
      return;
    }
    this.head = point;
    if (!this.begun || distance(point, this.#last) >= (this.#retracing ? WANDER : SPACING) * this.#unit) {
      this.#keep(point);
      this.#retracing = false;
    }
  }

  /** After a fault, the line resumes once the pointer is back on the right side of it. @param {Point} point */
  #recover(point) {
    const recent = [...this.points.keys()].slice(-8);
    const i = least(recent, (k) => distance(this.points[k], point), RETURN * this.#unit);
    const isBack = i !== null && !this.#obstacle(this.points[i], point, null, i + 1);
    if (isBack && !this.#goesRound([...this.points.slice(i), point])) {
      this.points.length = i + 1;
      this.head = point;
      this.fault = null;
      this.stray = [];
      this.#retracing = true;
      return;
    }
    const stray = this.stray;
    while (stray.length > 2 && distance(point, stray[stray.length - 2]) < distance(point, stray[stray.length - 1])) {
      stray.pop();
    }
    if (distance(point, stray[stray.length - 1]) >= SPACING * this.#unit) stray.push(point);
  }

  /**
   * Whether a part of the stroke goes round a spot. To cut that part short would then make another move.
   * @param {Point[]} points
   */
  #goesRound(points) {
    return this.#picture.spots.some((spot) => spot !== this.from && surrounds(points, spot.at));
  }

  /** @param {Point} point */
  #keep(point) {
    if (distance(point, this.#last) > 0) this.points.push(point);
  }

  /**
   * The first thing in the way from a to b.
   * @param {Point} a @param {Point} b
   * @param {Spot | null} goal The spot at b, if the line is to end there.
   * @param {number} kept How many of the stroke's own points count.
   * @returns {Fault | null}
   */
  #obstacle(a, b, goal = null, kept = this.points.length) {
    /** @type {Fault[]} */
    const faults = [];
    const leaving = a === this.from.at;
    /** @param {Point[]} points @param {number} end @param {string} why @param {boolean} joined Whether it reaches a. */
    const cross = (points, end, why, joined) => {
      for (let i = 1; i < end; i++) {
        const at = meeting(a, b, points[i - 1], points[i]);
        if (at && !(joined && distance(at, a) < 0.05) && !(goal && distance(at, b) < 0.05)) faults.push({ at, why });
      }
    };
    for (const { points } of this.#picture.lines) cross(points, points.length, "Lines may not cross.", leaving);
    cross(this.points, kept, "A line may not cross itself.", true);
    for (const spot of this.#picture.spots) {
      if (spot === goal || spot === this.#entering) continue;
      if ((spot.kind !== "spot" && !spot.lives) || (spot === this.from && kept < 4)) continue;
      const radius = Math.min(this.#body * this.#unit * 0.7, (this.#reach.get(spot) ?? Infinity) * 0.7);
      const at = foot(spot.at, a, b);
      // A line that starts inside a crowded spot's disc is free to leave it.
      if (distance(at, spot.at) >= Math.min(radius, distance(a, spot.at) - 1e-6)) continue;
      const through = spot.lives ? `A line may not pass through ${spotName(spot)}.` : whyDead(spot);
      faults.push({ at, why: spot === this.from && spot.lives < 2 ? whyNoLoop(spot) : through });
    }
    return least(faults, (fault) => distance(fault.at, a));
  }
}
