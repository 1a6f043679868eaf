// The stroke alone, in a corner that a game reaches only by chance.

import { expect, test } from "@playwright/test";
import { surrounds } from "../web/geometry.js";
import { Stroke } from "../web/stroke.js";

const spot = (id, at) => ({ id, at, lives: 1, kind: "spot", move: null });
const [deep, open] = [spot(1, [500, 500]), spot(2, [510, 400])];
/** Two lines leave spot 1 side by side and turn sharply, so that its centre cannot be seen from outside its disc. */
const picture = {
  spots: [deep, open],
  lines: [
    { move: 1, points: [deep.at, [504, 497], [504, 450]] },
    { move: 2, points: [deep.at, [514, 504], [514, 450]] },
  ],
};

for (const [name, from, to] of [
  ["enters", open, deep],
  ["leaves", deep, open],
]) {
  test(`a stroke ${name} a spot through a curved wedge`, () => {
    const stroke = new Stroke(picture, from);
    stroke.measure(1, 13, 19);
    stroke.press(from.at);
    for (const point of [[509, 499], to.at]) stroke.moveTo(point);
    expect(stroke.fault).toBeNull();
    expect(stroke.target).toBe(to);
  });
}

test("a tight detour round a spot is never rubbed out", () => {
  const [from, to] = [spot(1, [300, 500]), spot(2, [700, 500])];
  for (let gap = 3; gap < 12; gap++) {
    for (let shift = 0; shift < 7; shift++) {
      const middle = { ...spot(3, [500, 440 + shift]), lives: 0 };
      const stroke = new Stroke({ spots: [from, to, middle], lines: [] }, from);
      stroke.measure(1, 3, 19);
      stroke.press(from.at);
      const top = middle.at[1] - gap;
      const detour = [[500 - gap, 500], [500 - gap, top], [500 + gap, top], [500 + gap, 500], to.at];
      for (const point of detour) stroke.moveTo(point);
      expect(stroke.target).toBe(to);
      expect(surrounds([...stroke.curve, [500, 900]], middle.at), `${gap} ${shift}`).toBe(true);
    }
  }
});
