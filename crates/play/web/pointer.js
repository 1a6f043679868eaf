// Mouse, pen and touch on the board: a drag from a spot draws, a tap picks, anything else moves the paper.

/** @import {Board} from "./board.js" */
/** @import {Game} from "./game.js" */
/** @import {Picker} from "./picker.js" */
/** @import {Sketch} from "./sketch.js" */
/** @import {Point, Spot} from "./types.js" */
import { distance, mix } from "./geometry.js";
import { whyDead } from "./words.js";

/** In pixels: how near a press must be, how near a line snaps, and how far a tap may slide. */
const FINE = { reach: 24, snap: 19, slop: 6 };
const FINGER = { reach: 32, snap: 24, slop: 10 };

const EARLY = "It is not your move yet.";

/** @param {MouseEvent} event @returns {Point} */
const client = (event) => [event.clientX, event.clientY];

/** @param {PointerEvent} event */
const sizes = (event) => (event.pointerType === "touch" ? FINGER : FINE);

/** @param {Game} game @param {Board} board @param {Sketch} sketch @param {Picker} picker */
export function listenToPointers(game, board, sketch, picker) {
  const { element, camera } = board;
  /** @type {Map<number, Point>} */
  const down = new Map();
  /** @type {{mode: "tap" | "draw" | "pan", start: Point, spot: Spot | null, resume: boolean, pen: boolean, early?: boolean} | null} */
  let gesture = null;

  element.addEventListener("pointerdown", (event) => {
    // A palm that lands beside a pen is not a second finger.
    if (event.button > 1 || gesture?.pen) return;
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, client(event));
    const start = client(event);
    const pen = event.pointerType === "pen";
    if (down.size > 1 || event.button === 1) {
      if (gesture?.mode === "draw") sketch.park();
      gesture = { mode: "pan", start, spot: null, resume: false, pen };
      return;
    }
    game.hurry();
    if (board.focused() && document.activeElement instanceof SVGElement) document.activeElement.blur();
    const point = camera.toPaper(start);
    const { reach } = sizes(event);
    const spot = board.spotAt(point, reach);
    const toHandle = sketch.handle ? distance(sketch.handle, point) : Infinity;
    const resume = toHandle < reach * camera.unit && (!spot || toHandle < distance(spot.at, point));
    const early = Boolean(spot?.lives) && !game.canMove && !game.view?.over && !game.locked;
    gesture = { mode: "tap", start, spot: resume ? null : spot, resume, pen, early };
    if (early) game.warn(EARLY);
  });

  /** @param {PointerEvent} event @param {Point} before */
  function movePaper(event, before) {
    const now = client(event);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return camera.panBy(now[0] - before[0], now[1] - before[1]);
    camera.zoomBy(distance(now, other) / (distance(before, other) || 1), camera.toPaper(mix(before, other, 0.5)));
    camera.panBy((now[0] - before[0]) / 2, (now[1] - before[1]) / 2);
  }

  element.addEventListener("pointermove", (event) => {
    const before = down.get(event.pointerId);
    const { reach, snap, slop } = sizes(event);
    if (!gesture || !before) {
      const spot = game.canMove ? board.spotAt(camera.toPaper(client(event)), reach) : null;
      board.mark("hover", spot?.lives ? [spot.id] : []);
      element.classList.toggle("ready", Boolean(spot?.lives));
      return;
    }
    down.set(event.pointerId, client(event));
    if (gesture.mode === "tap") {
      if (distance(gesture.start, client(event)) < slop) return;
      const { spot, resume, early } = gesture;
      if (early) return;
      gesture.mode = game.canMove && (resume || spot?.lives) ? "draw" : "pan";
      if (gesture.mode === "draw") {
        picker.cancel();
        board.mark("hover", []);
        sketch.press(spot, camera.toPaper(gesture.start), snap);
      } else if (game.canMove && spot) {
        game.warn(whyDead(spot), spot.at);
      }
    }
    if (gesture.mode === "pan") return movePaper(event, before);
    const events = event.getCoalescedEvents?.() ?? [];
    sketch.extend((events.length ? events : [event]).map((each) => camera.toPaper(client(each))));
  });

  /** @param {PointerEvent} event */
  function end(event) {
    if (!down.delete(event.pointerId) || !gesture || down.size > 0) return;
    const { mode, spot, resume, early } = gesture;
    const lifted = event.type === "pointerup";
    gesture = null;
    if (early) {
      game.warn(game.canMove ? "That was before your turn, so nothing was drawn. It is your move now." : EARLY);
    } else if (mode === "draw") {
      if (lifted) sketch.release();
      else sketch.park();
    } else if (mode === "tap" && lifted && !resume && game.canMove) {
      sketch.dismiss();
      picker.tap(spot, camera.toPaper(client(event)));
    }
  }
  element.addEventListener("pointerup", end);
  element.addEventListener("pointercancel", end);
  element.addEventListener("pointerleave", () => board.mark("hover", []));
  // A press must not move the keyboard's focus ring to a spot, or select its number.
  element.addEventListener("mousedown", (event) => event.preventDefault());

  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A pinch on a touchpad arrives as a slow wheel with Ctrl held.
      const rate = event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.002;
      camera.zoomBy(Math.exp(-event.deltaY * rate), camera.toPaper(client(event)));
    },
    { passive: false },
  );
}
