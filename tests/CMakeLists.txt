# Test code needn't be fast or small, and builds several times sooner this way.
set(test_options -O1)

# Plain reference searches, the table reader and other helpers that several folders of tests share.
add_library(test_support STATIC)
stackyard_sources(test_support helpers SOURCES "${CMAKE_CURRENT_SOURCE_DIR}/support/table.cpp"
                  "${CMAKE_CURRENT_SOURCE_DIR}/support/testing.cpp" OPTIONS -O0)
stackyard_sources(test_support main SOURCES "${CMAKE_CURRENT_SOURCE_DIR}/support/main.cpp" OPTIONS -O0)
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC core doctest::doctest)
if(EMSCRIPTEN)
  target_link_options(test_support PUBLIC -sNODERAWFS -sEXIT_RUNTIME)
endif()

add_custom_target(tests)

# Each folder of *_test.cpp files becomes a program: tests/puzzles/hanoi gives test_puzzles_hanoi.
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
list(TRANSFORM test_files REPLACE "/[^/]*$" "" OUTPUT_VARIABLE test_folders)
list(REMOVE_DUPLICATES test_folders)
foreach(folder IN LISTS test_folders)
  string(REPLACE "/" "_" program "test_${folder}")
  string(REGEX REPLACE "/.*" "" layer "${folder}")
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_executable(${program})
  stackyard_sources(${program} all SOURCES ${sources} OPTIONS ${test_options})
  if(EMSCRIPTEN AND folder STREQUAL "puzzles/bay/premarshal")
    # These tests pass vectors to the searches, which works only if both sides are built with them.
    target_compile_options(${program} PRIVATE -msimd128)
  endif()
  target_link_libraries(${program} PRIVATE test_support ${layer})
  target_link_options(${program} PRIVATE -O1)
  add_test(NAME ${folder} COMMAND ${program} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  add_dependencies(tests ${program})
endforeach()

# Each file of bench/ becomes a program that scripts/bench runs.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
foreach(source IN LISTS benchmarks)
  get_filename_component(name "${source}" NAME_WE)
  # Not test_support, which would bring doctest's main.
  add_executable(bench_${name} EXCLUDE_FROM_ALL "${source}" support/table.cpp)
  target_include_directories(bench_${name} PRIVATE .)
  target_link_libraries(bench_${name} PRIVATE formats)
  target_compile_options(bench_${name} PRIVATE -O3)
  target_link_options(bench_${name} PRIVATE ${STACKYARD_SEARCH_OPTIONS} "$<$<PLATFORM_ID:Emscripten>:-sNODERAWFS;-sEXIT_RUNTIME>")
endforeach()
target_link_libraries(bench_pile_frames PRIVATE scenes)

# Each fuzz/*_fuzz.cpp becomes a program that scripts/fuzz runs: links_fuzz.cpp gives fuzz_links.
if(NOT EMSCRIPTEN)
  add_library(fuzz_harness OBJECT EXCLUDE_FROM_ALL fuzz/harness.cpp)
  target_link_libraries(fuzz_harness PUBLIC test_support interface Boost::headers)
  target_link_options(fuzz_harness PUBLIC -fsanitize=fuzzer)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzz.cpp)
  foreach(source IN LISTS fuzzers)
    string(REGEX REPLACE ".*/(.*)_fuzz.cpp" "fuzz_\\1" program "${source}")
    add_executable(${program} EXCLUDE_FROM_ALL "${source}")
    target_link_libraries(${program} PRIVATE fuzz_harness)
  endforeach()
endif()
