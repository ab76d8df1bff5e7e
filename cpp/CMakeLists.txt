add_library(brink_headers INTERFACE)
target_include_directories(brink_headers INTERFACE .)
target_include_directories(brink_headers SYSTEM INTERFACE ${BRINK_HEADERS})
target_compile_definitions(brink_headers INTERFACE BOOST_MP_STANDALONE)

# The inner loops. None of them needs Boost, so they compile quickly, beside the rest of the core.
set(hot_sources
    common/random.cpp common/simd.cpp
    island/simulation/simulate.cpp island/simulation/walker.cpp
    island/tuned/stencil.cpp island/tuned/strides.cpp island/tuned/sweep.cpp island/tuned/sweep_layer.cpp
    cards/classic/memo.cpp cards/classic/recursion.cpp cards/classic/window_recursion.cpp
    cards/simulation/dealer.cpp cards/simulation/simulate.cpp
    cards/tuned/closed_form.cpp cards/tuned/crossing.cpp cards/tuned/ring_table.cpp
    cards/tuned/squaring.cpp)
add_library(brink_hot OBJECT ${hot_sources})
target_link_libraries(brink_hot PUBLIC brink_headers)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     common/*.cpp island/*.cpp cards/*.cpp)
list(REMOVE_ITEM core_sources ${hot_sources} common/fraction.cpp)
add_library(brink_core STATIC ${core_sources} $<TARGET_OBJECTS:brink_hot> $<TARGET_OBJECTS:brink_boost>)
target_link_libraries(brink_core PUBLIC brink_headers)

# Boost comes in through one header, which is compiled once for all the targets that use it.
add_library(brink_boost OBJECT common/fraction.cpp)
target_link_libraries(brink_boost PUBLIC brink_headers)
target_precompile_headers(brink_boost PRIVATE common/fraction.hpp)
target_precompile_headers(brink_core REUSE_FROM brink_boost)

file(GLOB_RECURSE course_sources CONFIGURE_DEPENDS course/*.cpp)
add_library(brink_course STATIC ${course_sources})
target_link_libraries(brink_course PUBLIC brink_core)
target_precompile_headers(brink_course REUSE_FROM brink_boost)

if(EMSCRIPTEN)
  target_compile_options(brink_hot PRIVATE -O2)
  # Loop strength reduction turns a load's constant offset, which is free, into an addition.
  set_property(SOURCE island/tuned/stencil.cpp island/tuned/strides.cpp
               APPEND PROPERTY COMPILE_OPTIONS -mllvm -disable-lsr)

  add_library(bindings OBJECT bindings/common.cpp bindings/read.cpp)
  target_precompile_headers(bindings REUSE_FROM brink_boost)
  target_link_libraries(bindings PUBLIC brink_core embind)
  set(library ${CMAKE_CURRENT_SOURCE_DIR}/bindings/library.js)
  target_link_options(bindings INTERFACE
    --js-library=${library}
    --no-entry -sFILESYSTEM=0
    # CommonJS, because an ES module would name the wasm file by a URL for bundlers to follow.
    -sMODULARIZE
    # The loader is handed the compiled module, so it runs anywhere, Node included.
    -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm
    # Binaryen ignores `noinline`, and would fold each kernel into a caller that is slow to optimise.
    # The later passes only make the file smaller: like functions side by side compress better.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100,--traps-never-happen,--gufa,-Oz,--reorder-functions-by-name
    # A third of the size of the default allocator.
    -sMALLOC=emmalloc
    # Strict content policies forbid eval.
    -sDYNAMIC_EXECUTION=0)

  add_library(island_bindings OBJECT bindings/island.cpp)
  add_library(cards_bindings OBJECT bindings/cards.cpp)
  add_library(extra_bindings OBJECT bindings/island_extras.cpp bindings/cards_extras.cpp)
  add_library(package_bindings OBJECT bindings/package.cpp)
  add_library(course_bindings OBJECT bindings/course.cpp)
  foreach(target island_bindings cards_bindings extra_bindings package_bindings course_bindings)
    target_link_libraries(${target} PRIVATE bindings)
    target_precompile_headers(${target} REUSE_FROM brink_boost)
  endforeach()

  # The linker keeps only what a module's bindings call.
  function(add_module name)
    add_executable(${name})
    target_link_libraries(${name} PRIVATE ${ARGN} bindings)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}
                                             LINK_DEPENDS ${library} SUFFIX .cjs)
  endfunction()
  # For brink.js, for solver.js, and for exercises and worksheets.
  add_module(core island_bindings cards_bindings extra_bindings)
  add_module(package_core island_bindings cards_bindings extra_bindings package_bindings)
  add_module(course_core course_bindings brink_course)
  foreach(module core package_core course_core)
    target_link_options(${module} PRIVATE --emit-tsd=${module}.d.ts)
    add_custom_command(TARGET ${module} POST_BUILD WORKING_DIRECTORY ${CMAKE_BINARY_DIR}
                       COMMAND ${CMAKE_COMMAND} -DWASM=${module}.wasm -P ${CMAKE_CURRENT_SOURCE_DIR}/toolchain/pack.cmake)
  endforeach()
  # Parts of `core`, with which the site shows its first screen while the whole is still on its way.
  add_module(island_core island_bindings)
  add_module(cards_core cards_bindings)
  add_custom_target(cores DEPENDS core package_core course_core island_core cards_core)
endif()
