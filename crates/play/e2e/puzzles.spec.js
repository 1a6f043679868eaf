// Puzzles, and the explanation of a loss.

import { expect, test } from "./fixtures.js";

/** Steps through an explanation to its end, and returns the title of each step. */
async function explanation(player) {
  const [title, titles] = [player.page.locator("#activity-title"), []];
  await player.button("Why?").click();
  await expect(player.page.locator("#activity-step")).toHaveText("Why?");
  for (;;) {
    await expect(title).not.toHaveText("Working it out…");
    titles.push(await title.textContent());
    if (await player.button("Done").isVisible()) return titles;
    const headline = await player.headline.textContent();
    await player.button("Next").click();
    await expect(player.headline).not.toHaveText(headline);
  }
}

test("a puzzle has one winning move, and the next has more to choose from", async ({ player, page }) => {
  const title = page.locator("#activity-title");
  const choices = async () => Number((await page.locator("#activity-text").textContent()).match(/\d+/));
  await player.draw(await player.at(1, 2));
  await player.button("Puzzles").click();
  await expect(title).toHaveText("Find the winning move");
  await expect(player.button("Undo")).toBeDisabled();
  const first = await choices();
  await player.playHint();
  await expect(title).toHaveText("That is the move");
  await player.button("Next puzzle").click();
  await expect(page.locator("#activity-step")).toHaveText(/^Puzzle 2 of/);
  expect(await choices()).toBeGreaterThan(first);
  await page.reload();
  await expect(page.getByRole("link", { name: "Puzzle 1, solved" })).toBeVisible();
  await player.button("Leave the puzzles").click();
  await expect(player.moves).toHaveCount(2);
  expect(await player.games()).toHaveLength(1);
});

test("a wrong answer is refuted, without giving the right one away", async ({ visit, server }) => {
  const player = await visit(`${server.url}#puzzle-12`);
  const title = player.page.locator("#activity-title");
  await expect(title).toHaveText("Find the winning move");
  await player.settled();
  await player.trace(await player.legalCurve());
  await expect(title).toHaveText("That loses");
  const titles = await explanation(player);
  expect(titles.slice(0, 2)).toEqual(["This was the losing move", "Every move loses"]);
  expect(titles.at(-1)).toBe("The computer wins");
  await player.button("Done").click();
  await expect(title).toHaveText("Find the winning move");
});

test("a lost game is explained from the move that lost it, and is left as it was", async ({ player, page }) => {
  await player.tapSpots(1, 1);
  await player.button("Draw it").click();
  await expect(player.moves).toHaveCount(2);
  await player.settled();
  await player.playOut();
  await expect(player.headline).toHaveText("The computer wins");
  const drawing = await player.drawing();
  expect((await explanation(player)).slice(0, 3)).toEqual([
    "You could still win",
    "This was the losing move",
    "Every move loses",
  ]);
  await player.button("Back").click();
  await expect(page.locator("#activity-text")).toContainText("∗0");
  await player.button("Close the explanation").click();
  await expect(player.headline).toHaveText("The computer wins");
  expect(await player.drawing()).toEqual(drawing);
});
