// Moves without drawing, by pointer and by keyboard alone.

import { expect, test } from "./fixtures.js";

test("two clicks, then what to enclose and the side, make a move", async ({ player, page }) => {
  await player.newGame({ spots: 4 });
  for (const point of await player.at(1, 1)) await player.tap(point);
  const empty = await player.curve("#preview-curve");
  await player.tap((await player.at(2))[0]);
  await expect(page.getByRole("checkbox", { name: "Spot 2" })).toBeChecked();
  await expect.poll(() => player.curve("#preview-curve")).not.toEqual(empty);
  await player.button("Draw it").click();
  await expect(player.moves).toHaveText(["1(5)1[2]"]);

  for (const point of await player.at(1, 5)) await player.tap(point);
  const first = await player.curve("#preview-curve");
  await player.button("Side 1 of 3").click();
  await expect.poll(() => player.curve("#preview-curve")).not.toEqual(first);
  const ghost = await player.curve("#preview-curve");
  await player.tap(ghost[ghost.length >> 1]);
  await expect(player.moves).toHaveCount(2);
});

test("the ghost goes round a ticked spot", async ({ player, page }) => {
  await player.newGame({ spots: 2 });
  await player.paste("4+ 1(5)1[2,3,4] 2(6)2");
  await expect(player.moves).toHaveCount(2);
  const [four] = await player.at(4);
  const encloses = () =>
    page.locator("#preview-curve").evaluate((ghost, at) => ghost.isPointInFill(new DOMPoint(...at)), four);
  for (const point of await player.at(3, 3)) await player.tap(point);
  await player.curve("#preview-curve");
  expect(await encloses()).toBe(false);
  await page.getByRole("checkbox", { name: "Spot 4" }).check();
  await expect.poll(encloses).toBe(true);
});

