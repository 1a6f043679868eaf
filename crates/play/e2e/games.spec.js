// The kinds of game, the opponent, the analysis and the tutorial.

import { expect, test } from "./fixtures.js";
import { lasso, mix } from "./player.js";

test("Brussels Sprouts lasts 5n - 2 moves", async ({ player, page }) => {
  await player.newGame({ rules: "Brussels", spots: 2, opponent: "Easy", order: "Second" });
  await expect(page.locator(".tip.live")).toHaveCount(8);
  await player.playOut();
  await expect(player.moves).toHaveCount(8);
  await expect(player.headline).toHaveText("You win");
  await expect(page.locator("#formula")).toContainText("8 = 5 × 2 − 2");
});

test("in misère play the last move loses", async ({ player }) => {
  await player.newGame({ rules: "Misère", spots: 2, opponent: "Perfect", order: "First" });
  await expect(player.advice).toContainText("The last move loses");
  await player.playOut();
  await expect(player.headline).toHaveText("The computer wins");
  await expect(player.moves).toHaveCount(5);
});

test("hints beat the perfect opponent from a won start", async ({ player }) => {
  await player.newGame({ spots: 4, opponent: "Perfect", order: "First" });
  await player.playOut(() => player.followHint());
  await expect(player.headline).toHaveText("You win");
});

test("a game starts from fifty spots, an opening or a position", async ({ player, page }) => {
  await player.newGame({ spots: 50 });
  await expect(page.locator(".node.live")).toHaveCount(50);
  await player.newGame({ spots: 6, opening: 3, opponent: "Easy", order: "First" });
  await expect(player.moves).toHaveCount(3);
  await expect(player.headline).toHaveText("Your move");
  await player.newGame({ position: "0*2.AB|1AB" });
  await expect(page.locator("#tally")).toContainText("10 lives");

  await player.button("New game").click();
  await page.getByLabel("Position string").fill("ABCD|ACBD");
  await player.button("Start game").click();
  await expect(page.locator("#setup-error")).not.toBeEmpty();
  await page.keyboard.press("Escape");
  await expect(page.locator("#tally")).toContainText("10 lives");
});

test("undo and redo go between the person's turns", async ({ player, page }) => {
  await player.draw(await player.at(1, 2));
  const played = await player.moves.allTextContents();
  await player.button("Undo").click();
  await expect(player.moves).toHaveCount(0);
  await expect(player.button("Undo")).toBeDisabled();
  await player.button("Redo").click();
  await expect(player.moves).toHaveText(played);

  // Among undone moves, the computer waits to be asked.
  await player.moves.first().click();
  await expect(player.headline).toHaveText("The computer’s turn");
  await player.button("Let the computer move").click();
  await expect(player.moves).toHaveCount(2);
  await player.button("Undo").click();
  await expect(player.moves).toHaveCount(0);
  await player.draw(await player.at(2, 3));
  await expect(page.locator("#moves .undone")).toHaveCount(0);
  await player.button("Swap sides").click();
  await expect(player.moves).toHaveCount(3);
});

test("undo aborts the computer's thinking", async ({ player, page }) => {
  // Held back, the request stands for a long think.
  await player.hold("reply");
  await player.press(await player.at(1, 2));
  await page.mouse.up();
  await expect(player.headline).toHaveText("The computer is thinking");
  await player.button("Undo").click();
  await expect.poll(() => page.evaluate(() => window.aborted)).toBe(1);
  await expect(player.headline).toHaveText("Your move");
  await expect(player.moves).toHaveCount(0);
});

test("cancelling a slow start keeps the game", async ({ player, page }) => {
  await player.draw(await player.at(1, 2));
  await player.hold("new");
  await player.button("New game").click();
  await player.button("Start game").click();
  await expect(page.getByRole("dialog").getByText("Drawing the game…")).toBeVisible();
  await player.button("Cancel").click();
  await expect.poll(() => page.evaluate(() => window.aborted)).toBe(1);
  await player.settled();
  await expect(player.moves).toHaveCount(2);
});

test("an unproved move is called so, even in a saved file", async ({ player, page }) => {
  await player.intercept("reply", async ({ pass }) => {
    const played = await pass();
    played.view.save.moves.at(-1).unproved = true;
    return played;
  });
  await player.draw(await player.at(1, 2));
  await expect(player.advice).toContainText("its move is unproved");
  await page.reload();
  await expect(page.locator("#moves li").last()).toContainText("unproved");
  const file = Buffer.from(await player.download("Save game"));
  await player.newGame({ spots: 2 });
  await player.upload("game.json", file);
  await expect(page.locator("#moves li").last()).toContainText("unproved");
});

