add_executable(worker main.cpp)
target_link_libraries(worker PRIVATE platform)
target_link_options(worker PRIVATE ${STACKYARD_MODULE_OPTIONS} -O2 -sENVIRONMENT=worker -sMAXIMUM_MEMORY=1536MB)
set_target_properties(worker PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
