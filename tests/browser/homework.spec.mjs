import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { makeWorksheet, toMoodleXml, toQti, toScorm } from "../../dist/worksheet.js";
import { box, button, expect, test } from "./fixtures.mjs";
import { dist, serveSite } from "./server.mjs";

const NASTY = `<img src=x onerror="throw 1"> & 'Ü' ]]> =1/2`;

const fractionOf = ({ answer }) => `${answer.numerator}/${answer.denominator}`;

async function reply(card, question, text = fractionOf(question)) {
  if (question.choices)
    await card
      .getByRole("radio")
      .nth(question.choices.findIndex(({ isRight }) => isRight))
      .check();
  else await card.getByRole("textbox").fill(text);
  await button(card, "Check").click();
}

/** Finds the question that a card shows among all the variants. */
async function questionOn(card, { sheets }) {
  const text = await card.locator("h2 + p").textContent();
  return sheets.flatMap(({ questions }) => questions).find((question) => question.text === text);
}

test("practice gives advice on a slip, gets harder, and keeps its place", async ({ page, site }) => {
  await page.goto(`${site}?practice`);
  const card = page.locator(".card");
  await expect(card.getByRole("heading")).toContainText("Easy");
  const { seed } = await page.evaluate(() => JSON.parse(localStorage.getItem("brink practice")));
  for (const [asked, kind] of ["island-chance", "cards-chance", "path-count", "next-layer"].entries()) {
    const [question] = (
      await makeWorksheet({ students: 1, seed: seed + asked, kinds: [kind], level: "easy" })
    ).sheets[0].questions;
    await expect(card).toContainText(question.text);
    await reply(card, question, String(question.slips[0].value));
    await expect(card.locator(".bad")).toHaveText(question.slips[0].advice);
    await button(card, "Hint").click();
    if (asked === 0) {
      await card.getByRole("link", { name: "Open in the lab" }).click();
      const { numerator, denominator } = question.answer;
      await expect
        .poll(() => page.locator("brink-island").evaluate((lab) => lab.result?.death))
        .toBeCloseTo(Number(numerator) / Number(denominator), 12);
      await page.goBack();
    }
    await expect(card.locator(".tip")).toHaveText(question.hints[0]);
    await reply(card, question);
    await button(card, "Next question").click();
  }
  await page.reload();
  await expect(card.getByRole("heading")).toContainText("Medium");
  await expect(page.locator(".standing")).toContainText("4 right so far");
});

test("a teacher's names stay text and stay out of links, and each student's link opens their own sheet", async ({
  page,
  site,
}) => {
  await page.goto(`${site}?worksheet&seed=7`);
  await box(page, "Title").fill(NASTY);
  await box(page, "Or paste their names").fill(`Name\n${NASTY}\nZoë\n\nLi Wei\n`);
  await page.getByRole("checkbox", { name: "Finding the mistake · Hard" }).check();
  await page.reload();
  await expect(page.locator(".paper header")).toContainText(`${NASTY} ${NASTY}`);
  expect(page.url()).toMatch(/students=3/);
  expect(page.url()).not.toMatch(/Wei/);
  await button(page, "Next sheet").click();
  const printed = await page.locator(".task > p").allTextContents();
  expect(printed).toHaveLength(5);

  await button(page, "Links").click();
  const [name, link] = (await page.locator("#student-links").inputValue()).split("\n")[1].split("\t");
  expect(name).toBe("Zoë");
  await page.goto(link);
  await expect(page.locator(".card > h2 + p")).toHaveText(printed);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(NASTY);
});

