// The list of moves. A click goes to the position after a move.

/** @import {Game} from "./game.js" */
import { button, html, part } from "./dom.js";

const list = part("moves");

/** Only the list scrolls: scrollIntoView would move the board on a phone. */
function centre() {
  const current = list.querySelector("[aria-current]");
  if (current instanceof HTMLElement) list.scrollTop = current.offsetTop - list.clientHeight / 2;
}
new ResizeObserver(centre).observe(list);

/** @param {Game} game @param {(boolean | null)[]} judgements Empty without analysis. */
export function showMoves(game, judgements) {
  if (!game.view) return;
  const { moves, cursor, save } = game.view;
  const focused = [...list.querySelectorAll("button")].findIndex((entry) => entry === document.activeElement);
  const decisive = judgements.lastIndexOf(true);
  const entries = ["Start", ...moves].map((text, number) => {
    const entry = button("", () => game.seek(number), number > cursor ? "undone" : "");
    if (number > 0) entry.append(html("span", { class: `ordinal player${2 - (number % 2)}` }, String(number)), " ");
    entry.append(html("span", { class: "notation", title: text }, text));
    if (judgements[number - 1]) {
      const slip = html("b", { class: "blunder", role: "img", title: "Gave up a win" }, "?");
      entry.append(" ", number - 1 === decisive ? html("span", { class: "tag blunder" }, "? losing move") : slip);
    }
    if (save.moves[number - 1]?.unproved) entry.append(" ", html("span", { class: "tag" }, "unproved"));
    if (number === cursor) entry.setAttribute("aria-current", "step");
    entry.tabIndex = number === cursor ? 0 : -1;
    return entry;
  });
  list.replaceChildren(...entries.map((entry) => html("li", {}, entry)));
  entries[focused]?.focus({ preventScroll: true });
  part("history").hidden = moves.length === 0;
  centre();
  // The list is one stop for Tab, and the arrows move within it.
  list.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (!step || event.shiftKey) return;
    event.preventDefault();
    entries[entries.findIndex((entry) => entry === document.activeElement) + step]?.focus();
  };
}
