import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { compileCatalogue } from "../web/build/catalogue.mjs";
import { coreLimits } from "../web/build/plugins.mjs";

export default defineConfig({
  plugins: [compileCatalogue(), coreLimits()],
  root: fileURLToPath(new URL("..", import.meta.url)),
  test: {
    include: ["tests/{solver,web,toolchain}/**/*.test.mjs"],
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: "100%",
    testTimeout: 120_000,
    // The built solver is tested as Node loads it, not as Vite would rewrite it.
    server: { deps: { external: [/\/dist\//] } },
  },
});