test("a whole game by keyboard alone", async ({ player, page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const confirm = async (moves) => {
    await expect(player.button("Draw it")).toBeFocused();
    await press("Enter");
    await expect(player.moves).toHaveCount(moves);
  };
  // Rules, start, the number of spots, then one along from Perfect.
  await press("n", "Tab", "Tab", "2", "Tab", "ArrowRight", "Enter");
  await expect(player.headline).toHaveText("Player 1 to move");
  await expect(page.getByRole("dialog")).toBeHidden();

  for (let i = 0; i < 8 && !(await page.locator(".node:focus").count()); i++) await press("Tab");
  await expect(page.getByRole("button", { name: "Spot 1, 3 lives" })).toBeFocused();
  const [one, two] = await player.at(1, 2);
  const [x, y] = [two[0] - one[0], two[1] - one[1]];
  const arrow = Math.abs(x) > Math.abs(y) ? (x > 0 ? "Right" : "Left") : y > 0 ? "Down" : "Up";
  await press("Enter", `Arrow${arrow}`);
  await expect(player.spot(2)).toBeFocused();
  await press("Enter");
  await confirm(1);
  await expect(page.getByRole("status")).toContainText("Player 1 joined spots 1 and 2.");
  await expect(page.locator(".node:focus")).toHaveCount(1);

  await press("1", "Enter", "Escape", "u");
  await expect(player.moves).toHaveCount(0);
  await press("Control+Shift+Z");
  await expect(player.moves).toHaveCount(1);

  await press("1", "Space", "Space");
  await confirm(2);
  await press("2", "Enter", "Enter");
  await confirm(3);
  await press("3", "Enter", "PageDown", "Enter");
  await confirm(4);
  await press("5", "Enter", "6", "Enter");
  // Spots 5 and 6 share a region, as the line from 3 to 4 closes only one of 6's sides.
  await confirm(5);
  await expect(player.headline).toHaveText("Player 1 wins");
});

test("keys zoom and pan", async ({ player, page }) => {
  const corner = async () => (await player.onScreen([[0, 0]]))[0];
  const whole = await corner();
  await page.keyboard.press("+");
  const zoomed = await corner();
  expect(zoomed.y).toBeLessThan(whole.y);
  await page.keyboard.press("Shift+ArrowDown");
  expect((await corner()).y).toBeLessThan(zoomed.y);
  await page.keyboard.press("f");
  expect(await corner()).toEqual(whole);
});

test("a loop encloses what is ticked, and the list of moves names that", async ({ player, page }) => {
  await player.newGame({ spots: 5 });
  for (const ticked of [
    [3, 4],
    [1, 5],
    [1, 3, 4, 5],
    [1, 4, 5],
  ]) {
    await player.tapSpots(2, 2, ...ticked);
    await expect.poll(() => player.enclosed("#preview-curve", [1, 3, 4, 5])).toEqual(ticked);
    await player.button("Draw it").click();
    const written = `2(6)2[${ticked.join().replace("3,4,5", "3-5")}]`;
    // The line keeps its inside when it is drawn again.
    for (const keys of ["", "ur"]) {
      for (const key of keys) await page.keyboard.press(key);
      await player.settled();
      await expect(player.moves).toHaveText([written]);
      const [first, second] = await player.drawing();
      await page.locator("#pen").evaluate((pen, d) => pen.setAttribute("d", d), first + second.replace("M", "L"));
      expect(await player.enclosed("#pen", [1, 3, 4, 5])).toEqual(ticked);
      await page.locator("#pen").evaluate((pen) => pen.removeAttribute("d"));
    }
    await player.button("Undo").click();
    await expect(player.moves).toHaveCount(0);
  }
});

test("the words of a hint are enough to win by tapping", async ({ player, page }) => {
  await player.newGame({ spots: 5, opponent: "Perfect", order: "First" });
  let enclosures = 0;
  await player.playOut(async () => {
    await player.button("Hint").click();
    await expect(player.advice).toContainText("proved to win");
    const [words, before] = [await player.advice.textContent(), await player.moves.count()];
    const [from, to = from] = words.split(/[,.]/)[0].match(/\d+/g).map(Number);
    const listed = words.match(/enclosing spots? ([^.]*)/)?.[1] ?? "";
    const ids = [...listed.matchAll(/(\d+)(?: to (\d+))?/g)].flatMap(([, low, high = low]) =>
      Array.from({ length: high - low + 1 }, (_, i) => Number(low) + i),
    );
    await player.button("Cancel").click();
    await player.tapSpots(to, from);
    await expect(player.button("Draw it")).toBeVisible();
    for (let side = 1; side < (words.match(/side (\d+)/)?.[1] ?? 1); side++) await page.locator("#side").click();
    for (const id of ids) await page.getByRole("checkbox", { name: new RegExp(`\\b${id}\\b`) }).check();
    enclosures += ids.length;
    await player.button("Draw it").click();
    await expect.poll(() => player.moves.count()).toBeGreaterThan(before);
    await player.settled();
  });
  await expect(player.headline).toHaveText("You win");
  expect(enclosures).toBeGreaterThan(0);
});

test("Enter confirms after a tick, and arrows work from a button", async ({ player, page }) => {
  await player.newGame({ spots: 4 });
  await player.button("Analysis").focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".node:focus")).toHaveCount(1);
  for (const key of ["1", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(player.button("Draw it")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(player.spot(1)).toBeFocused();
  for (const key of ["2", "Space", "Space", "3", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(player.moves).toHaveText(["1(5)1[3]"]);
});

test("when zoomed, the hint and the computer's move come into view", async ({ player, page }) => {
  const isInView = async (points) => {
    const { x, y, width, height } = await page.locator("#board").boundingBox();
    return (await player.onScreen(points)).every((p) => p.x > x && p.x < x + width && p.y > y && p.y < y + height);
  };
  const zoomIn = async () => {
    for (const key of "++++++") await page.keyboard.press(key);
  };
  await player.newGame({ spots: 5, opponent: "Perfect", order: "First" });
  await zoomIn();
  await player.button("Hint").click();
  expect(await isInView(await player.curve("#hint-curve"))).toBe(true);
  await zoomIn();
  await player.button("Draw it").click();
  await expect(player.moves).toHaveCount(2);
  expect(await isInView(await player.at(7))).toBe(true);
});
