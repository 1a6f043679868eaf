// A game outlives reloads, restarts and damaged files.

import { readFile } from "node:fs/promises";
import { expect, test } from "./fixtures.js";

const RECORD = "4+ 1(5)2 3(6)4 5(7)6";

test("a reload keeps the drawing, the undone moves, the opponent and the theme", async ({ player, page }) => {
  await player.newGame({ spots: 4, opponent: "Easy", order: "Second" });
  await player.trace(await player.legalCurve());
  await player.button("Undo").click();
  await expect(player.moves).toHaveCount(1);
  const drawing = await player.drawing();
  await player.button("Menu").click();
  await page.getByLabel("Theme").selectOption("dark");
  await page.reload();
  await player.settled();
  expect(await player.drawing()).toEqual(drawing);
  await expect(page.locator("#moves .undone")).toHaveCount(2);
  await expect(page.locator("#name1")).toHaveText("Computer");
  await expect(page.locator("#level")).toHaveValue("easy");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test.describe("without the server", () => {
  test.use({ outage: true });
  test.skip(({ host }) => host === "site", "The site has no server.");

  test("a move waits for a restart", async ({ player, page, server }) => {
    await server.stop();
    await player.press(await player.at(1, 2));
    await page.mouse.up();
    await expect(page.getByRole("alert")).toContainText("The server is not answering");
    await Promise.all([page.waitForRequest("**/api/stroke"), player.button("Retry").click()]);
    await server.start();
    await expect(player.moves).toHaveCount(2);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.reload();
    await expect(player.moves).toHaveCount(2);
  });
});

test.describe("with a request that fails", () => {
  test.use({ outage: true });

  test("the stored game still opens", async ({ player, page, context }) => {
    await player.draw(await player.at(1, 2));
    await context.route(/api\/load|\.wasm/, (route) => route.fulfill({ status: 503, body: "Busy" }));
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("Your game is safe");
    await context.unroute(/api\/load|\.wasm/);
    await expect(player.moves).toHaveCount(2);
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await player.games()).toHaveLength(1);
  });
});

/** Leaves in the browser what version 1 of the page would have, and nothing else. */
async function storeAsVersion1(page, items) {
  await page.evaluate((items) => {
    [localStorage, sessionStorage].forEach((storage) => storage.clear());
    Object.entries(items).forEach(([key, text]) => localStorage.setItem(`grundy.${key}`, text));
  }, items);
  await page.reload();
}

for (const version of [1, 2]) {
  test(`what version ${version} kept in the browser opens whole`, async ({ player, page }) => {
    const text = await readFile(new URL(`data/browser-${version}.json`, import.meta.url), "utf8");
    const { save } = JSON.parse(text);
    await storeAsVersion1(page, { [version === 1 ? "game" : "game.fixture"]: text, damaged: "{set aside" });
    await expect(player.moves).toHaveCount(3);
    await expect(page.locator("#moves .undone")).toHaveCount(2);
    await expect(page.locator("#name1")).toHaveText("Computer");
    await expect(page.locator("#level")).toHaveValue("medium");
    await expect(page.locator("#moves li").nth(3)).toContainText("unproved");
    expect(JSON.parse(await player.download("Save game")).drawing).toEqual(save.drawing);
    expect(await player.games()).toEqual([
      expect.stringContaining("5 moves"),
      expect.stringContaining("cannot be read"),
    ]);
  });
}

for (const [name, text] of [
  ["cut short", '{"version":1,"save":{"rul'],
  [
    "refused",
    '{"version":1,"save":{"version":99,"moves":[],"start":{}},"seats":{"computer":2,"level":"easy"},"unproved":[]}',
  ],
]) {
  test(`a stored game that is ${name} is kept until it is deleted`, async ({ player, page }) => {
    const isKept = () => page.evaluate((text) => Object.values(localStorage).includes(text), text);
    await storeAsVersion1(page, { game: text });
    await expect(player.headline).toHaveText("Your move");
    await expect(page.getByRole("alert")).toContainText("could not be opened");
    await player.draw(await player.at(1, 2));
    await page.reload();
    await expect(player.moves).toHaveCount(2);
    expect(await isKept()).toBe(true);
    await player.menu("Your games…");
    await player.button("Delete").click();
    expect(await isKept()).toBe(true);
    await player.button("Delete").click();
    expect(await isKept()).toBe(false);
  });
}

test("a full browser says so, until there is room again", async ({ player, page }) => {
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        continue;
      }
    }
  });
  await player.draw(await player.at(1, 2));
  await expect(page.getByRole("alert")).toContainText("will not store the game");
  await player.button("Learn").click();
  await player.button("Leave the tutorial").click();
  await expect(player.moves).toHaveCount(2);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await player.playHint();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a new game leaves the old one in the list", async ({ player, page }) => {
  await player.draw(await player.at(1, 2));
  const drawing = await player.drawing();
  await player.newGame({ spots: 5 });
  await player.newGame({ spots: 6 });
  expect(await player.games()).toEqual([
    expect.stringContaining("6 spots"),
    expect.stringMatching(/3 spots.*perfect.*2 moves/),
  ]);
  await player.menu("Your games…");
  await page.getByRole("button", { name: "Sprouts, 3 spots" }).click();
  await expect(player.moves).toHaveCount(2);
  expect(await player.drawing()).toEqual(drawing);
});