test("printing gives a page for each student, on A4 and on Letter, and the key apart", async ({
  page,
  site,
}) => {
  const pagesOf = async (format) =>
    (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
  await page.goto(`${site}?worksheet&seed=3&students=12`);
  await expect(page.locator(".paper")).toHaveCount(1);
  expect([await pagesOf("A4"), await pagesOf("Letter")]).toEqual([12, 12]);
  await button(page, "Key").click();
  expect(await pagesOf("A4")).toBe(1);
  await box(page, "Students").fill("501");
  await expect(page.locator(".result [role=alert]")).toContainText("at most 500");
});

test("the offline file makes and exports worksheets", async ({ page }) => {
  await page.goto(pathToFileURL(join(dist, "brink-offline.html")).href);
  await button(page, "Teach").click();
  await page.getByRole("link", { name: /Worksheets/ }).click();
  await button(page, "Export").click();
  const download = page.waitForEvent("download");
  await button(page, "SCORM 1.2").click();
  expect(Object.keys(unzipSync(readFileSync(await (await download).path())))).toContain("player.js");
});

test("every XML file is well formed and keeps the title as text, and Moodle and Canvas accept only the answer", async ({
  page,
}) => {
  const worksheet = await makeWorksheet({ students: 3, seed: 5, title: `${NASTY}\u0001` });
  const [qti, scorm] = [unzipSync(await toQti(worksheet)), unzipSync(await toScorm(worksheet))];
  const select = (xml, selector, attribute) =>
    page.evaluate(
      ([text, query, name]) => {
        const root = new DOMParser().parseFromString(text, "text/xml");
        if (root.querySelector("parsererror")) throw new Error(root.querySelector("parsererror").textContent);
        return [...root.querySelectorAll(query)].map((node) =>
          (name ? node.getAttribute(name) : node.textContent).trim(),
        );
      },
      [typeof xml === "string" ? xml : strFromU8(xml), selector, attribute],
    );
  const numeric = worksheet.sheets[0].questions.flatMap(({ choices }, place) =>
    choices ? [] : worksheet.sheets.map(({ questions }) => questions[place]),
  );
  const near = (offset) =>
    numeric.map(({ answer, tolerance }) =>
      expect.closeTo(Number(answer.numerator) / Number(answer.denominator) + offset * tolerance, 8),
    );

  const moodle = toMoodleXml(worksheet);
  expect((await select(moodle, "category text"))[0]).toBe(
    `$course$/top/${NASTY.replace("/", "//")}/A chance on an island · Medium`,
  );
  expect((await select(moodle, "[type=numerical] [fraction='100'] > text")).map(Number)).toEqual(near(0));
  expect(await select(moodle, "[type=numerical] [fraction='0']")).toHaveLength(
    numeric.flatMap(({ slips }) => [0, ...slips]).length,
  );
  expect(await select(moodle, "[type=multichoice] [fraction='100']")).toHaveLength(3);

  const [quiz] = await select(qti["imsmanifest.xml"], "resource[type=imsqti_xmlv1p2] file", "href");
  expect(await select(qti[quiz], "assessment", "title")).toEqual([NASTY]);
  expect((await select(qti[quiz], "vargte")).map(Number)).toEqual(near(-1));
  expect((await select(qti[quiz], "varlte")).map(Number)).toEqual(near(1));
  expect(await select(qti[quiz], "selection_number")).toEqual(Array(7).fill("1"));

  expect([...(await select(scorm["imsmanifest.xml"], "file", "href")), "imsmanifest.xml"].sort()).toEqual(
    Object.keys(scorm).sort(),
  );
  expect(await select(scorm["imsmanifest.xml"], "item title")).toEqual([NASTY]);
});

test.describe("a SCORM package", () => {
  const everything = ["easy", "medium", "hard"].flatMap((level) =>
    ["island-chance", "cards-chance", "path-count", "next-layer", "mean", "real-deck", "which-mistake"].map(
      (kind) => ({ kind, level }),
    ),
  );

  async function unpack(worksheet, folder) {
    mkdirSync(folder, { recursive: true });
    for (const [name, bytes] of Object.entries(unzipSync(await toScorm(worksheet))))
      writeFileSync(join(folder, name), bytes);
    writeFileSync(join(folder, "lms.html"), "<!doctype html><title>Course</title>");
  }

  /** Opens the package in a frame of a page whose `API` is scorm-again, and returns its cards. */
  async function launch(page, url, cmi) {
    await page.goto(`${url}lms.html`);
    await page.addScriptTag({ path: "node_modules/scorm-again/dist/scorm12.js" });
    await page.evaluate((data) => {
      window.API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(data, "cmi");
      document.body.append(
        Object.assign(document.createElement("iframe"), { src: "index.html", width: 900, height: 600 }),
      );
    }, cmi);
    await expect(page.frameLocator("iframe").locator(".homework")).toContainText(
      "Your marks go to your course",
    );
    return page.frameLocator("iframe").locator(".card");
  }

  async function leave(page) {
    await page.evaluate(() => document.querySelector("iframe").contentWindow.location.replace("about:blank"));
    await expect.poll(() => page.evaluate(() => API.isTerminated())).toBe(true);
    return page.evaluate(() => API.renderCMIToJSONObject().cmi);
  }

  test("gives each learner a variant, resumes, and reports the score", async ({ page }, { outputDir }) => {
    const worksheet = await makeWorksheet({
      students: 30,
      seed: 11,
      title: NASTY,
      kinds: ["island-chance", "path-count", "mean", "which-mistake"],
    });
    await unpack(worksheet, outputDir);
    const server = await serveSite("/", outputDir);
    const textsOf = (cards) => cards.locator("h2 + p").allTextContents();
    const others = await textsOf(await launch(page, server.url, { core: { student_id: "s2" } }));
    let cards = await launch(page, server.url, { core: { student_id: "s1" } });
    const own = await textsOf(cards);
    expect(own.filter((text) => others.includes(text))).toEqual([]);

    await reply(cards.nth(0), await questionOn(cards.nth(0), worksheet));
    await cards.nth(1).getByRole("textbox").fill("12");
    const left = await leave(page);
    expect(left.core).toMatchObject({ lesson_status: "incomplete", exit: "suspend", score: { raw: "25" } });

    cards = await launch(page, server.url, {
      core: { student_id: "s1", entry: "resume" },
      suspend_data: left.suspend_data,
    });
    expect(await textsOf(cards)).toEqual(own);
    await expect(cards.nth(0).locator(".good")).toBeVisible();
    await expect(cards.nth(1).getByRole("textbox")).toHaveValue("12");
    for (const wrong of ["1000", "1001", "1002"]) await reply(cards.nth(1), {}, wrong);
    await expect(cards.nth(1).locator(".conclusion")).toBeVisible();
    for (const place of [2, 3]) await reply(cards.nth(place), await questionOn(cards.nth(place), worksheet));
    expect((await leave(page)).core).toMatchObject({ lesson_status: "completed", score: { raw: "75" } });
    server.close();
  });

  test("keeps the longest sheet within the 4,096 characters of suspend_data", async ({ page }, {
    outputDir,
  }) => {
    await unpack(await makeWorksheet({ students: 2, seed: 1, kinds: everything }), outputDir);
    const server = await serveSite("/", outputDir);
    const cards = await launch(page, server.url, { core: { student_id: "x".repeat(255) } });
    for (const input of await cards.getByRole("textbox").all()) {
      await input.fill("0.".padEnd(30, "1"));
      await input.press("Enter");
    }
    const { length } = (await leave(page)).suspend_data;
    expect(length).toBeGreaterThan(2000);
    expect(length).toBeLessThanOrEqual(4096);
    server.close();
  });

  test("works with no course system, in the worksheet's language", async ({ page }, { outputDir }) => {
    const worksheet = await makeWorksheet({ students: 5, seed: 2, kinds: ["cards-chance"], lang: "de" });
    await unpack(worksheet, outputDir);
    await page.goto(pathToFileURL(join(outputDir, "index.html")).href);
    const { answer } = await questionOn(page.locator(".card"), worksheet);
    await page
      .getByRole("textbox")
      .fill((Number(answer.numerator) / Number(answer.denominator)).toFixed(3).replace(".", ","));
    await page.keyboard.press("Enter");
    await page.reload();
    await expect(page.locator(".good")).toContainText("Richtig");
  });
});
