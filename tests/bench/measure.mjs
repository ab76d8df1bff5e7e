// The measurements. They use nothing of Node's or of a page's, so that they run in either.
import { loadWatched } from "../solver/watched.mjs";
import { ceilings, races, square } from "./workloads.mjs";

const ROUNDS = 5;
const SHORTEST_MS = 20;

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Milliseconds a call, repeating a quick one until the clock can be trusted. */
function time(action) {
  const began = performance.now();
  let calls = 0;
  for (; performance.now() - began < SHORTEST_MS; calls++) action();
  return (performance.now() - began) / calls;
}

/** Median times after a round of warming. The actions take turns, so that drift hits them alike. */
function medians(actions) {
  const rounds = Array.from({ length: ROUNDS + 1 }, () => actions.map(time)).slice(1);
  return actions.map((_, index) => median(rounds.map((round) => round[index])));
}

export async function race(name) {
  const solver = await loadWatched();
  const { ours, theirs, agree } = races[name];
  if (!agree(ours(solver), theirs())) throw new Error(`The two answers to "${name}" differ.`);
  return medians([() => ours(solver), theirs]);
}

/** The first call after loading, then straight away the warmed JavaScript, so that drift hits them alike. */
export async function firstCall(name) {
  const { ours, theirs } = races[name];
  for (let round = 0; round < 2; round++) theirs();
  const solver = await loadWatched();
  const began = performance.now();
  ours(solver);
  return [performance.now() - began, time(theirs)];
}

/** The yardstick's time, then each job's. */
export async function ceiling(index) {
  const solver = await loadWatched();
  const { yardstick, jobs } = ceilings[index];
  return medians([yardstick[1], ...Object.values(jobs).map((job) => () => job(solver))]);
}

/** How many times longer ten times the steps take, and ten times the cells. */
export async function scaling() {
  const { island } = await loadWatched();
  const base = { size: 200, x: 100, y: 100, steps: 1000 };
  const problems = [base, { ...base, steps: 10_000 }, { ...base, size: 632 }];
  const [once, ...larger] = medians(
    problems.map((problem) => () => island.solve(problem, { method: "backward" })),
  );
  return larger.map((milliseconds) => milliseconds / once);
}

/** Bytes of wasm memory used after a job, and after one far longer, for each lab. */
export async function memory() {
  const { island, cards, used } = await loadWatched();
  const after = (job) => (length) => job(length) && used();
  return [
    [400, 40_000].map(after((steps) => island.solve({ ...square, steps }, { method: "backward" }))),
    [1e3, 1e7].map(after((a) => cards.solve({ n: 100, a, b: a + 30 }, { method: "table" }))),
  ];
}
