// Small screens and short ones: what must be in view, the size of buttons, and accessibility.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";

const RECORD = "8+ 1(9)2 1(10)1[3,4] 3(11)10 5(12)6 2(13)2 3(14)4 4(15)4 9(16)13[7,8] 5(17)5[6]";

const whole = (locator) => expect(locator).toBeInViewport({ ratio: 1 });

/** The names of the controls that are too small for a finger. */
const smallControls = (page) =>
  page
    .locator("button:visible, select:visible, a:visible, .chip:visible, .segments label:visible")
    .evaluateAll((all) => {
      const isSmall = ({ width, height }) => Math.min(width, height) < 44;
      return all.filter((one) => isSmall(one.getBoundingClientRect())).map((one) => one.id || one.textContent);
    });

for (const [width, height] of [
  [375, 553],
  [568, 300],
]) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test("the board, the lesson and the picker are in view, with buttons for fingers", async ({ player, page }) => {
      await whole(page.locator("#board"));
      await player.button("New game").tap();
      await whole(player.button("Start game"));
      expect(await smallControls(page)).toEqual([]);
      await player.button("Cancel").tap();
      await player.tapSpots(1, 1);
      for (const part of [player.button("Draw it"), page.locator(".chip").first(), page.locator("#board")])
        await whole(part);
      await player.button("Draw it").tap();
      await expect(player.moves).toHaveCount(2);
      expect(await smallControls(page)).toEqual([]);

      await player.button("Learn").tap();
      await expect(page.locator("#activity-step")).toHaveText("Step 1 of 5");
      await player.playOut(async () => {
        await whole(page.locator("#activity-text"));
        await whole(page.locator("#board"));
        await player.playHint();
      });
      await whole(page.locator("#activity-text"));
      await whole(player.button("Play the computer"));
      expect(await smallControls(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });
  });
}

test.describe("at 1366x650", () => {
  test.use({ viewport: { width: 1366, height: 650 } });

  test("the analysis leaves the moves in view, and no leaf hides a nimber", async ({ player, page }) => {
    await player.paste(RECORD);
    await expect(player.moves).toHaveCount(9);
    await player.button("Analysis").click();
    await expect(page.locator(".land-label")).toHaveCount(2);
    await whole(page.locator("#history"));
    await whole(page.locator("#moves [aria-current]"));
    await whole(page.locator("#verdict"));
    await page.setViewportSize({ width: 375, height: 553 });
    const overlaps = () => {
      const boxes = (selector) => [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return boxes(".land-label text").filter((label) => boxes(".leaf").some((leaf) => meet(label, leaf))).length;
    };
    await expect.poll(() => page.evaluate(overlaps)).toBe(0);
  });
});

for (const [colorScheme, viewport] of [
  ["light", { width: 1366, height: 650 }],
  ["dark", { width: 375, height: 553 }],
]) {
  test.describe(`in ${colorScheme} at ${viewport.width}x${viewport.height}`, () => {
    test.use({ colorScheme, viewport });

    test("axe finds nothing", async ({ player, page }) => {
      const scan = async () => {
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`))).toEqual([]);
      };
      await player.tapSpots(1, 1);
      await player.button("Draw it").waitFor();
      await scan();
      await player.button("Draw it").click();
      await expect(player.moves).toHaveCount(2);
      await player.settled();
      await player.button("Analysis").click();
      await expect(page.locator("#certainty")).toHaveText("exact");
      await scan();
      for (const open of [
        () => player.button("New game").click(),
        () => player.menu("Your games…"),
        () => player.menu("Share a link…"),
      ]) {
        await open();
        await scan();
        await page.keyboard.press("Escape");
      }
      await player.button("Puzzles").click();
      await expect(page.locator("#activity-title")).toHaveText("Find the winning move");
      await scan();
    });
  });
}
