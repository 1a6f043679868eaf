// A game as a link.

import { expect, test } from "./fixtures.js";

test("two friends play by sending a link back and forth", async ({ player, browser, visit }) => {
  await player.newGame({ spots: 2 });
  await player.draw(await player.at(1, 2));
  const elsewhere = await browser.newContext({ reducedMotion: "reduce", serviceWorkers: "block" });
  const friend = await visit(await player.link(), await elsewhere.newPage());
  await expect(friend.headline).toHaveText("Player 2 to move");
  for (let [mover, other] = [friend, player]; !(await mover.isOver()); [mover, other] = [other, mover]) {
    await mover.trace(await mover.legalCurve());
    await other.page.goto(mover.page.url());
    await expect(other.moves).toHaveCount(await mover.moves.count());
    await other.settled();
  }
  await expect(friend.headline).toHaveText(await player.headline.textContent());
  for (const one of [player, friend]) expect(await one.games()).toHaveLength(1);
  await elsewhere.close();
});

test("a link opens beside the game that was there", async ({ player, page, visit }) => {
  await player.newGame({ rules: "Misère", position: "0*2.AB|1AB+2a1a" });
  await player.trace(await player.legalCurve());
  const [link, tally] = [await player.link(), await page.locator("#tally").textContent()];
  await page.evaluate(() => localStorage.clear());
  await player.newGame({ spots: 4, opening: 2 });
  const second = await visit(link);
  await expect(second.page.locator("#title")).toHaveText("Misère Sprouts from a position");
  await expect(second.page.locator("#tally")).toHaveText(tally);
  await expect(player.moves).toHaveCount(2);
  expect(await player.games()).toHaveLength(2);
  await player.paste(link);
  await expect(page.locator("#tally")).toHaveText(tally);
});

test("a damaged or oversized link is refused, and leaves the game whole", async ({ player, page, visit }) => {
  await player.newGame({ spots: 5, opening: 4 });
  const [link, drawing] = [await player.link(), await player.drawing()];
  for (const [bad, cause] of [
    [link.slice(0, -14), "cut short"],
    [link.replace("-5-", "-6-"), "changed"],
    [link.replace("#1-", "#7-"), "newer grundy"],
    [link + "1a".repeat(20_000), "longer than"],
    [link.replace(/#.*/, "#<img src=x>"), "not a link to a game"],
    [link.replace(/#.*/, "#puzzle-999"), "numbered from 1"],
  ]) {
    await page.goto(bad);
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(await player.drawing()).toEqual(drawing);
    await expect(page).toHaveURL(link);
  }
  const fresh = await visit(link.slice(0, -1));
  await expect(fresh.page.getByRole("alert")).toContainText("your game is unchanged");
  expect(await fresh.drawing()).toEqual(drawing);
});
