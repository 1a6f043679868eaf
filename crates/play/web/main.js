// Puts the parts together, and opens the game.

import { Card } from "./activity.js";
import { Analysis } from "./analysis.js";
import { Board } from "./board.js";
import { find, onClick, part } from "./dom.js";
import { showEnding } from "./ending.js";
import { offerFiles } from "./files.js";
import { Game } from "./game.js";
import { offerHints } from "./hint.js";
import { Keeper } from "./keeper.js";
import { listenToKeys } from "./keyboard.js";
import { Links } from "./link.js";
import { offerList } from "./list.js";
import { Picker } from "./picker.js";
import { listenToPointers } from "./pointer.js";
import { offerPreferences } from "./preferences.js";
import { Puzzles } from "./puzzles.js";
import { offerNewGames } from "./setup.js";
import { Sketch } from "./sketch.js";
import { enable, showStatus } from "./status.js";
import { offerTutorial } from "./tutorial.js";
import { offerExplanations } from "./why.js";

const ZOOM_STEP = 1.5;

const board = new Board();
const game = new Game(board);
const keeper = new Keeper(game);
const sketch = new Sketch(game, board);
const picker = new Picker(game, board);
const analysis = new Analysis(game, board);
const card = new Card(game, keeper);
const links = new Links(game, keeper, new Puzzles(game, card));

offerPreferences(board);
showStatus(game);
showEnding(game);
listenToPointers(game, board, sketch, picker);
listenToKeys(game, board, sketch, picker);
offerHints(game, board, analysis, picker);
offerTutorial(game, board, card);
offerExplanations(game, board, analysis, card);
offerNewGames(game);
offerFiles(game, links);
offerList(keeper);

onClick("review", () => analysis.toggle(true));
onClick("zoom-in", () => board.camera.zoomBy(ZOOM_STEP));
onClick("zoom-out", () => board.camera.zoomBy(1 / ZOOM_STEP));
onClick("fit", () => board.camera.fit());
board.camera.addEventListener("change", () => {
  for (const id of ["zoom-out", "fit"]) enable(id, board.camera.zoom > 1);
});

onClick("help", () => find("manual", HTMLDialogElement).showModal());
for (const item of part("menu").querySelectorAll("button")) {
  item.addEventListener("click", () => part("menu").hidePopover(), { capture: true });
}
for (const close of document.querySelectorAll("[data-close]")) {
  close.addEventListener("click", () => close.closest("dialog")?.close());
}
for (const id of ["setup", "import", "games"]) part(id).addEventListener("close", () => game.abandon());

links.start();
