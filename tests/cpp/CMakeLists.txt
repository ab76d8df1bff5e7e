file(GLOB test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${test_sources})
target_link_libraries(core_tests PRIVATE brink_course)
target_precompile_headers(core_tests REUSE_FROM brink_boost)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
set_target_properties(core_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
if(EMSCRIPTEN)
  # The project's package.json makes .js mean an ES module, and this runner is not one.
  set_target_properties(core_tests PROPERTIES SUFFIX .cjs)
  # Nobody downloads the tests, so there is no need to spend time on making them small.
  target_link_options(core_tests PRIVATE -O1)
endif()
add_test(NAME core_tests COMMAND core_tests)
# GCC 12 at -O3 sees an overlap that is not there in "text" + string.
target_compile_options(core_tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
