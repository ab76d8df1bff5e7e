import { box, button, expect, resultOf, test } from "./fixtures.mjs";

const type = (name, text) => (lab) => box(lab, name).fill(text);
const choose = (name, label) => (lab) => lab.getByRole("combobox", { name }).selectOption({ label });
const place = (x, y) => [type("x", String(x)), type("y", String(y))];
const cardsTo = (n, a, b) => [type("Top card (n)", n), type("Stop at (a)", a), type("Lose at (b)", b)];

/** The independent twin for the two LeetCode islands: counts of paths, layer by layer. */
function countPaths(width, height, start, steps, moves) {
  let paths = new Map([[String(start), 1n]]);
  let exits = 0n;
  for (let step = 0; step < steps; step++) {
    const next = new Map();
    for (const [cell, count] of paths) {
      for (const [dx, dy] of moves) {
        const [x, y] = cell.split(",").map((coordinate, axis) => Number(coordinate) + [dx, dy][axis]);
        if (x < 0 || y < 0 || x >= width || y >= height) exits += count;
        else next.set(`${x},${y}`, (next.get(`${x},${y}`) ?? 0n) + count);
      }
    }
    paths = next;
  }
  return { exits, inside: [...paths.values()].reduce((sum, count) => sum + count) };
}

const movesOfLength = (squared) =>
  [-2, -1, 0, 1, 2].flatMap((dx, _, all) =>
    all.filter((dy) => dx * dx + dy * dy === squared).map((dy) => [dx, dy]),
  );
const nineDigits = (chance) => String(Number(chance.toPrecision(9)));

/** The chance that running totals of two dice include `square`. */
function landsOn(square) {
  const chances = [1];
  for (let at = 1; at <= square; at++) {
    chances[at] = 0;
    for (let dice = 2; dice <= Math.min(at, 12); dice++)
      chances[at] += (chances[at - dice] * (6 - Math.abs(dice - 7))) / 36;
  }
  return chances[square];
}

const EXAMPLES = [
  { title: "The classic island", lab: "island", shows: "82715/131072", byHand: [] },
  {
    title: "LeetCode 576",
    lab: "island",
    shows: `maxMove = 30, startRow = 1, startColumn = 5) mod 10⁹ + 7 = ${countPaths(7, 8, [5, 1], 30, movesOfLength(1)).exits % 1000000007n}`,
    byHand: [
      type("width", "7"),
      type("height", "8"),
      ...place(5, 1),
      type("Steps", "30"),
      choose("Ask about", "LeetCode 576: paths out"),
    ],
  },
  {
    title: "LeetCode 688",
    lab: "island",
    shows: `row = 6, column = 4) = ${nineDigits(Number(countPaths(8, 8, [4, 6], 5, movesOfLength(5)).inside) / 8 ** 5)}`,
    byHand: [
      type("Size", "8"),
      ...place(4, 6),
      type("Steps", "5"),
      choose("Moves", "Knight"),
      choose("Ask about", "LeetCode 688: knight stays"),
    ],
  },
  {
    title: "Gambler's ruin",
    lab: "island",
    // Half-way to the goal, ruin has chance r^10 / (1 + r^10), with r = 20/18.
    shows: `${10 ** 10}/${10 ** 10 + 9 ** 10}`,
    byHand: [
      type("Map", `~${".".repeat(19)}*`),
      (lab) => button(lab, "No step limit").click(),
      choose("Moves", "Custom weights"),
      ...Object.entries({ up: "", down: "0", left: "20/38", right: "18/38" }).map(([way, weight]) =>
        type(`Weight of ${way}`, weight),
      ),
    ],
  },
  {
    title: "A windy island",
    lab: "island",
    shows: "reaches a harbour",
    byHand: [
      type(
        "Map",
        "~~#########~~/~..........#~/............*/......~.....*/.....~~.....*/......~.....*/............*/~..........#~/~~.........~~",
      ),
      ...place(2, 3),
      type("Steps", "60"),
      choose("Ask about", "Reaching a harbour"),
      choose("Moves", "Custom weights"),
      type("Weight of right", "3"),
    ],
  },
  { title: "The classic card game", lab: "cards", shows: "0.629285334", byHand: [] },
  {
    title: "LeetCode 837",
    lab: "cards",
    shows: "new21Game(n = 21, k = 17, maxPts = 10) = 0.73277",
    byHand: [type("Lose at (b)", "22"), choose("Ask about", "LeetCode 837: New 21 Game")],
  },
  { title: "A die rolled past 12", lab: "cards", shows: "27.93%", byHand: cardsTo("6", "13", "14") },

  {
    title: "Pig",
    lab: "cards",
    shows: "37.55%",
    byHand: [...cardsTo("6", "20", "26"), type("Deck", "2 3 4 5 6 100")],
  },
  {
    title: "The blackjack dealer",
    lab: "cards",
    shows: "0.281592847",
    byHand: [
      type("Lose at (b)", "22"),
      type("Deck", "1-9, 10x4"),
      choose("Aces", "1 or 11"),
      choose("Ask about", "Losing"),
    ],
  },
  {
    title: "A knight's way home",
    lab: "island",
    shows: "exactly 168",
    byHand: [
      type("Map", `*.......${"\n........".repeat(7)}`),
      ...place(0, 0),
      type("Steps", "inf"),
      choose("Moves", "Knight"),
      choose("Edges", "Wall"),
      choose("If blocked", "Draw again"),
      choose("Ask about", "Mean number of steps"),
    ],
  },
  {
    title: "One step from a cliff",
    lab: "island",
    shows: "50.00%",
    byHand: [
      type("Size", "1"),
      type("Steps", "300"),
      choose("Moves", "Custom weights"),
      type("Moves as text", "-1,0,1; 1,0,2"),
      choose("Edges", "Each side by itself"),
      choose("Right", "Open land"),
    ],
  },
  {
    title: "Two dice along a track",
    lab: "cards",
    shows: nineDigits(landsOn(20)),
    byHand: [type("Deck", "2d6"), type("Stop at (a)", "20"), choose("Ask about", "A final sum")],
  },
];

