import axe from "axe-core";
import { box, button, expect, resultOf, test } from "./fixtures.mjs";

async function openMore(open, query) {
  const lab = await open(query);
  await lab.getByText("More", { exact: true }).click();
  return lab;
}

const expectChance = (lab, name, chance) =>
  expect.poll(async () => (await resultOf(lab))?.[name]).toBeCloseTo(chance, 4);

test("a header that puts the count first is followed, and the page says what it read", async ({ open }) => {
  const lab = await openMore(open, "lab=cards&a=17&b=21");
  await box(lab, "Deck").fill("My deck\nQuantity,Value\n1,1\n2,2\n4,10");
  await expectChance(lab, "win", 0.4102);
  await expect(box(lab, "Deck")).toHaveAccessibleDescription(/7 cards: 1, 2\s×2, 10\s×4.*title: “My deck”/);
  await box(lab, "Cards in hand").fill("K, A");
  await expect(lab.locator("#hand-reading")).toContainText("2 cards: 10, 1.");
});

test("columns in doubt are chosen in the page, and the link keeps the choice", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  const lab = await openMore(open, "lab=cards&a=17&b=21");
  await box(lab, "Deck").fill("Foo,Bar,Baz,Qux\n1,1,x,7\n2,2,y,8\n4,10,z,9");
  const chooser = lab.getByRole("group", { name: "Which column is which" });
  await button(chooser, "Use these columns").click();
  expect(await resultOf(lab)).toBeFalsy();
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run())).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await chooser.getByRole("combobox").nth(0).selectOption("weight");
  await chooser.getByRole("combobox").nth(1).selectOption("value");
  await button(chooser, "Use these columns").click();
  await expect(box(lab, "Deck")).toBeFocused();
  await expectChance(lab, "win", 0.4102);
  await expect(page).toHaveURL(/deck=weight/);
  await page.reload();
  await expectChance(lab, "win", 0.4102);
});

test("a link with columns in doubt gets an error that names the cause", async ({ open }) => {
  const lab = await open(`lab=cards&lock&deck=${encodeURIComponent("Foo,Bar\n1,1\n4,10")}`);
  expect(await lab.evaluate(({ error }) => [error.field, error.message])).toEqual([
    "deck",
    expect.stringContaining("No heading says which column is the value"),
  ]);
  await expect(button(lab, "Use these columns")).toHaveCount(0);
});

test("rows pasted after the range in the box are asked about", async ({ page, context, open }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const lab = await openMore(open, "lab=cards&n=10");
  await page.evaluate(() => navigator.clipboard.writeText("5\t1\n200\t3"));
  await box(lab, "Deck").focus();
  await box(lab, "Deck").evaluate((area) => area.setSelectionRange(area.value.length, area.value.length));
  await page.keyboard.press("ControlOrMeta+V");
  await button(lab, "Remove “1-10”").click();
  await expect(lab.locator("#deck-reading")).toContainText(/4 cards: 5, 200\s×3/);
});

test("aces written as 11 get a notice and an offer", async ({ open }) => {
  const lab = await open("lab=cards&deck=2-9,+10:4,+11&a=17&b=22&ace=soft");
  await button(lab, "Treat 11 as the ace").click();
  await expect(lab).toHaveAttribute("deck", "1-9, 10:4");
  await expect(lab.locator(".field-notice")).toHaveCount(0);
});

test("moves with dy first are read by their header", async ({ open }) => {
  const lab = await openMore(open, "lab=island&size=5&x=3&y=0&steps=3&moves=1,0,1");
  await box(lab, "Moves as text").fill("dy,dx\n0,1\n0,1\n0,1\n1,0");
  // At least two of three steps go right: 3 (3/4)² (1/4) + (3/4)³.
  await expectChance(lab, "death", 54 / 64);
  await expect(lab.locator("#moves-reading")).toContainText(/2 moves: right\s×3, down/);
});

test("a map's blank cells are asked about", async ({ open }) => {
  const lab = await openMore(open, "lab=island&steps=1");
  await box(lab, "Map").fill("\t.\t.\n.\t.\t\n\t.\t.");
  await button(lab, "Empty cells are water").click();
  await expect(box(lab, "Map")).toHaveValue("~..\n..~\n~..");
  await expect(lab.locator("#map-reading")).toContainText(/3 columns and 3 rows: land\s×6, water\s×3/);
  await expectChance(lab, "death", 1 / 4);
});

test("a LeetCode question brings its moves, and one Undo takes both back", async ({ open }) => {
  const lab = await openMore(open, "lab=island&size=3&x=0&y=0&steps=2&moves=king");
  await lab.getByLabel("Ask about").selectOption("leetcode-688");
  await expectChance(lab, "death", 1 - 0.0625);
  await button(lab, "Undo").click();
  await expect(lab).toHaveAttribute("moves", "king");
  await expect(lab.getByLabel("Ask about")).toHaveValue("death");
  await lab.getByLabel("Ask about").selectOption("leetcode-576");
  await expect(lab).toHaveAttribute("moves", "four");
});

test("a LeetCode question leaves locked moves alone", async ({ open }) => {
  const lab = await openMore(open, "lab=island&moves=king&lock=moves");
  await lab.getByLabel("Ask about").selectOption("leetcode-688");
  await expect(lab).toHaveAttribute("ask", "leetcode-688");
  await expect(lab).toHaveAttribute("moves", "king");
});
