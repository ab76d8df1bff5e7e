// Edges, real decks, the other questions and people's own files, each followed through the page.
import { box, button, expect, test, viewsOf } from "./fixtures.mjs";

const openMore = (lab) => lab.getByText("More", { exact: true }).click();
const choose = (lab, name, label) => lab.getByRole("combobox", { name, exact: true }).selectOption({ label });

async function dropFile(field, text) {
  const dataTransfer = await field.evaluateHandle((_, contents) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([contents], "dropped.txt"));
    return transfer;
  }, text);
  await field.dispatchEvent("drop", { dataTransfer });
}

for (const [lab, problem, asks] of [
  [
    "island",
    "map=*../.%23./...&x=0&y=0&steps=4&edge=left:wrap,right:wrap,top:wall&blocked=redraw&target=2,0",
    ["at", "mean"],
  ],
  ["cards", "deck=1-3:2&a=5&b=7&replace=no&ace=soft&ace-high=4&target=2", ["draws", "mean"]],
]) {
  test(`every ${lab} view has a caption and a table under new rules and questions`, async ({ open }) => {
    const element = await open(`lab=${lab}&${problem}&step=2`);
    for (const ask of asks) {
      for (const view of viewsOf(lab)) {
        await element.evaluate(
          (host, changes) => Object.entries(changes).map((change) => host.setAttribute(...change)),
          { ask, view },
        );
        await expect(element.locator(".caption")).toHaveText(/\d/);
        await expect(element.locator(".notice, .message")).toHaveCount(0);
        await expect(element.locator(".lab")).not.toContainText(/NaN|undefined|Infinity/);
      }
    }
  });
}

test("edges and the question are chosen from menus, and Reload keeps them", async ({ page, open }) => {
  const lab = await open("lab=island&map=*.*/.../*.*&x=1&y=1&steps=4");
  await openMore(lab);
  await choose(lab, "Ask about", "Reaching a harbour");
  await choose(lab, "Edges", "Each side by itself");
  await choose(lab, "Left", "Wrap around");
  await choose(lab, "Top", "Wrap around");
  await expect(page).toHaveURL(/edge=wrap&/);
  await page.reload();
  await expect(lab.locator(".answer")).toContainText(/reaches a harbour.*25\/32/s);
});

test("a wind is set by its own control, and Undo takes it away", async ({ open }) => {
  const lab = await open("lab=island&size=1&steps=1&ask=at&target=1,0");
  await openMore(lab);
  await choose(lab, "Wind", "→ Blowing right");
  await box(lab, "Strength").fill("7");
  await expect(lab.locator(".answer")).toContainText("7/10");
  for (let step = 0; step < 2; step++) await button(lab, "Undo").click();
  await expect(lab.locator(".answer")).toContainText("1/4");
});

test("a dropped map lists its symbols, and waits to be told what 0 and 1 mean", async ({ open }) => {
  const lab = await open("lab=island&steps=inf&edge=wall&ask=rescue&x=2&y=2");
  await openMore(lab);
  await dropFile(box(lab, "Map"), "SFFF\r\nFHFH\r\nFFFH\r\nHFFG\r\n");
  await expect(lab.locator(".answer")).toContainText("483/34649");
  const menus = await lab
    .locator(".map-key select")
    .evaluateAll((all) => all.map((menu) => menu.clientWidth));
  expect(Math.min(...menus), "wide enough to read").toBeGreaterThan(70);
  await choose(lab, "H", "Land");
  await expect(lab.locator(".percent")).toHaveText("100%");
  await box(lab, "Map").fill("111\n101");
  await expect(lab.locator(".answer")).toContainText("No answer");
  await button(lab, "Use these meanings").click();
  await expect(lab.locator("#map-reading")).toContainText("water ×1");
});

test("a real deck runs down, and the table says what a state is", async ({ open }) => {
  const lab = await open("lab=cards&a=17&b=22&ace=soft&hand=6&ask=lose");
  await openMore(lab);
  await choose(lab, "Cards are", "From 1 real deck of 52");
  await expect(lab.locator(".decimal")).toContainText("0.420823");
  await expect(lab.locator(".figure")).toContainText("51 left");
  await button(lab, "Step forward").click();
  await expect(lab.locator(".figure")).toContainText("50 left");
  await button(lab, "Table").click();
  await expect(lab.locator(".notes")).toContainText(/not enough as a state.*With the same sum/s);
});

test("a quiz on a mean knows the usual slip and takes the fraction", async ({ open }) => {
  const lab = await open("lab=cards&deck=d2&a=3&b=5&ask=mean&quiz");
  const guess = async (text) => {
    await box(lab, "Your guess").fill(text);
    await button(lab, "Check").click();
  };
  await guess("2");
  await expect(lab.locator(".verdict")).toContainText("goes past 3");
  await guess("9/4");
  await expect(lab.locator(".percent")).toHaveText("2.25");
  await expect(lab.locator(".tally")).toContainText("Mean of 100 hands");
});

test("the wind's strength can be typed a key at a time", async ({ open }) => {
  const lab = await open("lab=island");
  await openMore(lab);
  await lab.getByRole("combobox", { name: "Wind" }).selectOption({ index: 1 });
  const strength = box(lab, "Strength");
  for (const text of ["12", "1.5", "2.5"]) {
    await strength.clear();
    await strength.pressSequentially(text);
    await expect(strength).toHaveValue(text);
    await expect(lab).toHaveAttribute("moves", new RegExp(`; ${text}$`, "m"));
  }
  await strength.fill("x");
  await strength.blur();
  await expect(strength).toHaveValue("2.5");
});
