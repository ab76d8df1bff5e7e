# Tracing every comparison would slow the solvers' inner loops many times over.
target_compile_options(brink_headers INTERFACE -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
foreach(harness checks solvers)
  add_executable(fuzz_${harness} ${harness}.cpp)
  target_link_libraries(fuzz_${harness} PRIVATE brink_core)
  target_link_options(fuzz_${harness} PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzz_${harness} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
endforeach()
