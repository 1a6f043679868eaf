// One whole game in Firefox.

import { expect, test } from "./fixtures.js";

test("a game is drawn, picked, reloaded and won", async ({ player, page }) => {
  await player.followHint();
  await expect(player.moves).toHaveCount(2);
  await page.reload();
  await expect(player.moves).toHaveCount(2);
  await player.settled();
  await player.playOut(() => player.playHint());
  await expect(player.headline).toHaveText("You win");
});
