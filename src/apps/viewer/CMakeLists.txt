if(EMSCRIPTEN)
  set(library "${PROJECT_SOURCE_DIR}/src/platform/web/library.js")
  add_executable(viewer web.cpp unused.cpp)
  target_link_libraries(viewer PRIVATE SDL2::SDL2)
  # So that unused.cpp can replace the libraries' functions.
  target_link_options(viewer PRIVATE -Wl,--allow-multiple-definition)
  target_link_options(viewer PRIVATE ${STACKYARD_MODULE_OPTIONS} -Oz -sENVIRONMENT=web -sSTACK_SIZE=1MB -sINITIAL_HEAP=4MB
                      -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0
                      -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sHTML5_SUPPORT_DEFERRING_USER_SENSITIVE_REQUESTS=0
                      -sEXPORTED_RUNTIME_METHODS=specialHTMLTargets "--js-library=${library}")
  # The browser has the mathematical functions, with their tables. A function packs better alone than inside its one caller.
  target_link_options(viewer PRIVATE -sJS_MATH -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=0)
  # Sorted by name, the instances of a template stand together and pack better.
  target_link_options(viewer PRIVATE --profiling-funcs)
  add_custom_command(TARGET viewer POST_BUILD WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
                     COMMAND "$ENV{STACKYARD_TOOLS}/binaryen/bin/wasm-opt" viewer.wasm --all-features
                             --reorder-functions-by-name --strip-debug --output viewer.wasm)
  set_target_properties(viewer PROPERTIES LINK_DEPENDS "${library}")
else()
  add_executable(viewer desktop.cpp)
  find_package(Threads REQUIRED)
  target_link_libraries(viewer PRIVATE Threads::Threads)
  set_target_properties(viewer PROPERTIES OUTPUT_NAME stackyard-viewer)
endif()
target_link_libraries(viewer PRIVATE platform)
set_target_properties(viewer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
