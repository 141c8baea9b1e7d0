add_executable(stackyard)
stackyard_glob(sources "${CMAKE_CURRENT_SOURCE_DIR}")
list(FILTER sources EXCLUDE REGEX "/arguments.cpp$")
stackyard_sources(stackyard commands SOURCES ${sources})
# CLI11 takes half a minute to optimize, and reads a few words once. But Node compiles each function that it meets at
# every start, so there it pays to have fewer.
stackyard_sources(stackyard arguments SOURCES "${CMAKE_CURRENT_SOURCE_DIR}/arguments.cpp"
                  OPTIONS $<IF:$<PLATFORM_ID:Emscripten>,-Oz,-O0>)

target_include_directories(stackyard PRIVATE .)
target_link_libraries(stackyard PRIVATE export CLI11::CLI11)
target_compile_definitions(stackyard PRIVATE STACKYARD_VERSION="${PROJECT_VERSION}")
set_target_properties(stackyard PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(EMSCRIPTEN)
  # The module asks nothing of its environment but through its host, so this one serves Node and workers alike.
  target_link_options(stackyard PRIVATE ${STACKYARD_MODULE_OPTIONS} ${STACKYARD_SEARCH_OPTIONS} -sENVIRONMENT=web)
else()
  install(TARGETS stackyard)
endif()
