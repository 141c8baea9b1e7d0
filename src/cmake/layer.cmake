# stackyard_layer(NAME [PUBLIC targets...] [PRIVATE targets...]) builds src/NAME as a library.
function(stackyard_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
  # A folder named web or desktop belongs to that build alone.
  if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "/src/${name}/desktop/")
  else()
    list(FILTER sources EXCLUDE REGEX "/src/${name}/web/")
  endif()
  add_library(${name} STATIC ${sources})
  target_compile_options(${name} PRIVATE ${STACKYARD_WARNINGS})
  target_link_libraries(${name} ${ARGN})

  # src/ itself is never on the include path, so an include against the layers doesn't compile.
  set(include_root "${PROJECT_BINARY_DIR}/layers/${name}")
  file(MAKE_DIRECTORY "${include_root}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src/${name}" "${include_root}/${name}" SYMBOLIC)
  target_include_directories(${name} PUBLIC "${include_root}")

  # The fuzzers steer by coverage. Searches are left out: they read no input, and counting would slow their tests.
  if(STACKYARD_SANITIZE)
    set(covered ${sources})
    list(FILTER covered EXCLUDE REGEX "/src/(.*/)?search/")
    set_source_files_properties(${covered} PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
  endif()

  # The page is built for the least size. What seeking waits for, and the loops over thousands of shapes, keep the
  # preset's milder -Os, and what lies in a folder named search is built for speed.
  if(EMSCRIPTEN)
    set(smallest ${sources})
    list(FILTER smallest EXCLUDE REGEX "/src/(core/count|puzzles/hanoi/|scenes/(picture|figures/(laid|stress))|render/)")
    set_source_files_properties(${smallest} PROPERTIES COMPILE_OPTIONS -Oz)
    list(FILTER sources INCLUDE REGEX "/src/(.*/)?search/")
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "-O3;-msimd128")
  endif()
endfunction()
