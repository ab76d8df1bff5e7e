# Sets BRINK_HEADERS to folders that hold Boost.Multiprecision and doctest and nothing else:
# a whole system prefix would put the host's C library in front of Emscripten's.
set(boost_version 1.90.0)
set(doctest_version 2.4.12)
# The oldest that Brink has been built with.
set(oldest_boost 1.83)
set(oldest_doctest 2.4.11)

if(NOT "$ENV{BRINK_CACHE}" STREQUAL "")
  set(cache "$ENV{BRINK_CACHE}")
elseif(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(cache "$ENV{XDG_CACHE_HOME}/brink")
else()
  set(cache "$ENV{HOME}/.cache/brink")
endif()
set(prefix "${cache}/boost-${boost_version}-doctest-${doctest_version}")

# Points BRINK_HEADERS at a folder of links to the two libraries.
macro(link_headers boost_includes doctest_includes)
  set(BRINK_HEADERS "${CMAKE_BINARY_DIR}/headers")
  file(MAKE_DIRECTORY "${BRINK_HEADERS}")
  file(CREATE_LINK "${boost_includes}/boost" "${BRINK_HEADERS}/boost" SYMBOLIC)
  file(CREATE_LINK "${doctest_includes}/doctest" "${BRINK_HEADERS}/doctest" SYMBOLIC)
endmacro()

# Emscripten hides the host's packages, but headers suit every target. A variable lifts that for
# the searches that Boost makes for its own parts as well, which an option of find_package would not.
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE BOTH)
find_package(Boost ${oldest_boost} CONFIG QUIET)
find_package(doctest ${oldest_doctest} CONFIG QUIET)
if(Boost_FOUND AND doctest_FOUND)
  message(STATUS "Using the installed Boost ${Boost_VERSION} and doctest ${doctest_VERSION}")
  get_target_property(boost_includes Boost::headers INTERFACE_INCLUDE_DIRECTORIES)
  get_target_property(doctest_includes doctest::doctest INTERFACE_INCLUDE_DIRECTORIES)
  link_headers("${boost_includes}" "${doctest_includes}")
  return()
endif()

find_program(conda NAMES micromamba mamba conda NO_CACHE)
if(conda AND NOT EXISTS "${prefix}/.installed")
  message(STATUS "Installing Boost and doctest headers into ${prefix} (first run only)")
  file(REMOVE_RECURSE "${prefix}")
  execute_process(
    COMMAND "${conda}" create -y -q -p "${prefix}" --override-channels -c conda-forge
            libboost-headers=${boost_version} doctest=${doctest_version}
    RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "${conda} could not install the headers. Check your connection and try again.")
  endif()
  file(TOUCH "${prefix}/.installed")
endif()

if(EXISTS "${prefix}/.installed")
  link_headers("${prefix}/include" "${prefix}/include")
else()
  message(STATUS "Fetching Boost and doctest headers. This needs git and access to github.com; "
                 "if it fails, install micromamba and try again.")
  include(FetchContent)
  function(fetch_headers repository tag folder)
    cmake_path(GET repository FILENAME name)
    # SOURCE_SUBDIR names no real folder, which keeps the library's own CMake project out.
    FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git
                         GIT_TAG ${tag} GIT_SHALLOW TRUE SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(${name})
    set(BRINK_HEADERS ${BRINK_HEADERS} "${${name}_SOURCE_DIR}/${folder}" PARENT_SCOPE)
  endfunction()
  fetch_headers(boostorg/config boost-${boost_version} include)
  fetch_headers(boostorg/multiprecision boost-${boost_version} include)
  fetch_headers(doctest/doctest v${doctest_version} .)
endif()
