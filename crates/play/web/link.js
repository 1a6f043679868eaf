// A game as a link. The address of the page always has the game in its fragment, which no request ever sends.

/** @import {Game} from "./game.js" */
/** @import {Keeper} from "./keeper.js" */
/** @import {Puzzles} from "./puzzles.js" */
import { showBanner } from "./banner.js";
import { find, onClick, part, write } from "./dom.js";
import { entries } from "./entries.js";
import { recall, remember } from "./storage.js";

/** The start and the moves of a link, each followed by a dash. @param {string} link */
const movesOf = (link) => `${link.split("_")[0]}-`;

/** The fragment of a link that was pasted, whole or alone. @param {string} text */
export const pastedLink = (text) => text.trim().match(/^(?:https?:[^#\s]*)?#?((?:\d+-[a-z]+|puzzle)-\S*)$/)?.[1];

export class Links {
  #game;
  #keeper;
  #puzzles;

  /** @param {Game} game @param {Keeper} keeper @param {Puzzles} puzzles */
  constructor(game, keeper, puzzles) {
    this.#game = game;
    this.#keeper = keeper;
    this.#puzzles = puzzles;
    game.addEventListener("save", () => this.#showAddress());
    addEventListener("hashchange", () => this.#visit(location.hash.slice(1)));
    for (const id of ["share", "send"]) onClick(id, () => this.#share());
    onClick("copy", () => this.#copy());
  }

  /** Opens the link that the page was loaded with, over the game that was there. */
  async start() {
    const link = location.hash.slice(1);
    // After a reload the fragment is this tab's own, and another tab may have played on since.
    const isOwn = link === recall("address", "sessionStorage");
    await this.#keeper.restore();
    if (!isOwn) await this.#visit(link);
  }

  /** A link that plays on a game between two people continues it, so that the picture stays as it was. @param {string} link */
  open(link) {
    const puzzle = link.match(/^puzzle-(\d{1,4})$/);
    if (puzzle) return this.#puzzles.open(Number(puzzle[1]));
    const all = entries().filter((entry) => entry.save && entry.link);
    const same = all.find((entry) => entry.link === link);
    if (same) return this.#keeper.open(same);
    const [earlier] = all
      .filter((entry) => entry.save?.players.computer === null && movesOf(link).startsWith(movesOf(entry.link)))
      .sort((a, b) => b.link.length - a.link.length);
    const stored = earlier && { id: earlier.id, text: earlier.text };
    return this.#game.open("link", { link, save: earlier?.save }, { stored });
  }

  /** @param {string} link */
  async #visit(link) {
    const refusal = link && (await this.open(link));
    if (refusal) showBanner("file", `The link was not opened, and your game is unchanged. ${refusal.message}`);
    this.#showAddress();
  }

  get #fragment() {
    const { view, activity } = this.#game;
    return activity?.kind === "puzzle" ? `puzzle-${activity.number}` : (view?.link ?? "");
  }

  /** A fresh start leaves the address bare, so that a bookmark of it leads to the player's last game. */
  #showAddress() {
    const { view, activity } = this.#game;
    const isBare = activity ? activity.kind !== "puzzle" : view?.moves.length === 0 && view.spots !== null;
    const fragment = isBare ? "" : this.#fragment;
    if (fragment !== location.hash.slice(1)) {
      try {
        history.replaceState(null, "", fragment ? `#${fragment}` : location.pathname + location.search);
      } catch {
        // Some browsers limit how often an address may change. The next move brings it up to date.
      }
    }
    remember("address", location.hash.slice(1), "sessionStorage");
  }

  #share() {
    const field = find("link", HTMLInputElement);
    field.value = new URL(`#${this.#fragment}`, location.href).href;
    part("link-local").hidden = !["127.0.0.1", "localhost"].includes(location.hostname);
    write(part("copied"), "");
    find("sharing", HTMLDialogElement).showModal();
  }

  async #copy() {
    const field = find("link", HTMLInputElement);
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      write(part("copied"), "The link is copied.");
    } catch {
      write(part("copied"), "This browser does not let the page copy. The link is selected, for you to copy.");
    }
  }
}
