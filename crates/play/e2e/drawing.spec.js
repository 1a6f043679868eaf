// Free-hand strokes with the mouse.

import { expect, test } from "./fixtures.js";
import { beside, distance, lasso, mix } from "./player.js";

/** Joins spots 1 and 2 of three, and returns a way from spot 3 to that line and across it. */
async function wall(player) {
  await player.newGame({ spots: 3 });
  await player.draw(await player.at(1, 2));
  const [one, three, four] = await player.at(1, 3, 4);
  const crossing = mix(one, four, 0.5);
  return { one, three, four, crossing, before: mix(three, crossing, 0.6), beyond: mix(three, crossing, 1.2) };
}

test("the page opens on a game that can be played to its end at once", async ({ player, page }) => {
  await expect(player.headline).toHaveText("Your move");
  await expect(player.advice).toContainText("Draw a line");
  await expect(page.getByRole("dialog")).toBeHidden();
  await player.draw(await player.at(1, 2));
  await expect(player.moves).toHaveCount(2);
  await expect(player.moves.first()).toHaveText(/^(1\(4\)2|2\(4\)1)/);
  await player.playOut();

  const moves = await player.moves.count();
  await expect(player.headline).toHaveText(moves % 2 ? "You win" : "The computer wins");
  await expect(page.locator(".node.survivor")).toHaveCount(9 - moves);
  await expect(page.locator(".node.neighbour")).toHaveCount(2 * (9 - moves));
  await expect(page.locator(".node.pharisee")).toHaveCount(4 * (moves - 6));
  await expect(page.locator("#formula")).toContainText(`${moves} = 2 × 3 + ${4 * (moves - 6)}/4`);
  await player.button("Play again").click();
  await expect(player.moves).toHaveCount(0);
});

test("a loop round a spot walls it off", async ({ player }) => {
  await player.newGame({ spots: 3 });
  await player.draw(lasso(...(await player.at(1, 2))));
  await expect(player.moves).toHaveText(["1(4)1[2]"]);
  await expect(player.spot(1)).toHaveAccessibleName("Spot 1, 1 life");
  for (const point of await player.at(2, 3)) await player.tap(point);
  await expect(player.advice).toHaveClass("warning");
  await player.page.keyboard.press("Escape");
  await player.draw(await player.at(2, 3));
  await expect(player.advice).toHaveClass("warning");
  await expect(player.moves).toHaveCount(1);
});

test("a crossing shows as it happens, is refused, and the stroke is kept", async ({ player, page }) => {
  const { three, four, crossing, beyond } = await wall(player);
  await player.press([three, beyond]);
  await expect(player.advice).toContainText("Lines may not cross");
  const marked = (await page.locator(".fault").getAttribute("transform")).match(/[\d.]+/g).map(Number);
  expect(distance(marked, crossing)).toBeLessThan(40);
  await player.release();
  await expect(player.moves).toHaveCount(1);
  await expect(player.advice).toContainText("Lines may not cross. Carry on");

  await player.draw([(await player.curve("#stroke")).at(-1), four]);
  await expect(player.moves).toHaveCount(2);
  await expect(page.locator(".fault")).toHaveCount(0);
});

test("a crossing is backed out of by retracing", async ({ player, page }) => {
  const { three, four, before, beyond } = await wall(player);
  await player.press([three, beyond]);
  await expect(page.locator(".fault")).toHaveCount(1);
  // A hand does not come back along exactly the same line.
  await player.drag([[before[0] + 9, before[1] + 5]]);
  await expect(page.locator(".fault")).toHaveCount(0);
  const furthest = Math.max(...(await player.curve("#stroke")).map((point) => distance(point, three)));
  expect(furthest).toBeLessThan(distance(before, three) + 25);
  await player.drag([four]);
  await expect(player.spot(4)).toHaveClass(/snapped/);
  await player.release();
  await expect(player.moves).toHaveCount(2);
});

test("a stroke may not cross itself or pass through a spot, and retracing it all makes no move", async ({ player }) => {
  const [one, two] = await player.at(1, 2);
  const knot = [
    [0.6, 0],
    [0.6, 80],
    [0.4, 80],
    [0.4, -60],
  ].map(([t, aside]) => beside(one, two, t, aside));
  await player.draw([one, ...knot]);
  await expect(player.advice).toContainText("may not cross itself");
  await player.draw([one, mix(one, two, 1.15)]);
  await expect(player.advice).toContainText("may not pass through spot 2");
  await player.draw([one, mix(one, two, 0.5), one]);
  await expect(player.advice).toContainText("Nothing was drawn");
  await expect(player.moves).toHaveCount(0);
});

test("a stroke let go in mid-air is continued or dismissed", async ({ player, page }) => {
  await player.newGame({ spots: 2 });
  const [one, two] = await player.at(1, 2);
  const halfway = beside(one, two, 0.5, 120);
  await player.draw([one, halfway]);
  await player.button("Dismiss the line").click();
  await expect(page.locator("#stroke")).toHaveAttribute("d", "");
  await player.draw([one, halfway]);
  await expect(player.advice).toContainText("must end at a live spot");
  await player.draw([halfway, two]);
  await expect(player.moves).toHaveCount(1);
});

