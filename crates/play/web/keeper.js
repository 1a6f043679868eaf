// Keeps the game on the board in the browser's storage, and brings it back.
//
// Tabs that show one game follow each other. A tab writes only over the text that it last saw. If it finds another
// there, both tabs have played on, and its own game becomes a new one. So no tab can lose another's moves.

/** @import {Entry} from "./entries.js" */
/** @import {Game} from "./game.js" */
import { Refusal } from "./api.js";
import { hideBanner, showBanner } from "./banner.js";
import { deleteEntry, entries, migrate, newId, readEntry, writeEntry } from "./entries.js";
import { parse, recall, remember } from "./storage.js";

const FULL =
  "This browser will not store the game, so a reload would lose it. Save it from the menu, or delete old games.";

export class Keeper {
  /** The last of the player's own games in this tab, and its text as this tab last saw it. @type {Game["stored"]} */
  #own;
  /** That game, if the browser would not store it as it now is. @type {Entry["save"]} */
  #unstored = null;
  /** The text of another tab that this one could not open. */
  #unreadable = "";
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    game.addEventListener("open", () => this.#opened());
    game.addEventListener("save", () => this.#store());
    // A tab in the background may have been frozen, and missed events.
    for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, () => this.#follow());
    document.addEventListener("visibilitychange", () => this.#follow());
  }

  get currentId() {
    return this.#own?.id;
  }

  /** Opens what this tab had before a reload, or else the last game of any tab. */
  async restore() {
    migrate();
    const { activity, save } = parse(recall("activity", "sessionStorage")) ?? {};
    if (!activity || (await this.#game.load(save, { activity: () => activity }))) await this.resume();
  }

  /** Goes back to the player's own game, or starts a small one. */
  async resume() {
    if (this.#unstored) return void (await this.#game.load(this.#unstored, { stored: this.#own }));
    const entry = readEntry(recall("current", "sessionStorage")) ?? readEntry(recall("current")) ?? entries()[0];
    const refusal = entry && (await this.open(entry));
    if (entry && !refusal) return;
    const request = { rules: "normal", spots: 3 };
    const failed = await this.#game.open("new", request, { seat: () => ({ computer: 2, level: "perfect" }) });
    if (failed) this.#game.warn(failed.message);
    if (refusal)
      showBanner("file", `Your last game could not be opened. It is kept under “Your games”. ${refusal.message}`);
  }

  /** @param {Entry} entry @returns {Promise<Refusal | null>} */
  async open(entry, follows = false) {
    if (!entry.save) return new Refusal("It is damaged, or from a later version.");
    return this.#game.load(entry.save, { stored: { id: entry.id, text: entry.text }, follows });
  }

  #opened() {
    const { activity, stored } = this.#game;
    if (activity) return;
    const before = readEntry(this.#own?.id);
    this.#own = stored ?? { id: newId(), text: null };
    // A start on which nothing was played is not worth a place in the list.
    if (before && before.id !== this.#own.id && before.save?.moves.length === 0 && before.save.start.spots) {
      deleteEntry(before.id);
    }
  }

  #store() {
    const { view, activity } = this.#game;
    remember("activity", activity && JSON.stringify({ activity, save: view?.save }), "sessionStorage");
    if (!view || activity || !this.#own) return;
    const [found, saved] = [readEntry(this.#own.id), JSON.stringify(view.save)];
    if (JSON.stringify(found?.save) !== saved) {
      const isBehind = found && JSON.stringify(parse(this.#own.text)?.save) === saved;
      if (isBehind) return void setTimeout(() => this.#follow());
      const id = found && found.text !== this.#own.text ? newId() : this.#own.id;
      const text = writeEntry(id, view);
      this.#unstored = view.save;
      if (text === null) return showBanner("storage", FULL);
      this.#own = { id, text };
    }
    this.#unstored = null;
    hideBanner("storage");
    remember("current", this.#own.id);
    remember("current", this.#own.id, "sessionStorage");
  }

  async #follow() {
    const entry = readEntry(this.#own?.id);
    if (!entry || this.#game.activity || this.#game.progress || this.#unstored) return;
    if (entry.text === this.#own?.text || entry.text === this.#unreadable) return;
    if (await this.open(entry, true)) this.#unreadable = entry.text;
    // The other tab may have moved again meanwhile.
    this.#follow();
  }
}
