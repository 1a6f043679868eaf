// The keys: moving among the spots, and the shortcuts.

/** @import {Board} from "./board.js" */
/** @import {Picker} from "./picker.js" */
/** @import {Sketch} from "./sketch.js" */
/** @import {Game} from "./game.js" */
/** @import {Point, Spot} from "./types.js" */
import { part } from "./dom.js";
import { least } from "./geometry.js";

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The button that each key presses. @type {Record<string, string | undefined>} */
const SHORTCUTS = {
  u: "undo",
  r: "redo",
  h: "hint",
  a: "analyse",
  n: "new",
  s: "side",
  f: "fit",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  "?": "help",
};

const PAN_PX = 60;
/** Digits typed within this many milliseconds make one number. */
const TYPING_MS = 800;

/** The nearest spot in a direction, where a step aside costs double. @param {Spot[]} spots @param {Spot} from @param {Point} direction */
function towards(spots, from, [x, y]) {
  return least(spots, ({ at }) => {
    const [dx, dy] = [at[0] - from.at[0], at[1] - from.at[1]];
    const ahead = dx * x + dy * y;
    return ahead > 0 ? ahead + 2 * Math.abs(dx * y - dy * x) : Infinity;
  });
}

/** @param {Game} game @param {Board} board @param {Sketch} sketch @param {Picker} picker */
export function listenToKeys(game, board, sketch, picker) {
  let typed = { digits: "", time: 0 };

  /** @param {Spot | null | undefined} spot */
  function visit(spot) {
    if (!spot) return;
    board.focus(spot.id);
    board.camera.reveal([spot.at]);
  }

  /** @param {boolean} confirms Whether a spot that is ticked confirms the move, and is not unticked. */
  function pickFocused(confirms) {
    game.hurry();
    const spot = board.focused();
    typed.digits = "";
    sketch.dismiss();
    if (spot && confirms && picker.encloses(spot)) picker.confirm();
    else if (spot) picker.pick(spot);
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key was used. */
  function handle({ key, shiftKey, ctrlKey, metaKey, altKey, timeStamp }) {
    const letter = key.toLowerCase();
    if (ctrlKey || metaKey) {
      if (letter !== "z" && letter !== "y") return false;
      part(letter === "y" || shiftKey ? "redo" : "undo").click();
      return true;
    }
    if (altKey) return false;
    const [live, spot, arrow, shortcut] = [board.live(), board.focused(), ARROWS[key], SHORTCUTS[letter]];
    if (key === "Escape") {
      sketch.dismiss();
      picker.cancel();
    } else if (shortcut) {
      if (shortcut !== "side" || part("side").checkVisibility()) part(shortcut).click();
    } else if (arrow && shiftKey) {
      board.camera.panBy(-arrow[0] * PAN_PX, -arrow[1] * PAN_PX);
    } else if (arrow && !document.activeElement?.matches("select, #moves button")) {
      if (spot) visit(towards(live, spot, arrow));
      else visit(live.find(({ id }) => id === board.current) ?? live[0]);
    } else if (/^\d$/.test(key)) {
      const longer = timeStamp - typed.time < TYPING_MS ? typed.digits + key : key;
      typed = { digits: live.some(({ id }) => String(id).startsWith(longer)) ? longer : key, time: timeStamp };
      visit(live.find(({ id }) => id === Number(typed.digits)));
    } else if (spot && (key === "PageDown" || key === "PageUp")) {
      visit(live.at((live.indexOf(spot) + (key === "PageDown" ? 1 : -1)) % live.length));
    } else if (spot && (key === "Enter" || key === " ")) {
      pickFocused(key === "Enter");
    } else {
      return false;
    }
    return true;
  }

  document.addEventListener("keydown", (event) => {
    if (!document.querySelector("dialog[open], :popover-open") && handle(event)) event.preventDefault();
  });

  // A screen reader activates a spot by a click that no pointer made.
  board.element.addEventListener("click", (event) => {
    const node = event.target instanceof Element ? event.target.closest(".live") : null;
    if (!node || event.detail > 0) return;
    board.focus(Number(node.getAttribute("data-id")));
    pickFocused(false);
  });
}
