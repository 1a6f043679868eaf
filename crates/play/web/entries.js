// The games that the browser keeps, each under a key of its own. `docs/opponent.md` defines the format.

/** @import {Move, Save, View} from "./types.js" */
import { keysAfter, parse, recall, remember } from "./storage.js";
import { does, sideName } from "./words.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} text All that is stored.
 * @property {Save | null} save Null if the text is damaged, or from a later version.
 * @property {string} link
 * @property {number} time When it last changed.
 * @property {string | null} result
 */

const VERSION = 2;

export const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** Version 1 kept the players and the unproved moves beside the saved game. @param {any} stored @returns {Save} */
function fromVersion1({ save, seats, unproved }) {
  const moves = save.moves.map((/** @type {Move} */ move, /** @type {number} */ i) => ({
    ...move,
    unproved: unproved.includes(i + 1),
  }));
  return { ...save, players: seats, moves };
}

/** The engine checks the rest. @param {any} stored @returns {Save | null} */
function savedGame(stored) {
  const { version, save, seats, unproved } = stored ?? {};
  if (!Array.isArray(save?.moves) || !save.start) return null;
  if (version === 1 && seats && Array.isArray(unproved)) return fromVersion1(stored);
  return version === VERSION && save.players ? save : null;
}

/** @param {string | null | undefined} id @returns {Entry | null} */
export function readEntry(id) {
  const text = id ? recall(`game.${id}`) : null;
  if (!id || text === null) return null;
  const stored = parse(text);
  const [link, time, result] = [String(stored?.link ?? ""), Number(stored?.time) || 0, stored?.result ?? null];
  return { id, text, save: savedGame(stored), link, time, result };
}

/** Every game, the latest first. */
export const entries = () =>
  keysAfter("game.")
    .flatMap((id) => readEntry(id) ?? [])
    .sort((a, b) => b.time - a.time);

/** @param {string} id @param {View} view @returns {string | null} The text, unless the browser refused it. */
export function writeEntry(id, view) {
  const result = view.winner && does(sideName(view.winner, view), "win");
  const text = JSON.stringify({ version: VERSION, time: Date.now(), link: view.link, result, save: view.save });
  return remember(`game.${id}`, text) ? text : null;
}

/** @param {string} id */
export const deleteEntry = (id) => remember(`game.${id}`, null);

/** What a file should hold: the saved game, if it can be told apart from the rest. @param {Entry} entry */
export const fileText = ({ save, text }) => JSON.stringify(save ?? parse(text)?.save) ?? text;

/** Version 1 kept one game, and beside it one that could not be opened. They become two of the games. */
export function migrate() {
  for (const key of ["damaged", "game"]) {
    const [text, id] = [recall(key), newId()];
    if (text === null || !remember(`game.${id}`, text)) continue;
    remember(key, null);
    if (key === "game") remember("current", id);
  }
}
