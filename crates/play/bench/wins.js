// Plays from the winning side of each start in the book, with the opponent in WebAssembly. docs/performance.md has the
// command that builds it.
//
//   node bench/wins.js MODULE [GAMES]

import { readFile } from "node:fs/promises";

const [file, games = 20] = process.argv.slice(2);
const module = await WebAssembly.compile(await readFile(file));
for (const [rules, last] of [
  ["normal", 50],
  ["misere", 17],
]) {
  for (let spots = 1; spots <= last; spots++) {
    const { exports } = await WebAssembly.instantiate(module, { grundy: { milliseconds: () => performance.now() } });
    const won = exports.wins(rules === "misere", spots, Number(games));
    console.log(
      `${rules} ${spots}: won ${won} of ${games}; ${exports.memory.buffer.byteLength >> 20} MiB with the challenger`,
    );
    if (won < games) process.exitCode = 1;
  }
}
