foreach(program worker scorm-worker)
  add_executable(${program} main.cpp)
  target_link_libraries(${program} PRIVATE platform)
  target_link_options(${program} PRIVATE ${STACKYARD_MODULE_OPTIONS} ${STACKYARD_SEARCH_OPTIONS} -sENVIRONMENT=worker
                      -sMAXIMUM_MEMORY=1536MB)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endforeach()
target_compile_definitions(scorm-worker PRIVATE STACKYARD_SEARCH_ONLY)
add_dependencies(worker scorm-worker)
