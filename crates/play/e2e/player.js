// A person at the page, with a mouse or a finger. Points are in paper units.

import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

export const mix = (a, b, t) => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];

export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The point so far along the way from a to b, and so far to the side. */
export function beside(a, b, t, aside) {
  const [x, y] = mix(a, b, t);
  return [x - ((b[1] - a[1]) * aside) / distance(a, b), y + ((b[0] - a[0]) * aside) / distance(a, b)];
}

/** A loop from a that goes round b. */
export function lasso(a, b, room = 80) {
  const beyond = 1 + room / distance(a, b);
  return [
    a,
    beside(a, b, 0.3, room),
    beside(a, b, beyond, room),
    beside(a, b, beyond, -room),
    beside(a, b, 0.3, -room),
    a,
  ];
}

export class Player {
  #touch;

  constructor(page, touch) {
    this.page = page;
    this.#touch = touch;
    this.headline = page.locator("#headline");
    this.advice = page.locator("#advice");
    this.moves = page.locator("#moves li:not(:first-child) button:not(.undone) .notation");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async menu(name) {
    await this.button("Menu").click();
    await this.button(name).click();
  }

  /** Chooses a menu item, and returns the text of the file that it downloads. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.menu(name)]);
    return readFile(await file.path(), "utf8");
  }

  async upload(name, buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.menu("Open a game or record…")]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer });
  }

  async paste(record) {
    await this.menu("Paste a record or link…");
    await this.page.locator("#record").fill(record);
    await this.button("Import").click();
  }

  /** Has `handler` answer a route in the page. It gets the `request`, its `signal`, and `pass` for the real answer. */
  intercept(route, handler) {
    return this.page.evaluate(`(window.intercepts ??= {}).${route} = ${handler}; 0`);
  }

  /** Holds back the requests of a route until `window.release()`. `window.aborted` counts those given up. */
  hold(route) {
    return this.intercept(route, ({ signal, pass }) => {
      window.held ??= new Promise((resolve) => (window.release = resolve));
      return new Promise((resolve) => {
        signal?.addEventListener("abort", () => resolve(null, (window.aborted = (window.aborted ?? 0) + 1)));
        window.held.then(() => resolve(pass()));
      });
    });
  }

  /** What the engine answers about the game that this tab has stored. */
  ask(route, request = {}) {
    return this.page.evaluate(
      async ([route, request]) => {
        const own = localStorage.getItem(`grundy.game.${sessionStorage.getItem("grundy.current")}`);
        const { save } = JSON.parse(sessionStorage.getItem("grundy.activity") ?? own);
        return (await import("./transport.js")).send(route, { save, ...request });
      },
      [route, request],
    );
  }

  async link() {
    await this.menu("Share a link…");
    const link = await this.page.locator("#link").inputValue();
    await this.page.keyboard.press("Escape");
    return link;
  }

  /** The rows of the list of games. */
  async games() {
    await this.menu("Your games…");
    const rows = await this.page.locator("#game-list li > :first-child").allTextContents();
    await this.page.keyboard.press("Escape");
    return rows;
  }

  /** Taps each of these spots. */
  async tapSpots(...ids) {
    for (const id of ids) await this.tap((await this.at(id))[0]);
  }

  /** Those of these spots that a path, closed by a straight line, goes round. */
  async enclosed(selector, ids) {
    await this.curve(selector);
    const inside = (path, points) => points.map((point) => path.isPointInFill(new DOMPoint(...point)));
    const found = await this.page.locator(selector).evaluate(inside, await this.at(...ids));
    return ids.filter((_, i) => found[i]);
  }

  settled() {
    return this.page.waitForFunction(() => document.body.dataset.phase === "idle");
  }

  async newGame({ rules = "Normal", spots, position, opening, opponent = "A friend", order }) {
    const dialog = this.page.getByRole("dialog");
    await this.button("New game").click();
    const start = position ? "Position" : opening ? "Random opening" : "Fresh";
    for (const name of [rules, start, opponent, order].filter(Boolean)) {
      await dialog.getByRole("radio", { name, exact: true }).check();
    }
    if (spots) await dialog.locator("#spot-count").fill(String(spots));
    if (opening) await dialog.getByLabel("Random moves").fill(String(opening));
    if (position) await dialog.getByLabel("Position string").fill(position);
    await this.button("Start game").click();
    await expect(dialog).toBeHidden();
    await this.settled();
  }

  spot(id) {
    return this.page.locator(`.node[data-id="${id}"]`);
  }

  /** Where these spots are now. */
  at(...ids) {
    const place = async (id) => (await this.spot(id).getAttribute("transform")).match(/[\d.]+/g).map(Number);
    return Promise.all(ids.map(place));
  }

  /** The points of a path, once it has some. */
  async curve(selector) {
    await expect(this.page.locator(selector)).toHaveAttribute("d", /L/);
    const data = await this.page.locator(selector).getAttribute("d");
    return data
      .slice(1)
      .split("L")
      .map((pair) => pair.split(" ").map(Number));
  }

  drawing() {
    return this.page.locator("#lines path").evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  }

  async onScreen(points) {
    const [scale, x, y] = await this.page.locator("#board").evaluate((board) => {
      const { a, e, f } = board.getScreenCTM();
      return [a, e, f];
    });
    return points.map((point) => ({ x: point[0] * scale + x, y: point[1] * scale + y }));
  }

  fingers(type, touchPoints) {
    return this.#touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Presses at the first point and drags through the rest. */
  async press([first, ...rest]) {
    await this.page.locator("#board").scrollIntoViewIfNeeded();
    const [start] = await this.onScreen([first]);
    if (this.#touch) await this.fingers("touchStart", [start]);
    else {
      await this.page.mouse.move(start.x, start.y);
      await this.page.mouse.down();
    }
    await this.drag(rest);
  }

  async drag(points) {
    for (const point of await this.onScreen(points)) {
      await (this.#touch ? this.fingers("touchMove", [point]) : this.page.mouse.move(point.x, point.y));
    }
  }

  async release() {
    await (this.#touch ? this.fingers("touchEnd", []) : this.page.mouse.up());
    await this.settled();
  }

  async draw(points) {
    await this.press(points);
    await this.release();
  }

  tap(point) {
    return this.draw([point]);
  }

  /** Draws along a dense curve, through as few of its points as keep close to it. It must make a move. */
  async trace(curve) {
    const before = await this.moves.count();
    const points = [curve[0]];
    let walked = 0;
    for (let i = 1; i < curve.length - 1; i++) {
      walked += distance(curve[i - 1], curve[i]);
      if (walked + distance(curve[i], curve[i + 1]) < distance(points.at(-1), curve[i + 1]) + 0.4) continue;
      points.push(curve[i]);
      walked = 0;
    }
    await this.draw([...points, curve.at(-1)]);
    expect(await this.moves.count(), await this.advice.textContent()).toBeGreaterThan(before);
  }

  async playHint() {
    const before = await this.moves.count();
    await this.button("Hint").click();
    await this.button("Draw it").click();
    await expect.poll(() => this.moves.count()).toBeGreaterThan(before);
    await this.settled();
  }

  async followHint() {
    await this.button("Hint").click();
    await this.trace(await this.curve("#hint-curve"));
  }

  /** Some legal move, as a curve that the engine routes. */
  async legalCurve() {
    const ids = await this.page.locator(".node.live").evaluateAll((all) => all.map((node) => Number(node.dataset.id)));
    for (const [i, from] of ids.entries()) {
      for (const to of ids.slice(i).reverse()) {
        const { curve } = await this.ask("preview", { pick: { ends: [from, to], way: 0, enclosed: [] } });
        if (curve) return curve;
      }
    }
    throw new Error("The page offers a move, but the engine has none");
  }

  async isOver() {
    return /wins?$/.test(await this.headline.textContent());
  }

  async playOut(move = async () => this.trace(await this.legalCurve())) {
    while (!(await this.isOver())) await move();
  }
}
