file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS common/*.cpp island/*.cpp cards/*.cpp)
add_library(brink_core STATIC ${core_sources})
target_include_directories(brink_core PUBLIC .)
target_include_directories(brink_core SYSTEM PUBLIC ${BRINK_HEADERS})
target_compile_definitions(brink_core PUBLIC BOOST_MP_STANDALONE)

if(EMSCRIPTEN)
  set(hot_sources
      common/random.cpp common/simd.cpp
      island/simulation/simulate.cpp island/simulation/walker.cpp
      island/tuned/stencil.cpp island/tuned/strides.cpp island/tuned/sweep_layer.cpp
      cards/classic/memo.cpp cards/classic/recursion.cpp cards/classic/window_recursion.cpp
      cards/simulation/dealer.cpp cards/simulation/simulate.cpp
      cards/tuned/closed_form.cpp cards/tuned/crossing.cpp cards/tuned/ring_table.cpp
      cards/tuned/squaring.cpp)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O2)
  # Loop strength reduction turns a load's constant offset, which is free, into an addition.
  set_property(SOURCE island/tuned/stencil.cpp island/tuned/strides.cpp
               APPEND PROPERTY COMPILE_OPTIONS -mllvm -disable-lsr)

  file(GLOB binding_sources CONFIGURE_DEPENDS bindings/*.cpp)
  list(FILTER binding_sources EXCLUDE REGEX "/package\\.cpp$")
  add_library(bindings OBJECT ${binding_sources})
  # Each lab's bindings open that lab's namespace, so they cannot be compiled as one file.
  set_target_properties(bindings PROPERTIES UNITY_BUILD OFF)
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

  # `core` goes into brink.js. `package_core` adds what only programs call, and goes into solver.js.
  add_executable(core)
  add_executable(package_core bindings/package.cpp)
  foreach(module core package_core)
    target_link_libraries(${module} PRIVATE bindings)
    target_link_options(${module} PRIVATE --emit-tsd=${module}.d.ts)
    set_target_properties(${module} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR} UNITY_BUILD OFF
                                               LINK_DEPENDS ${library} SUFFIX .cjs)
  endforeach()
  add_custom_target(cores DEPENDS core package_core)
endif()
