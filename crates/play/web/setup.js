// Starting a game: the dialog, and playing the same start again.

/** @import {Game} from "./game.js" */
/** @import {Level, Seats, View} from "./types.js" */
import { find, onClick, part, write } from "./dom.js";
import { opponent, randomSeed } from "./game.js";

const MAX_SPOTS = 50;
const MAX_CROSSES = 12;

/** @param {Game} game */
export function offerNewGames(game) {
  const dialog = find("setup", HTMLDialogElement);
  const form = find("setup-form", HTMLFormElement);
  const spots = find("spot-count", HTMLInputElement);
  const slider = find("spot-slider", HTMLInputElement);
  const opening = find("opening", HTMLInputElement);
  const position = find("position", HTMLInputElement);
  const choice = (/** @type {string} */ name) => String(new FormData(form).get(name));

  /** A hidden field is also disabled, so that it cannot stop the form. @param {HTMLInputElement} input @param {boolean} wanted */
  function offer(input, wanted) {
    input.disabled = !wanted;
    input.closest(".field")?.toggleAttribute("hidden", !wanted);
  }

  function update() {
    const brussels = choice("rules") === "brussels";
    if (brussels && choice("start") === "position") find("start-spots", HTMLInputElement).checked = true;
    find("start-position", HTMLInputElement).disabled = brussels;
    const most = brussels ? MAX_CROSSES : MAX_SPOTS;
    if (spots.max !== String(most)) spots.value = String(Math.min(most, Number(spots.value)));
    spots.max = slider.max = String(most);
    slider.value = spots.value;
    // An opening stops short of the shortest game.
    opening.max = String(Math.max(1, 2 * Number(spots.value) - 1));
    write(part("spot-label"), brussels ? "Crosses" : "Spots");
    offer(spots, choice("start") !== "position");
    offer(opening, choice("start") === "opening");
    offer(position, choice("start") === "position");
    part("order").hidden = choice("opponent") === "none";
    for (const note of form.querySelectorAll("[data-for]")) {
      note.toggleAttribute(
        "hidden",
        ![choice("rules"), choice("opponent")].includes(note.getAttribute("data-for") ?? ""),
      );
    }
  }

  function request() {
    const rules = choice("rules");
    if (choice("start") === "position") return { rules, position: position.value.trim() };
    const start = { rules, spots: Number(spots.value) };
    return choice("start") === "opening" ? { ...start, opening: Number(opening.value), seed: randomSeed() } : start;
  }

  /** "First" means the next move, whatever the opening. @param {View} view @returns {Seats} */
  function seat({ to_move }) {
    if (choice("opponent") === "none") return { computer: null, level: game.seats.level };
    const computer = choice("order") === "first" ? opponent(to_move) : to_move;
    return { computer, level: /** @type {Level} */ (choice("opponent")) };
  }

  slider.addEventListener("input", () => (spots.value = slider.value));
  form.addEventListener("input", () => {
    write(part("setup-error"), "");
    update();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const refusal = await game.open("new", request(), { seat });
    if (refusal) write(part("setup-error"), refusal.message);
    else dialog.close();
  });
  onClick("new", () => {
    write(part("setup-error"), "");
    update();
    dialog.showModal();
  });
  onClick("again", async () => {
    const { view, seats } = game;
    if (!view) return;
    const { rules, start, moves } = view.save;
    const opening = moves.filter((move) => move.by === "opening").length;
    const refusal = await game.open("new", { rules, ...start, opening, seed: randomSeed() }, { seat: () => seats });
    if (refusal) game.warn(refusal.message);
  });
}