test("the analysis gives the winner, lengths, lands and the losing move", async ({ player, page }) => {
  await player.newGame({ spots: 3 });
  await player.button("Analysis").click();
  await expect(page.locator("#verdict")).toHaveText("Player 1 wins with best play.");
  await expect(page.locator("#lengths li")).toHaveText(["6 Player 2", "7 Player 1", "8 Player 2"]);
  await expect(page.locator(".land-label")).toHaveText(["A ∗1"]);
  await expect(page.locator(".leaf:visible")).toHaveCount(9);

  // A loop round nothing leaves 0*2.AB|AB, of nimber 2, and so throws the win away.
  const [one, two] = await player.at(1, 2);
  await player.draw(lasso(one, mix(one, two, 0.3), 60));
  await expect(page.locator("#verdict")).toHaveText("Player 2 wins with best play.");
  await expect(page.locator("#moves li").last()).toContainText("losing move");
  await page.locator("#moves").getByText("Start").click();
  await expect(page.locator("#verdict")).toHaveText("Player 1 wins with best play.");
  await player.button("Analysis").click();
  await expect(page.locator(".land")).toHaveCount(0);
});

test("the tutorial teaches the two-spot game, and gives the old game back", async ({ player, page }) => {
  await player.draw(await player.at(1, 2));
  const played = await player.moves.allTextContents();
  const title = page.locator("#activity-title");
  await player.button("Learn").click();
  await expect(title).toHaveText("Join two spots");
  await player.trace(await player.curve("#guide-curve"));
  await expect(title).toHaveText("Draw a loop");
  await player.trace(await player.curve("#guide-curve"));
  await expect(page.locator("#activity-text")).toContainText("Spot 1 has three lines");
  await player.playOut(() => player.followHint());
  await expect(title).toHaveText("The last move wins");
  await player.button("Play the computer").click();
  await expect(player.headline).toHaveText("Your move");
  await player.playOut(() => player.followHint());
  await expect(title).toHaveText("Well played");
  await player.button("Finish").click();
  await expect(player.moves).toHaveText(played);
  await expect(title).toBeHidden();
});

test("neither a double tap nor a reload leaves the tutorial", async ({ player, page }) => {
  await player.button("Learn").click();
  await player.trace(await player.curve("#guide-curve"));
  await page.reload();
  await expect(page.locator("#activity-title")).toHaveText("Draw a loop");
  await player.settled();
  await player.playOut();
  await player.button("Play the computer").dblclick({ delay: 100 });
  await expect(page.locator("#activity-title")).toHaveText("Win a game");
  await player.settled();
  await page.reload();
  await expect(page.locator("#activity-title")).toHaveText("Win a game");
  await player.button("Leave the tutorial").click();
  await expect(page.locator("#title")).toHaveText("Sprouts, 3 spots");
});

test("quick presses of undo and redo all count", async ({ player, page }) => {
  await player.newGame({ spots: 8, opening: 6 });
  await player.hold("seek");
  for (const key of "uuuuur") await page.keyboard.press(key);
  await page.evaluate(() => window.release());
  await expect(player.moves).toHaveCount(2);
});

test("playing again keeps the random opening and the side", async ({ player, page }) => {
  await player.newGame({ spots: 3, opening: 3, opponent: "Easy", order: "First" });
  await expect(player.advice).not.toContainText("computer");
  await player.playOut();
  await player.button("Play again").click();
  await expect(page.locator("#ending")).toBeHidden();
  await player.settled();
  await expect(player.moves).toHaveCount(3);
  await expect(player.headline).toHaveText("Your move");
});

test("a move that waits outlasts a cancelled dialog and a change of level", async ({ player, page }) => {
  await player.hold("stroke");
  await player.press(await player.at(1, 2));
  await page.mouse.up();
  await player.button("New game").click();
  await player.button("Cancel").click();
  await page.getByLabel("Opponent", { exact: true }).selectOption("easy");
  await page.evaluate(() => window.release());
  await expect(player.moves).toHaveCount(2);
  await expect(page.locator("#level")).toHaveValue("easy");
});

test("an analysis that ran out of time can be tried again, for longer", async ({ player, page }) => {
  await player.intercept("analyse", async ({ request, pass }) => ({
    ...(await pass()),
    ...(request.patience > 1 ? {} : { winner: null }),
  }));
  await player.button("Analysis").click();
  await expect(page.locator("#certainty")).toHaveText("unknown");
  await player.button("Search for longer").click();
  await expect(page.locator("#verdict")).toHaveText("You win with best play.");
  await expect(player.button("Search for longer")).toBeHidden();
});

test("swapping sides gives no one another's moves, or another's win", async ({ player }) => {
  await player.newGame({ spots: 2, opponent: "Perfect", order: "First" });
  await player.playOut();
  await expect(player.headline).toHaveText("The computer wins");
  await player.button("Swap sides").click();
  await player.settled();
  await expect(player.headline).toHaveText("The computer wins");
  await player.moves.nth(1).click();
  await expect(player.moves).toHaveCount(2);
  await player.button("Swap sides").click();
  await player.page.getByLabel("Opponent", { exact: true }).selectOption("none");
  await expect(player.advice).toContainText("The computer");
});
