// Asks what a move of a record means, when it can lead to different positions.

/** @import {Ambiguity} from "./types.js" */
import { asRefusal, call, callDrawing } from "./api.js";
import { button, find, html, part, write } from "./dom.js";

/** Further readings have no picture, since each takes the drawing of a whole game. */
const MAX_PICTURES = 12;

/** @param {HTMLImageElement[]} images @param {string} text @param {number[]} choices @param {AbortSignal} signal */
async function illustrate(images, text, choices, signal) {
  for (const [i, image] of images.entries()) {
    const { view } = await callDrawing("load", { text, choices: [...choices, i], preview: true }, signal);
    const picture = await call("export", { save: view.save, format: "svg" }, signal);
    image.src = `data:image/svg+xml,${encodeURIComponent(picture.text)}`;
  }
}

/**
 * @param {Ambiguity} ambiguity @param {string} text The record. @param {number[]} choices Those made so far.
 * @returns {Promise<number | null>} The index of a reading, or null if the player cancels.
 */
export function chooseReading({ number, written, readings }, text, choices) {
  const dialog = find("readings", HTMLDialogElement);
  const drawing = new AbortController();
  const images = readings.slice(0, MAX_PICTURES).map(() => html("img", { alt: "", width: 240, height: 240 }));
  const items = readings.map(({ notation, position }, i) => {
    const choice = button("", () => dialog.close(String(i)));
    choice.append(images[i] ?? "", html("b", {}, notation), " ", html("code", {}, position));
    return html("li", {}, choice);
  });
  write(
    part("readings-text"),
    `Move ${number}, ${written}, fits ${readings.length} different positions, and they may have different winners.`,
  );
  part("reading-list").replaceChildren(...items);
  dialog.returnValue = "";
  dialog.showModal();
  illustrate(images, text, choices, drawing.signal).catch(asRefusal);
  return new Promise((resolve) => {
    const onClose = () => {
      drawing.abort();
      resolve(dialog.returnValue ? Number(dialog.returnValue) : null);
    };
    dialog.addEventListener("close", onClose, { once: true });
  });
}
