// What the browser keeps: for every tab and visit in localStorage, and for this tab alone in sessionStorage.
// A browser may refuse either, so nothing here throws.

const PREFIX = "grundy.";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @param {string} key @param {Area} area */
export function recall(key, area = "localStorage") {
  try {
    return window[area].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string | null} text Null forgets it. @param {Area} area @returns {boolean} Whether it is kept. */
export function remember(key, text, area = "localStorage") {
  try {
    if (text === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** What follows `start` in each key that begins with it. @param {string} start */
export function keysAfter(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length + start.length));
  } catch {
    return [];
  }
}

/** @param {string | null} text @returns {any} Null if it is not JSON. */
export function parse(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}