for (const { title, lab: name, shows, byHand } of EXAMPLES) {
  test(`${title} opens from the menu, and can be rebuilt by hand`, async ({ open, page }) => {
    const lab = await open("");
    await button(page, "Learn").click();
    await page.getByRole("link", { name: title }).last().click();
    await expect(page.locator("#example")).toContainText(title);
    await expect(lab.locator(".answer")).toContainText(shows);
    const fromMenu = await resultOf(lab);

    await open(`lab=${name}`);
    await lab.getByText("More", { exact: true }).click();
    for (const step of byHand) await step(lab);
    await expect(lab.locator(".answer")).toContainText(shows);
    await expect.poll(() => resultOf(lab)).toEqual(fromMenu);
  });
}

test("the examples with well-known answers show them", async ({ open, page }) => {
  const lab = await open("");
  for (const [title, answer] of [
    ["The frozen lake", "483/34649"],
    ["An island that wraps around", "25/32"],
    ["The dealer, with one real deck", "0.420823"],
  ]) {
    await button(page, "Learn").click();
    await page.getByRole("link", { name: title }).click();
    await expect(lab.locator(".answer")).toContainText(answer);
  }
});

test("an example can be opened with its answer hidden", async ({ open, page }) => {
  const lab = await open("");
  await button(page, "Learn").click();
  await page.getByRole("checkbox", { name: "answer hidden" }).check();
  await page.getByRole("link", { name: "A die rolled past 12" }).click();
  await expect(page.locator("#example")).toHaveText("A die rolled past 12.");
  await expect(button(lab, "Check")).toBeEnabled();
  await expect(lab.locator(".percent")).toHaveCount(0);
  await button(lab, "Show me").click();
  await expect(lab.locator(".percent")).toHaveText("27.93%");
});

test("an example's banner goes when its numbers change, but not with the view", async ({ open, page }) => {
  const lab = await open("");
  await button(page, "Learn").click();
  await page.getByRole("link", { name: "The classic island" }).click();
  await button(lab, "Table").click();
  await expect(page.locator("#example")).toContainText("The classic island");
  await box(lab, "Steps").fill("11");
  await expect(page.locator("#example")).toBeEmpty();
});
