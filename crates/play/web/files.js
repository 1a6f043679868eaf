// Games in and out: saved files, records and pictures.

/** @import {Game} from "./game.js" */
/** @import {Links} from "./link.js" */
/** @import {Seats, View} from "./types.js" */
import { Ambiguous, Refusal, asRefusal, call } from "./api.js";
import { hideBanner, showBanner } from "./banner.js";
import { find, html, onClick, part, write } from "./dom.js";
import { opponent } from "./game.js";
import { pastedLink } from "./link.js";
import { chooseReading } from "./readings.js";

const LARGEST_FILE = 4 * 2 ** 20;

/** @param {string} name @param {string} type @param {string} text */
export function download(name, type, text) {
  const url = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** A game starts with ASCII, so a zero byte shows UTF-16 even without a byte order mark. @param {Uint8Array} bytes */
function encoding([first, second]) {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || first === 0 ? "utf-16be" : "utf-8";
}

/** @param {File} file */
async function readText(file) {
  if (file.size === 0) throw new Refusal("It is empty.");
  if (file.size > LARGEST_FILE) throw new Refusal("It is larger than 4 MiB, which no game is.");
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return new TextDecoder(encoding(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("It cannot be read as UTF-8 or UTF-16 text.");
  }
}

/** @param {Game} game @param {Links} links */
export function offerFiles(game, links) {
  const chooser = find("file", HTMLInputElement);
  const dialog = find("import", HTMLDialogElement);

  /** Against the computer, the person takes the side that is to move in a record. @param {View} view @returns {Seats} */
  function seatRecord({ over, to_move }) {
    const { computer, level } = game.seats;
    return { computer: computer && !over ? opponent(to_move) : null, level };
  }

  /** @param {string} text @param {number[]} choices @returns {Promise<Refusal | null>} */
  async function load(text, choices = []) {
    const link = pastedLink(text);
    if (link) return links.open(link);
    const seat = text.trimStart().startsWith("{") ? undefined : seatRecord;
    const refusal = await game.open("load", { text, choices }, { seat });
    if (!(refusal instanceof Ambiguous)) return refusal;
    const choice = await chooseReading(refusal.ambiguity, text, choices);
    return choice === null ? refusal : load(text, [...choices, choice]);
  }

  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    hideBanner("file");
    const refusal = await readText(file).then((text) => load(text), asRefusal);
    if (refusal) showBanner("file", `“${file.name}” was not opened, and your game is unchanged. ${refusal.message}`);
  }

  /** @param {"record" | "svg"} format @param {string} name @param {string} type */
  async function exportAs(format, name, type) {
    hideBanner("file");
    try {
      download(name, type, (await call("export", { save: await game.save(), format })).text);
    } catch (error) {
      showBanner("file", `Nothing was exported. ${asRefusal(error)?.message}`);
    }
  }

  onClick(
    "save",
    async () => game.view && download("sprouts.json", "application/json", JSON.stringify(await game.save())),
  );
  onClick("export-record", () => exportAs("record", "sprouts.txt", "text/plain"));
  onClick("export-svg", () => exportAs("svg", "sprouts.svg", "image/svg+xml"));
  onClick("open", () => chooser.click());
  chooser.addEventListener("change", async () => {
    await open(chooser.files?.[0]);
    chooser.value = "";
  });
  document.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });

  // A refusal is about what the player tried last, and is stale once the game has gone on.
  game.addEventListener("position", () => hideBanner("file"));
  part("record").addEventListener("input", () => write(part("import-error"), ""));
  onClick("paste", () => {
    write(part("import-error"), "");
    dialog.showModal();
  });
  part("import-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const refusal = await load(find("record", HTMLTextAreaElement).value);
    if (refusal) write(part("import-error"), refusal.message);
    else dialog.close();
  });
}
