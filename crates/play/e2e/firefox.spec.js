// One whole game in Firefox. Playwright drives only a Firefox of its own, so Puppeteer drives the installed one.

import { launch } from "puppeteer-core";
import { findBrowser } from "../playwright.config.js";
import { expect, test } from "./fixtures.js";

test("a game is drawn, reloaded, picked and won", async ({ server }) => {
  const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport: { width: 1280, height: 800 } });
  try {
    const [page, faults] = [await browser.newPage(), []];
    page.on("pageerror", (error) => faults.push(error.message));
    const text = (selector) => page.$eval(selector, (element) => element.textContent);
    const moves = () => page.$$eval("#moves .ordinal", (all) => all.length);
    const settled = () => page.waitForSelector("body[data-phase='idle']");
    const hint = async () => {
      await page.click("#hint");
      await page.waitForSelector("#confirm", { visible: true });
    };
    await page.goto(server.url);
    await settled();

    await hint();
    const [first, ...rest] = await page.$eval("#hint-curve", (path) =>
      Array.from({ length: 25 }, (_, i) => {
        const { x, y } = path.getPointAtLength((path.getTotalLength() * i) / 24);
        const point = new DOMPoint(x, y).matrixTransform(path.getScreenCTM());
        return [Math.round(point.x), Math.round(point.y)];
      }),
    );
    await page.mouse.move(...first);
    await page.mouse.down();
    for (const point of rest) await page.mouse.move(...point);
    await page.mouse.up();
    await expect.poll(moves).toBe(2);
    await page.reload();
    await settled();
    expect(await moves()).toBe(2);

    while ((await text("#headline")) === "Your move") {
      const before = await moves();
      await hint();
      await page.click("#confirm");
      await expect.poll(moves).toBeGreaterThan(before);
      await settled();
    }
    expect(await text("#headline")).toBe("You win");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
