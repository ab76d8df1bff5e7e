// Made by web/build/plugins.mjs.
declare module "virtual:core-wasm" {
  const compressedInBase64: string;
  export default compressedInBase64;
}

declare module "virtual:scheduler-factory" {
  export default function loadScheduler(): Pick<typeof import("./scheduler.ts"), "createScheduler">;
}

// Every limit in cpp/common/limits.hpp is exported. Declare here those that the page uses.
declare module "virtual:limits" {
  export const gridCells: number;
  export const deckValue: number;
  export const side: number;
  export const weight: number;
}
