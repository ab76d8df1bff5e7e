// Runs both fuzzers, or the one named: npm run fuzz -- [checks | solvers] [libFuzzer options]
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { buildFuzzer, fuzzFolder } from "../../cpp/toolchain/cmake.mjs";
import { announce, chooseFrom, main, run } from "../../cpp/toolchain/shell.mjs";

const DEFAULTS = [
  "-max_total_time=60",
  "-max_len=160",
  "-len_control=0",
  "-malloc_limit_mb=256",
  "-timeout=120",
  // Gives quick inputs more turns than slow ones.
  "-entropic_scale_per_exec_time=1",
  `-artifact_prefix=${fuzzFolder}/`,
];

await main(() => {
  const words = process.argv.slice(2);
  const options = words.filter((word) => word.startsWith("-"));
  const named = words.filter((word) => !options.includes(word));
  for (const harness of chooseFrom(["checks", "solvers"], named, "fuzzer")) {
    buildFuzzer(`fuzz_${harness}`);
    const corpus = join(fuzzFolder, "corpus", harness);
    mkdirSync(corpus, { recursive: true });
    announce(`Fuzzing: ${harness}`);
    run(join(fuzzFolder, `fuzz_${harness}`), [...DEFAULTS, ...options, corpus], {
      advice: "Pass the file named above to that program to see the fault again, and add a test for it.",
    });
  }
});
