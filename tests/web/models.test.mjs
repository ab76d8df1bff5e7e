import { describe, expect, test } from "vitest";
import { MapEditor } from "../../web/island/model/map-editor.ts";
import { readProblem } from "../../web/island/model/problem.ts";
import { Player } from "../../web/ui/model/player.ts";
import { Query } from "../../web/ui/model/query.ts";

const settle = () => new Promise((resolve) => setTimeout(resolve));

describe("a query", () => {
  function slowSolver() {
    const calls = [];
    const ask = (_name, _args, watch) => new Promise((resolve) => calls.push({ resolve, ...watch }));
    return { calls, query: new Query({ ask, changed() {} }), work: (askIt) => askIt("any", []) };
  }

  test("keeps the latest answer when an earlier one arrives late", async () => {
    const { calls, query, work } = slowSolver();
    query.need([1], work);
    query.need([2], work);
    query.need([2], work);
    expect(calls.map(({ signal }) => signal.aborted)).toEqual([true, false]);
    calls[1].resolve("new");
    await settle();
    calls[0].resolve("old");
    await settle();
    expect(query.value).toBe("new");
  });

  test("has no value while new inputs are being solved", async () => {
    const { calls, query, work } = slowSolver();
    query.need([1], work);
    calls[0].resolve("old");
    await settle();
    query.need([2], work);
    expect([query.value, query.latest]).toEqual([undefined, "old"]);
  });

  test("stops when its patience runs out, and has none of that limit when resumed", () => {
    const { calls, query, work } = slowSolver();
    query.need([1], work, 1000);
    calls[0].onProgress({ share: 0.1, milliseconds: 1001 });
    expect([query.status, calls[0].signal.aborted]).toEqual(["stopped", true]);
    query.resume();
    calls[1].onProgress({ share: 0.5, milliseconds: 9000 });
    expect([query.status, query.progress]).toEqual(["working", 0.5]);
  });
});

test("the player waits for a busy view, ends once, and replays from the start", () => {
  const events = [];
  const player = new Player(() => {});
  player.timeline = {
    last: 2,
    rate: 10,
    busy: true,
    onEnd: () => events.push("end"),
    onReplay: () => events.push("replay"),
  };
  player.play();
  player.tick(0.1);
  expect(player.step).toBe(0);
  player.timeline.busy = false;
  for (let frame = 0; frame < 20; frame++) player.tick(0.1);
  expect([player.step, player.playing]).toEqual([2, false]);
  player.play();
  expect([player.step, events]).toEqual([0, ["end", "replay"]]);
});

describe("the map editor", () => {
  function typeSizes(settings, ...sizes) {
    const editor = new MapEditor();
    for (const size of sizes) Object.assign(settings, editor.resize(settings, { size }));
    return settings;
  }

  test("keeps paint and start through every keystroke of a new size", () => {
    const settings = typeSizes({ map: "...\n.~.\n#..", x: "2", y: "2" }, "", "1", "1e", "2000", "4");
    expect(readProblem(settings)).toMatchObject({ map: ["....", ".~..", "#...", "...."], x: 2, y: 2 });
  });

  test("keeps paint up to the solver's 1,048,576 cells, and brings it back from beyond them", () => {
    const resized = (...sizes) => readProblem(typeSizes({ map: "#.\n.." }, ...sizes));
    expect(resized("1024").map).toHaveLength(1024);
    expect(resized("1025")).toMatchObject({ size: 1025 });
    expect(resized("1025", "3").map).toEqual(["#..", "...", "..."]);
  });

  test("keeps a centred start centred, and any other on the island", () => {
    expect(readProblem(typeSizes({ size: "5", x: "2", y: "2" }, "9"))).toMatchObject({ size: 9, x: 4, y: 4 });
    expect(readProblem(typeSizes({ size: "5", x: "4", y: "0" }, "3"))).toMatchObject({ size: 3, x: 2, y: 0 });
  });

  test("paints a stroke without gaps, around the start", () => {
    const { map } = new MapEditor().paint({ size: 4, x: 1, y: 1 }, { x: -1, y: -1 }, { x: 3, y: 3 }, "#");
    expect(map.split("\n")).toEqual(["#...", "....", "..#.", "...#"]);
  });
});