test("tabs follow one another, and lose no move", async ({ player, page, visit }) => {
  await player.newGame({ spots: 6, opponent: "Easy", order: "Second" });
  const second = await visit();
  for (let turn = 0; turn < 4; turn++) await second.trace(await second.legalCurve());
  await expect(player.moves).toHaveCount(9);
  await page.getByLabel("Opponent", { exact: true }).selectOption("medium");
  await player.button("Undo").click();
  await expect(second.moves).toHaveCount(7);
  await page.reload();
  await expect(page.locator("#moves .notation")).toHaveCount(10);
  await expect(second.page.locator("#level")).toHaveValue("medium");

  await second.newGame({ spots: 2 });
  await page.reload();
  await expect(player.moves).toHaveCount(7);
  expect(await player.games()).toHaveLength(2);
});

test("a tab that missed another's moves keeps both games", async ({ player, visit }) => {
  await player.newGame({ spots: 4, opening: 1 });
  const second = await visit();
  await player.hold("load");
  for (let turn = 0; turn < 3; turn++) await second.trace(await second.legalCurve());
  await player.press(await player.at(1, 2));
  await player.page.mouse.up();
  await expect(player.moves).toHaveCount(2);
  await expect(second.moves).toHaveCount(4);
  expect(await second.games()).toEqual([expect.stringContaining("2 moves"), expect.stringContaining("4 moves")]);
});

test("a saved file keeps its players, and one of version 1 has two people", async ({ player, page }) => {
  await player.newGame({ spots: 3, opponent: "Perfect", order: "Second" });
  await player.playOut();
  await expect(player.headline).toHaveText("The computer wins");
  const save = JSON.parse(await player.download("Save game"));
  await player.newGame({ spots: 3, opponent: "Easy", order: "First" });
  await player.upload("game.json", Buffer.from(JSON.stringify(save)));
  await expect(player.headline).toHaveText("The computer wins");
  await expect(page.locator("#level")).toHaveValue("perfect");

  const moves = save.moves.map(({ from, to, left }) => ({ from, to, left }));
  await player.upload("old.json", Buffer.from(JSON.stringify({ ...save, version: 1, moves, players: undefined })));
  await expect(player.headline).toHaveText("Player 1 wins");
});

test("a saved file opens again, in any encoding", async ({ player }) => {
  await player.draw(await player.at(1, 2));
  const drawing = await player.drawing();
  const text = await player.download("Save game");
  const wide = Buffer.from(`\ufeff${text}`, "utf16le");
  const files = [Buffer.from(text), Buffer.from(`\ufeff${text}`), wide, Buffer.from(wide).swap16(), wide.subarray(2)];
  for (const file of files) {
    await player.button("Undo").click();
    await expect(player.moves).toHaveCount(0);
    await player.upload("game.json", file);
    await expect(player.moves).toHaveCount(2);
    expect(await player.drawing()).toEqual(drawing);
  }
});

