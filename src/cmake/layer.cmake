# stackyard_layer(NAME [PUBLIC targets...] [PRIVATE targets...]) builds src/NAME as a library.
function(stackyard_layer name)
  add_library(${name} STATIC EXCLUDE_FROM_ALL)
  target_link_libraries(${name} ${ARGN})

  # src/ itself is never on the include path, so an include against the layers doesn't compile.
  set(include_root "${PROJECT_BINARY_DIR}/layers/${name}")
  file(MAKE_DIRECTORY "${include_root}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src/${name}" "${include_root}/${name}" SYMBOLIC)
  target_include_directories(${name} PUBLIC "${include_root}")

  stackyard_glob(sources "${PROJECT_SOURCE_DIR}/src/${name}")
  set(search "")
  set(busy "")
  set(rest "")
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}/src" "${source}")
    # A pile's searches spend most of their time in its conflicts.
    if(path MATCHES "(^|/)search/|^puzzles/pile/conflicts")
      list(APPEND search "${source}")
    elseif(EMSCRIPTEN AND path MATCHES "^(core/(count|text|catalogue)|puzzles/hanoi/|scenes/(picture|figures/(laid|stress|search))|render/)")
      # What seeking waits for, and the loops over thousands of shapes and labels.
      list(APPEND busy "${source}")
    else()
      list(APPEND rest "${source}")
    endif()
  endforeach()

  if(EMSCRIPTEN)
    set(search_options -O3 -msimd128)
    set(rest_options -Oz)
  else()
    # The fuzzers steer by coverage. Searches are left out: they read no input, and counting would slow their tests.
    set(rest_options ${STACKYARD_COVERAGE})
  endif()
  stackyard_sources(${name} search SOURCES ${search} OPTIONS ${search_options})
  stackyard_sources(${name} busy SOURCES ${busy} OPTIONS -Os)
  stackyard_sources(${name} rest SOURCES ${rest} OPTIONS ${rest_options})
endfunction()
