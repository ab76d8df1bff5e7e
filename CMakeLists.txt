cmake_minimum_required(VERSION 3.24)
project(brink LANGUAGES CXX)

option(BRINK_SANITIZE "Build under AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(BRINK_FUZZ "Build the libFuzzer harnesses, which need Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# Fused multiply-adds round differently, and native results must match wasm's.
add_compile_options(-ffp-contract=off)

if(EMSCRIPTEN)
  # The page's weight matters more than speed, except in the files marked hot in cpp/.
  set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_link_options(-msimd128 -fwasm-exceptions -sWASM_BIGINT -sSTACK_SIZE=1MB
                   -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=256MB)
elseif(BRINK_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  # Clang 14 cannot compile a coroutine under this check.
  add_compile_options($<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=function>)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # conda-forge's Clang compiles against a newer libstdc++ than the system may have.
    add_link_options($<$<CXX_COMPILER_ID:Clang>:-static-libstdc++>)
  endif()
endif()

# Compiling the same library templates anew for each file would take most of the build's time, so a
# target's files are compiled as one. Files with options of their own stay apart.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# GCC then takes each source for a header, and objects to its file-local types.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

include(cpp/toolchain/headers.cmake)
add_subdirectory(cpp)

enable_testing()
add_subdirectory(tests/cpp)
if(BRINK_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
