// Times the same turns at 20 spots on the static site and on the server, in Chromium.
// GRUNDY_SITE names the site, and GRUNDY_BIN a release build.
//
//   node bench/turns.js [GAMES]

import { chromium } from "@playwright/test";
import { Server } from "../e2e/server.js";
import { Site } from "../e2e/site.js";
import { chromium as launchOptions } from "../playwright.config.js";

/** @import {Page} from "@playwright/test" */

const [games = 20] = process.argv.slice(2);
const browser = await chromium.launch(launchOptions);

/** A page whose engine knows only its book. @param {string} url */
async function open(url) {
  const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await page.goto(url);
  await page.waitForFunction(() => document.body.dataset.phase === "idle");
  await page.evaluate(async () => {
    window.call = (await import("./api.js")).call;
    window.longest = 0;
    new PerformanceObserver((tasks) => {
      window.longest = Math.max(window.longest, ...tasks.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
  });
  return page;
}

/** @param {Page} page @param {string} route @param {object} request @returns {Promise<{view: any, about: any, ms: number}>} */
const ask = (page, route, request) =>
  page
    .evaluate(
      async ([route, text]) => {
        const [request, started] = [JSON.parse(text), performance.now()];
        const { view, about } = await window.call(route, request);
        return JSON.stringify({ view: { ...view, picture: null }, about, ms: performance.now() - started });
      },
      [route, JSON.stringify(request)],
    )
    .then(JSON.parse);

/** Each turn is asked of both, one after the other. The opponent takes each side in turn, against random moves. @param {Site} site */
async function turns(site) {
  const server = new Server([]);
  await server.start();
  const [pages, times] = [
    [await open(server.url), await open(site.url)],
    [[], []],
  ];
  for (let game = 0; game < games; game++) {
    let { view } = await ask(pages[0], "new", { rules: "normal", spots: 20 });
    while (!view.over) {
      const level = (game + view.cursor) % 2 ? "perfect" : "easy";
      const request = { save: view.save, level, seed: 256 * game + view.cursor };
      const answers = [await ask(pages[0], "reply", request)];
      if (level === "perfect") {
        answers.push(await ask(pages[1], "reply", request));
        answers.forEach(({ ms }, i) => times[i].push(ms));
      }
      view = answers[0].view;
    }
  }
  const figures = times.map((all) => {
    const at = (percent) => all.toSorted((a, b) => a - b)[Math.floor(((all.length - 1) * percent) / 100)];
    return { median: at(50), "95%": at(95), longest: at(100), mean: all.reduce((a, b) => a + b) / all.length };
  });
  for (const name of Object.keys(figures[0])) {
    const [served, built] = figures.map((figure) => figure[name]);
    console.log(
      `${name}: server ${served.toFixed(0)} ms, site ${built.toFixed(0)} ms, ratio ${(built / served).toFixed(2)}`,
    );
  }
  await server.stop();

  // Now as a player has it: the page draws both sides' moves, with their animation.
  const page = await open(site.url);
  await page.getByRole("button", { name: "New game" }).click();
  await page.locator("#spot-count").fill("20");
  await page.getByRole("button", { name: "Start game" }).click();
  await page.waitForFunction(() => document.querySelectorAll(".node").length === 20);
  while (await page.locator("#ending").isHidden()) {
    await page.locator("#swap").click();
    await page.waitForFunction(() => document.body.dataset.phase === "idle");
  }
  const longest = await page.evaluate(() => window.longest);
  console.log(`${times[0].length} turns. In a whole game, the page's longest task: ${longest || "under 50"} ms`);
}

const site = new Site();
await site.start();
await turns(site);
await Promise.all([site.stop(), browser.close()]);