test("a pen draws", async ({ player, page }) => {
  const session = await page.context().newCDPSession(page);
  const pen = (type, point) =>
    session.send("Input.dispatchMouseEvent", { type, ...point, button: "left", pointerType: "pen" });
  const [one, two] = await player.onScreen(await player.at(1, 2));
  await pen("mousePressed", one);
  await pen("mouseMoved", two);
  await pen("mouseReleased", two);
  await expect(player.moves).toHaveCount(2);
});

test("a spot without the lives says so", async ({ player }) => {
  await player.newGame({ spots: 2 });
  await player.paste("2+ 1(3)2 1(4)1");
  await expect(player.moves).toHaveCount(2);
  for (const point of await player.at(1)) await player.tap(point);
  await expect(player.advice).toContainText("Spot 1 is dead");
  for (const point of await player.at(3, 3)) await player.tap(point);
  await expect(player.advice).toContainText("A loop takes two lives");
});

test("the wheel, buttons and a drag move the paper, and strokes still land", async ({ player, page }) => {
  await player.newGame({ spots: 2 });
  const spots = await player.at(1, 2);
  const whole = await player.onScreen(spots);
  const span = ([a, b]) => Math.hypot(a.x - b.x, a.y - b.y);
  await page.mouse.move(whole[0].x, whole[0].y);
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => span(await player.onScreen(spots))).toBeGreaterThan(span(whole) * 1.1);
  await player.button("Show the whole paper").click();
  expect(await player.onScreen(spots)).toEqual(whole);

  await player.button("Zoom in").click();
  const [zoomed] = await player.onScreen(spots);
  const empty = beside(...spots, 0.5, 100);
  await player.draw([empty, [empty[0] + 20, empty[1]]]);
  expect((await player.onScreen(spots))[0].x).toBeGreaterThan(zoomed.x + 10);
  await player.draw(spots);
  await expect(player.moves).toHaveCount(1);
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("the computer's line is drawn in, and then the picture relaxes", async ({ player, page }) => {
    await page.evaluate(() => {
      window.phases = [];
      window.penLengths = [];
      new MutationObserver(() => {
        const { phase } = document.body.dataset;
        if (window.phases.at(-1) !== phase) window.phases.push(phase);
        if (phase === "drawing") window.penLengths.push(document.getElementById("pen").getTotalLength());
      }).observe(document.body, { attributes: true, subtree: true });
    });
    await player.draw(await player.at(1, 2));
    await expect(player.moves).toHaveCount(2);
    const { phases, penLengths } = await page.evaluate(() => ({
      phases: window.phases,
      penLengths: window.penLengths,
    }));
    expect(phases.slice(-3)).toEqual(["drawing", "relaxing", "idle"]);
    expect(new Set(penLengths).size).toBeGreaterThan(2);
    const relaxed = await player.drawing();
    await page.reload();
    await player.settled();
    expect(await player.drawing()).toEqual(relaxed);
  });

  for (const phase of ["relaxing", "drawing"]) {
    test(`a stroke begun while the picture is ${phase} is drawn`, async ({ player, page }) => {
      await player.newGame({ spots: 4, opponent: "Easy", order: "First" });
      // The page's clock stops part of the way through the motion, so the press cannot come too late.
      await page.evaluate((phase) => {
        const now = performance.now.bind(performance);
        let [since, stopped] = [null, null];
        performance.now = () => {
          const isDue =
            document.body.dataset.phase === phase && (phase === "drawing" || document.querySelector("[data-id='6']"));
          if (isDue) since ??= now();
          if (isDue && now() > since + 150) stopped = since + 150;
          window.stopped = stopped !== null;
          return isDue && stopped ? stopped : now();
        };
      }, phase);
      await player.press(await player.at(1, 2));
      await page.mouse.up();
      await page.waitForFunction(() => window.stopped);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const ids = await page.locator(".node.live").evaluateAll((all) => all.map((node) => Number(node.dataset.id)));
      const places = await player.at(...ids);
      await player.press([places[0]]);
      await expect(player.moves).toHaveCount(2);
      await player.settled();
      expect(distance(places[0], (await player.at(ids[0]))[0])).toBeLessThan(12);
      await player.drag([[places[0][0] + 25, places[0][1] + 25]]);
      await expect(player.spot(ids[0])).toHaveClass(/drawing/);
      await player.release();
      await page.keyboard.press("Escape");
      await page.emulateMedia({ reducedMotion: "reduce" });
      await player.trace(await player.legalCurve());
    });
  }
});

test("a stroke begun in the computer's turn is refused in words", async ({ player, page }) => {
  await player.hold("reply");
  await player.press(await player.at(1, 2));
  await page.mouse.up();
  await expect(player.headline).toHaveText("The computer is thinking");
  await player.press(await player.at(3, 1));
  await expect(player.advice).toHaveText("It is not your move yet.");
  await page.evaluate(() => window.release());
  await expect(player.moves).toHaveCount(2);
  await player.release();
  await expect(player.advice).toContainText("nothing was drawn");
});