test("a damaged file says why, as text, and leaves the game whole", async ({ player, page }) => {
  await player.draw(await player.at(1, 2));
  const drawing = await player.drawing();
  const text = await player.download("Save game");
  const files = [
    ["half.json", Buffer.from(text.slice(0, text.length / 2)), /unchanged\. \w+/],
    ["empty.json", Buffer.alloc(0), /empty\.json.*is empty/],
    ["photo.png", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff]), /cannot be read as/],
    ["<img src=x>.txt", Buffer.from("<b>3+</b>"), /<img src=x>/],
  ];
  for (const [name, buffer, message] of files) {
    await player.upload(name, buffer);
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await player.drawing()).toEqual(drawing);
  }
  await expect(page.locator("#banners img, #banners b")).toHaveCount(0);
  await player.trace(await player.legalCurve());
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("records go in and out, and the picture goes out as SVG", async ({ player, page }) => {
  await player.paste("3+ 1(4)1[2] 2(5)3");
  await expect(page.locator("#import-error")).toContainText("move 2");
  await page.keyboard.press("Escape");
  await player.paste(RECORD);
  await expect(player.moves).toHaveCount(3);
  await expect(player.headline).toHaveText("Your move");
  await expect(player.advice).toHaveText("Player 1 joined spots 5 and 6.");
  expect(await player.download("Export record")).toMatch(/^4\+\s+1\(5\)2\s+3\(6\)4\s+5.?\(7\)6/);

  const picture = await player.download("Export picture as SVG");
  const root = await page.evaluate(
    (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement.localName,
    picture,
  );
  expect(root).toBe("svg");
  expect(picture).toContain("<path");
});

test("an ambiguous record asks which move was played, and an export keeps all of it", async ({ player, page }) => {
  const record =
    "8+ (AuntBeast* - Purvis) 1(9)2 1(10)1[3,4] 3(11)10 5(12)6 2(13)2 3(14)4 4(15)4 11(16)14 8(17)9 3(18)15 8(19)8[5] I";
  const readings = page.locator("#reading-list button");
  await player.newGame({ spots: 2 });
  await player.button("Analysis").click();
  await player.paste(record);
  await expect(readings.locator("img[src]")).toHaveCount(2);
  await page.keyboard.press("Escape");
  await expect(page.locator("#import-error")).toContainText("more than one reading");
  await page.keyboard.press("Escape");
  await expect(player.moves).toHaveCount(0);

  const verdicts = [];
  for (const reading of [0, 1]) {
    await player.paste(record);
    await readings.nth(reading).click();
    await expect(page.locator("#import")).toBeHidden();
    await expect(page.locator("#certainty")).toHaveText("exact");
    verdicts.push(await page.locator("#verdict").textContent());
  }
  expect(verdicts.sort()).toEqual(["AuntBeast wins with best play.", "Purvis wins with best play."]);
  await player.moves.nth(2).click();
  await expect(player.moves).toHaveCount(3);
  expect(await player.download("Export record")).toMatch(/^8\+ \(AuntBeast\* - Purvis\) 1\(9\)2 .*\(19\)8\S* I\n$/);
});

test("opening a long game shows its progress, and can be cancelled", async ({ player, page }) => {
  await player.draw(await player.at(1, 2));
  // However fast the engine draws, this leaves it some moves for a second request.
  await player.intercept("load", async ({ pass }) => {
    const { view } = await pass();
    return { ...(await (await import("./transport.js?real")).send("seek", { save: view.save, cursor: 1 })), target: 3 };
  });
  await player.hold("seek");
  await player.upload("game.txt", Buffer.from(RECORD));
  await expect(page.locator("#banners")).toContainText("Drawing move 2 of 3");
  await page.locator("#banners").getByRole("button", { name: "Cancel" }).click();
  await player.settled();
  await expect(player.moves).toHaveCount(2);
  await player.upload("game.txt", Buffer.from(RECORD));
  await page.evaluate(() => window.release());
  await expect(player.moves).toHaveCount(3);
  await expect(page.locator("#banners .banner:visible")).toHaveCount(0);
});
