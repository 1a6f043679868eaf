// A phone, with real touch events.

import { expect, test } from "./fixtures.js";
import { beside, distance, lasso, mix } from "./player.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test("a whole game with a finger", async ({ player, page }) => {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
  await player.draw(lasso(...(await player.at(1, 2)), 100));
  await expect(player.moves).toHaveCount(2);
  await player.playOut();
  await expect(page.locator("#formula")).toContainText("m = 2n + p/4");
});

test("two taps pick a move", async ({ player }) => {
  for (const point of await player.at(1, 3)) await player.tap(point);
  await expect(player.button("Draw it")).toBeInViewport();
  await player.button("Draw it").tap();
  await expect(player.moves).toHaveCount(2);
});

test("a second finger pinches, and the stroke waits", async ({ player, page }) => {
  const [one, two] = await player.at(1, 2);
  const loose = beside(one, two, 0.5, 0);
  await player.press([one, loose]);
  const [first] = await player.onScreen([loose]);
  const fingers = (gap) => [
    { ...first, id: 0 },
    { x: first.x, y: first.y + gap, id: 1 },
  ];
  const width = async () => (await page.locator(".paper").boundingBox()).width;
  const before = await width();
  await player.fingers("touchStart", fingers(60));
  await player.fingers("touchMove", fingers(80));
  await player.release();
  expect(await width()).toBeGreaterThan(before * 1.2);
  await expect(player.moves).toHaveCount(0);
  await player.draw([(await player.curve("#stroke")).at(-1), two]);
  await expect(player.moves).toHaveCount(2);
});

test("a tap on the dotted line draws it, even near a spot", async ({ player }) => {
  await player.newGame({ spots: 9 });
  await player.tapSpots(1, 2);
  const [curve, [one]] = [await player.curve("#preview-curve"), await player.at(1)];
  // This is within a finger's reach of spot 1, but off its disc.
  await player.tap(mix(one, curve.at(-1), 62 / distance(one, curve.at(-1))));
  await expect(player.moves).toHaveCount(1);
});
