import type { JobName } from "./jobs.ts";
import type { createScheduler } from "./scheduler.ts";

/** A build of the core: its wasm, and the scheduler with the loader that Emscripten wrote for that wasm. */
export interface CoreSource {
  compile(): Promise<WebAssembly.Module>;
  /** Refers to nothing outside itself, so that its text can be handed to a worker. */
  loadScheduler(): { createScheduler: typeof createScheduler };
}

/** Finds the core that runs a job. Jobs that get the same promise share a worker. */
export type CoreFinder = (job: JobName) => Promise<CoreSource>;

/** The jobs that each lab's opening core can run: those of cpp/bindings/island.cpp and cards.cpp. */
export const OPENING_JOBS: Record<"island" | "cards", JobName[]> = {
  island: ["islandEndings", "islandMeanSteps", "islandBatches", "islandWalk", "islandFrame", "releaseScene"],
  cards: ["cardsSolve", "cardsMeanDraws", "cardsBatches", "cardsDeal", "cardsHistogram", "cardsPassing"],
};
