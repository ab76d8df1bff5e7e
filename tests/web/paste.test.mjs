import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mergedDeck, readDeck, readHand, writeDeck } from "../../web/cards/model/deck-text.ts";
import { findIdleAces } from "../../web/cards/model/idle-aces.ts";
import { readProblem } from "../../web/cards/model/problem.ts";
import { summariseDeck } from "../../web/cards/model/words.ts";
import { readMap } from "../../web/island/model/map-text.ts";
import { readMoves } from "../../web/island/model/moves-text.ts";
import { summariseMap, summariseMoves } from "../../web/island/model/summaries.ts";
import { readSavedFile } from "../../web/site/saved-file.ts";
import { snippets } from "../docs.mjs";
import { faultOf, forAll } from "./properties.mjs";

const deckOf = (text) => writeDeck(mergedDeck(readDeck(text)));
const movesOf = (text) => readMoves(text).map(({ dx, dy, weight }) => [dx, dy, weight]);

function notesOf(read, text) {
  const notes = new Set();
  read(text, notes);
  return [...notes].join(" ");
}

const RANKS = ["A", 2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K"];
const dealerRows = (write) =>
  RANKS.map((name, index) => write(name, index + 1, Math.min(index + 1, 10))).join("\n");

describe("a deck's columns", () => {
  test.each([
    "Quantity,Value",
    "Qty,Value",
    "Card count,Card value",
    "How many,Points",
    "Number of cards,Worth",
    "Count of each value,Points",
    "Copies,Number of points",
    "Frequency,Card",
    "Anzahl,Wert",
    "P(x),x",
  ])("%j puts the weight first", (header) =>
    expect(deckOf(`${header}\n1,1\n2,2\n4,10`)).toBe("1, 2:2, 10:4"),
  );

  test.each([
    `Rank\tValue\tCount\n${dealerRows((_, rank, value) => `${rank}\t${value}\t4`)}`,
    `Card,Value,Count\n${dealerRows((name, _, value) => `${name},${value},4`)}`,
    `Card,Count\n${dealerRows((name) => `${name},4`)}`,
    `Value;Count;Chance\n${dealerRows((_, __, value) => `${value};4;7,7%`)}`,
    `Card,Value,Count,Total value\n${dealerRows((name, _, value) => `${name},${value},4,${4 * value}`)}`,
    dealerRows((name) => `${name}:4`),
    dealerRows((name) => `${name} 4`),
    `Card\t${RANKS.join("\t")}\nCount${"\t4".repeat(13)}`,
  ])("%j is a dealer's 52 cards", (text) => expect(deckOf(text)).toBe("1-9:4, 10:16"));

  test.each([
    "A:4\n2:4\n10:16",
    "Ace: 4\n2: 4\n10: 16",
    "A:4, 2:4, 10:4, J:4, Q:4, K:4",
    '{"A": 4, "2": 4, "10": 16}',
    "[[1, 4], [2, 4], [10, 16]]",
    "[(1, 4), (2, 4), (10, 16)]",
    "count: value\n4: 1\n4: 2\n16: 10",
    "name\tvalue\tcount\nAce\t1\t4\nTwo\t2\t4\nTen\t10\t16\nTotal\t13\t24",
    "value,count,name\n1,4,Ace\n2,4,Two\n10,16,Ten\n13,24,Total",
    "value,count\n1,4\n2,4\n10,16\nSum,24",
    "name,value,count\nAll in,1,4\nSum up,2,4\nMean streak,10,16",
    "name,value,count\nOne point,1,4\nTwo points,2,4\nTen points,10,16",
    "name,value,count\nAce,1,4\nTwo,2,4\nFace card,10,16",
    "name value count\nAce 1 4\nTwo 2 4\nFace card 10 16",
    "card,count\nAce,4\n2,4\nFace card,16",
    "| Value | Count |\n| --- | ---: |\n| 1 | 4 |\n| 2 | 4 |\n| 10 | 16 |",
    "Count | Value\n:-:|:-:\n4 | **1**\n4 | 2\n16 | 10\n**Total** | 24",
    "52-card deck\n1,4\n2,4\n10,16",
    "52-card deck\nValue\tCount\n1\t4\n2\t4\n10\t16",
    "52 card deck\n1 4\n2 4\n10 16",
    "Exported data\n1 4\n2 4\n10 16",
    "Card counts by value\n1,4\n2,4\n10,16",
    "Card counts by value\nCard 1 2 10\nCount 4 4 16",
    "Deck of 52 cards\n1 4\n2 4\n10 16",
    "52-card deck\n1-2:4, 10:16",
    "1,4\n2,4\n10,16\nSource: my own notes",
  ])("%j is four aces, four twos and sixteen tens", (text) => expect(deckOf(text)).toBe("1-2:4, 10:16"));

  test("named columns read the same in any order", () => {
    const columns = [
      ["Name", "low", "high"],
      ["Rank", 1, 13],
      ["Value", 2, 10],
      ["Qty", 3, 4],
    ];
    forAll(
      fc.shuffledSubarray(columns, { minLength: 4 }),
      fc.constantFrom(",", "\t", ";", " | "),
      (order, mark) => {
        const text = [0, 1, 2].map((row) => order.map((cells) => cells[row]).join(mark)).join("\n");
        expect(deckOf(text)).toBe("2:3, 10:4");
      },
    );
  });

  test.each([
    ["Foo,Bar\n1,4\n2,5", "No heading says which column is the value"],
    ["Cards,Value\n4,1\n16,10", "No heading says which column is the weight"],
    ["1,1,4\n13,10,4", "3 columns and no header"],
    ["Low value,High value,Count\n1,11,4\n2,2,4", "Both “Low value” and “High value”"],
    ["Value,Count,Weight\n1,4,1\n2,4,3", "Both “Count” and “Weight”"],
    ["Number of cards Card\n4 1\n16 10", "do not line up"],
    ["count then value\n4,1\n16,10", "do not line up"],
  ])("%j is asked about", (text, cause) => {
    const doubt = faultOf(() => readDeck(text));
    expect(doubt).toMatchObject({ field: "deck", message: expect.stringContaining(cause) });
    expect(doubt.table.rows).toHaveLength(2);
  });

  test("chosen columns are written into the text", () => {
    const doubt = faultOf(() => readDeck("4,13,10\n3,1,1"));
    expect(deckOf(doubt.rewritten(["weight", "unused", "value"]))).toBe("1:3, 10:4");
    expect(deckOf(doubt.rewritten(["unused", "value", "unused"]))).toBe("1, 13");
  });

  test("every cell that is not used is reported", () => {
    const notes = notesOf(
      readDeck,
      "My deck\nRank,Value,Count\n1,1,4\n13,10,4\nTotal,11,8\nFrom the rule book",
    );
    for (const text of ["My deck", "Rank", "Total 11 8", "From the rule book"])
      expect(notes).toContain(`“${text}”`);
  });

  test("a last row with no name that adds up the others is not taken for a card", () =>
    expect(faultOf(() => readDeck("name,value,count\nx,1,4\ny,2,4\n,3,8")).message).toContain(
      "could be a total",
    ));

  test("a named last row that adds up the others is pointed out", () =>
    expect(notesOf(readDeck, "name,value,count\nx,1,4\ny,2,4\nWhole deck,3,8")).toContain(
      "If it is their total",
    ));

  test("thirteenths saved to 15 digits are thirteenths", () => {
    const rows = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((value) => `${value},0.0769230769230769`);
    expect(deckOf([...rows, "10,0.307692307692308"].join("\n"))).toBe("1-9, 10:4");
  });

  test("the table in the docs is read as they say", () => {
    const { code } = snippets("text").find(({ name }) => name.startsWith("docs/input.md"));
    expect(deckOf(code)).toBe("1:4, 10:12");
    expect(notesOf(readDeck, code)).toBe("Left out as a total: “Total 16”. Columns left out: “Card”.");
  });

  test("1.200 among whole counts is not taken for 1.2", () =>
    expect(faultOf(() => readDeck("Value;Count\n1;4\n9;1.200")).message).toContain(
      "could mean 1200 or 1.2.",
    ));

  test.each([
    ["1;1\n2;1.125", "1:8, 2:9", true],
    ["1;1.000\n2;1.500", "1:2, 2:3", true],
    ["1;0.500\n2;1.500", "1, 2:3", false],
  ])("the points in %j are decimal, with a note if they might not be", (text, deck, isNoted) => {
    expect(deckOf(text)).toBe(deck);
    expect(notesOf(readDeck, text).includes("is taken as a decimal")).toBe(isNoted);
  });

  test("what was read is said in a line", () =>
    expect(summariseDeck(readDeck("10:4, 1-9:4, 10:12"))).toBe(
      "Read as 52 cards: 1–9\u00a0×4, 10\u00a0×16.",
    ));
});

describe("rows pasted after what was in the box", () => {
  test.each([
    "1-101\t4\n2\t4\n10\t16",
    "1-101,4\n2,4\n10,16",
    "1-101:4\n2:4\n10:16",
    "1-10\n1,4\n2,4\n10,16",
    "1-10Value,Count\n1,4\n2,4\n10,16",
    "1-10\nValue,Count\n1,4\n2,4\n10,16",
    "1-10A,4\n2,4\n10,16",
    "1-61,4\n2,4\n10,16",
    "1-9, 10:4\n1\t4\n2\t4\n10\t16",
  ])("%j is asked about, with an offer to keep only the rows", (text) => {
    const { offers } = faultOf(() => readDeck(text));
    expect(offers.map((offer) => deckOf(offer.text))).toEqual(["1-2:4, 10:16"]);
  });

  test.each([
    ["1-9,4\n10,16", "1-9:4, 10:16"],
    ["1-10\n10\n10\n10", "1-9, 10:4"],
    ["1-10:2\n1:1\n2:1", "1-2:3, 3-10:2"],
    ["1-200,1\n300,2", "1-200, 300:2"],
  ])("the range in %j is meant", (text, deck) => expect(deckOf(text)).toBe(deck));
});

describe("hands and aces", () => {
  test.each(["K, A", "king + ace", "Q♠ A♥", "10♦, 1", '["J", "A"]'])("%j is a ten and an ace", (text) =>
    expect(readHand(text)).toEqual([10, 1]),
  );

  test("a king is not guessed at where it could be worth 13", () =>
    expect(faultOf(() => readProblem({ n: "13", hand: "K" })).message).toContain("10 or 13"));

  test("aces written as 11 get an offer, and only when aces are soft", () => {
    const settings = { deck: "2-9, 10:4, 11", hand: "11, 6" };
    expect(findIdleAces(readProblem({ ...settings, ace: "soft" })).changes).toEqual({
      deck: "1-9, 10:4",
      hand: "1, 6",
    });
    expect(findIdleAces(readProblem(settings))).toBeUndefined();
    expect(findIdleAces(readProblem({ deck: "1-9, 10:4", ace: "soft" }))).toBeUndefined();
  });
});

describe("moves", () => {
  test.each([
    "dy,dx,weight\n0,1,3\n1,0,1",
    "row,col,count\n0,1,3\n1,0,1",
    "Down,Right,Weight\n0,1,3\n1,0,1",
    "Direction,dx,dy,weight\nRight,1,0,3\nDown,0,1,1",
    "[[1,0,3],[0,1,1]]",
    "[(1, 0, 3), (0, 1, 1)]",
    "(1,0,3), (0,1,1)",
    "dx\t1\t0\ndy\t0\t1\nweight\t3\t1",
    "| Δy | Δx | Chance |\n|---|---|---|\n| 0 | 1 | 75% |\n| 1 | 0 | 25% |\n| Total | | 100% |",
  ])("%j is three to the right for one down", (text) =>
    expect(movesOf(text)).toEqual([
      [1, 0, 3],
      [0, 1, 1],
    ]),
  );

  test("a header reorders columns that have no weights", () =>
    expect(summariseMoves(readMoves("dy,dx\n0,1\n0,1\n0,1\n1,0"))).toBe(
      "Read as 2 moves: right\u00a0×3, down.",
    ));

  test.each([
    ["a,b\n0,1\n1,0", "No heading says which column is the dx"],
    ["right,up\n0,1\n1,0", "“up” counts up, but dy counts down"],
    ["1,1,0,3\n2,0,1,1", "4 columns and no header"],
  ])("%j is asked about", (text, cause) => expect(faultOf(() => readMoves(text)).message).toContain(cause));
});

describe("maps", () => {
  test.each([
    ["\t.\t\n.\t.\t.\n\t.\t", "~.~/.../~.~"],
    [".\t.\t\n\t.\t.", "..~/~.."],
    [".,.\n,.,.", "..~/~.."],
    [".;\n;.", ".~/~."],
    [".,.\n,\n.,.", "../~~/.."],
    [".. \n ..", "..~/~.."],
    ["| . | . |   |\n|   | . | . |", "..~/~.."],
    ['[[".", ""], ["", "."]]', ".~/~."],
  ])("the blank cells of %j are asked about", (text, withWater) => {
    const { offers } = faultOf(() => readMap(text));
    const maps = offers.map((offer) => readMap(offer.text).join("/"));
    expect(maps).toEqual([withWater, withWater.replaceAll("~", ".")]);
  });

  test.each(["\t.\t#\t\n\t~\t.\t", "  .#\n  ~.", ".#\n    ~.", ".# / ~.", ".# \n~."])(
    "the margin of %j is no cell",
    (text) => expect(readMap(text)).toEqual([".#", "~."]),
  );

  test("what was read is said in a line", () =>
    expect(summariseMap(["..*", "~.."])).toBe(
      "Read as 3 columns and 2 rows: land\u00a0×4, water\u00a0×1, harbour\u00a0×1.",
    ));
});

describe("saved files", () => {
  const load = (text) => readSavedFile(new Blob([text]));

  test("names are read in any letter case", async () =>
    expect(await load('\ufeff{"Brink":"1","lab":"CARDS","Settings":{"N":6,"deck":null}}')).toEqual({
      lab: "cards",
      settings: { n: "6" },
    }));

  test("the lab may be in full-width letters", async () =>
    expect((await load('{"brink":1,"lab":"ｃａｒｄｓ","settings":{}}')).lab).toBe("cards"));

  test.each([
    [" ", "It is empty"],
    ["<html>", "It starts with “<html>”"],
    ['{"brink":1,"lab":"cards","settings":{"n":', "It is cut short"],
    ['{"brink":1,,}', "It is not valid JSON"],
    ['{"lab":"cards","settings":{}}', "no “brink” version"],
    ['{"brink":1,"settings":{}}', "no “lab”"],
    ['{"brink":1,"lab":"dice","settings":{}}', "“dice”, not island or cards"],
    ['{"brink":1,"lab":"cards"}', "no “settings”"],
    ['{"brink":1,"lab":"cards","settings":[1]}', "not names with values"],
  ])("%j says what is wrong", (text, cause) => expect(load(text)).rejects.toThrow(cause));
});

test("running totals are not taken for weights", () => {
  expect(faultOf(() => readDeck("Value,Cumulative probability\n1,0.25\n2,0.5\n10,1")).message).toContain(
    "running total",
  );
});

test("an ace in the hand is asked about if the deck writes its aces as 11", () => {
  expect(faultOf(() => readProblem({ deck: "6, 10, 11", hand: "A, 6" })).field).toBe("hand");
  expect(readProblem({ deck: "1, 6, 11", hand: "A, 6" }).hand).toEqual([1, 6]);
});
