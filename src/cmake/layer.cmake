# Sets VARIABLE to the group whose compiler options suit the source at PATH, in src/.
function(stackyard_group variable path)
  # A pile's searches spend most of their time in its conflicts.
  if(path MATCHES "(^|/)search/|^puzzles/pile/conflicts")
    set(group search)
  elseif(NOT EMSCRIPTEN OR path MATCHES "^(interface/remote|scenes/figures/stills)")
    set(group rest)
  elseif(path MATCHES "^(core/(count|text|catalogue)|puzzles/hanoi/)" AND NOT path MATCHES "/(editing|task|tower_proof|words)")
    # What seeking waits for.
    set(group busy)
  elseif(path MATCHES "^(scenes/(picture|palette|figures/(laid|stress|search))|render/)")
    # The loops over thousands of shapes and labels.
    set(group busy_drawing)
  elseif(path MATCHES "^(scenes|stage|interface|ui)/")
    set(group drawing)
  else()
    set(group rest)
  endif()
  set(${variable} ${group} PARENT_SCOPE)
endfunction()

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
  set(groups "")
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}/src" "${source}")
    stackyard_group(group "${path}")
    list(APPEND groups ${group})
    list(APPEND ${group}_sources "${source}")
  endforeach()

  if(EMSCRIPTEN)
    set(search_options -O3 -msimd128)
    set(busy_options -Os)
    set(rest_options -Oz)
    # Cleanups for exceptions would add to the page's first load. Drawing catches none, as scripts/lint makes sure, and
    # one that passes through a control's action leaks a few strings.
    set(busy_drawing_options -Os -fignore-exceptions)
    set(drawing_options -Oz -fignore-exceptions)
  else()
    # The fuzzers steer by coverage. Searches are left out: they read no input, and counting would slow their tests.
    set(rest_options ${STACKYARD_COVERAGE})
  endif()
  list(REMOVE_DUPLICATES groups)
  foreach(group IN LISTS groups)
    stackyard_sources(${name} ${group} SOURCES ${${group}_sources} OPTIONS ${${group}_options})
  endforeach()
endfunction()
