// How the page names things.

/** @import {Boundary, Hint, Player, Save, Spot, View} from "./types.js" */

export const [YOU, COMPUTER] = ["You", "The computer"];

const RULES = { normal: "Sprouts", misere: "Misère Sprouts", brussels: "Brussels Sprouts" };

/** @param {number} n @param {string} one */
export const count = (n, one, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

/** @param {number} n */
export const lives = (n) => count(n, "life", "lives");

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Spot} spot */
export const spotName = (spot) => `${spot.kind} ${spot.id}`;

/** @param {Spot} spot */
export const whyDead = (spot) =>
  spot.kind === "spot" ? `Spot ${spot.id} is dead: it already has three lines.` : "Lines start and end at free tips.";

/** @param {Spot} spot */
export const whyNoLoop = (spot) =>
  spot.kind === "spot" ? `A loop takes two lives, and spot ${spot.id} has one.` : "A tip takes only one line.";

/** Numbers in a sentence, such as "1, 2 and 5". @param {(number | string)[]} items */
export const listOf = (items) => new Intl.ListFormat("en-GB").format(items.map(String));

/** @param {Save} save */
export function gameTitle({ rules, start: { spots } }) {
  if (spots === undefined) return `${RULES[rules]} from a position`;
  return `${RULES[rules]}, ${rules === "brussels" ? count(spots, "cross", "crosses") : count(spots, "spot")}`;
}

/** A player by the name that a record gives, or else by number. @param {Player} player @param {Save} save */
export function givenName(player, { players }) {
  const names = players.names?.replaceAll("*", "").split(/\s+(?:[-–—]|vs?\.?)\s+/) ?? [];
  return (names.length === 2 && names[player - 1].trim()) || `Player ${player}`;
}

/** Whoever has a side now. @param {Player} player @param {Save} save */
export function playerName(player, save) {
  if (save.players.computer === null) return givenName(player, save);
  return save.players.computer === player ? COMPUTER : YOU;
}

/** Whoever made a move, even if the sides have changed since. @param {number} number @param {Save} save */
export function authorName(number, save) {
  const { by } = save.moves[number - 1];
  if (by === "computer") return COMPUTER;
  return by === "person" && save.players.computer !== null ? YOU : givenName(number % 2 ? 1 : 2, save);
}

/** Whoever has a side, or once the game is over, whoever had it at the end. @param {Player} player @param {View} view */
export function sideName(player, { over, cursor, save }) {
  const last = cursor - ((cursor + player) % 2);
  const by = save.moves[last - 1]?.by;
  if (over && (by === "person" || by === "computer")) return authorName(last, save);
  return over && save.moves[cursor - 1]?.by === "record" ? givenName(player, save) : playerName(player, save);
}

/** A name as a label has it. @param {string} name */
export const label = (name) => (name === COMPUTER ? "Computer" : name);

/** The spots by which a player knows a boundary: its live ones, if it has any. @param {Boundary} boundary @param {Spot[]} live */
export function boundarySpots({ spots }, live) {
  const ids = spots.filter((id) => live.some((spot) => spot.id === id));
  return ids.length ? ids : spots;
}

/** All that it takes to make a hint's move by tapping. @param {Hint} hint @param {Spot[]} live */
export function instructions({ pick, ways, enclosed }, live) {
  const [from, to] = pick.ends;
  const kind = live[0].kind;
  const line = from === to ? `a loop at spot ${from}` : `a line from ${kind} ${from} to ${kind} ${to}`;
  const side = ways > 1 ? `, on side ${pick.way + 1} of ${ways}` : "";
  const ids = enclosed.flatMap((boundary) => boundarySpots(boundary, live)).sort((a, b) => a - b);
  if (ids.length > 0) return `${line}${side}, enclosing ${kind}${ids.length > 1 ? "s" : ""} ${listOf(ranges(ids))}`;
  return `${line}${side}${from === to ? ", enclosing nothing" : ""}`;
}

/** Writes each run of three or more as "4 to 9". @param {number[]} ids In rising order. */
function ranges(ids) {
  const starts = ids.filter((id) => !ids.includes(id - 1));
  return starts.flatMap((first) => {
    const last = ids.find((id) => id >= first && !ids.includes(id + 1)) ?? first;
    return last - first > 1 ? [`${first} to ${last}`] : [...new Set([first, last])].map(String);
  });
}

/** A move of the list in plain words, such as "joined spots 1 and 2". @param {string} notation */
export function deed(notation) {
  const tips = notation.match(/^(\d+)–(\d+)/);
  if (tips) return `joined tips ${tips[1]} and ${tips[2]}`;
  const [, from, to] = notation.match(/^(\d+)\D*\(.*?\)\D*(\d+)/) ?? [];
  if (!from) return `played ${notation}`;
  return from === to ? `drew a loop at spot ${from}` : `joined spots ${from} and ${to}`;
}

/** A name and a verb that agrees. @param {string} name @param {string} verb */
export const does = (name, verb) => `${name} ${verb}${name === YOU ? "" : "s"}`;
