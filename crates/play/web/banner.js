// Notices that stay until they are dealt with or their cause is gone, one of each kind.

import { button, html, part } from "./dom.js";

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/** @param {string} kind */
export function hideBanner(kind) {
  shown.get(kind)?.remove();
  shown.delete(kind);
}

/**
 * @param {string} kind @param {string} text @param {Record<string, () => unknown>} actions
 * @param {"alert" | "notice"} tone
 */
export function showBanner(kind, text, actions = { Dismiss: () => hideBanner(kind) }, tone = "alert") {
  if (shown.get(kind)?.firstChild?.textContent === text) return;
  hideBanner(kind);
  const buttons = Object.entries(actions).map(([label, action]) => button(label, action));
  const banner = html(
    "div",
    { class: `banner ${tone}`, role: tone === "alert" ? tone : "status" },
    html("p", {}, text),
    ...buttons,
  );
  shown.set(kind, banner);
  part("banners").append(banner);
}
