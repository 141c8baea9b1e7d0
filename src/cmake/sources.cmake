# stackyard_sources(TARGET GROUP SOURCES files... [OPTIONS flags...]) adds sources that share their compiler options.
#
# Most of a file's compile time goes into standard templates that its neighbours instantiate too, so a group is compiled
# as one file. CMake's own unity build leaves out every source that has options.
function(stackyard_sources target group)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;OPTIONS")
  set(compiled ${arg_SOURCES})
  if(STACKYARD_UNITY AND arg_SOURCES)
    set(folder "${PROJECT_BINARY_DIR}/unity")
    set(compiled "${folder}/${target}_${group}.cpp")
    set(includes "")
    foreach(source IN LISTS arg_SOURCES)
      # Relative, so that two checkouts share a compiler cache.
      file(RELATIVE_PATH source "${folder}" "${source}")
      string(APPEND includes "#include \"${source}\"\n")
    endforeach()
    file(CONFIGURE OUTPUT "${compiled}" CONTENT "${includes}" @ONLY)
  endif()
  target_sources(${target} PRIVATE ${compiled})
  set_source_files_properties(${compiled} PROPERTIES COMPILE_OPTIONS "${arg_OPTIONS}")
endfunction()

# Sets VARIABLE to the C++ files in FOLDER and below. A folder named web or desktop belongs to that build alone.
function(stackyard_glob variable folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.cpp")
  if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "^desktop/")
  else()
    list(FILTER sources EXCLUDE REGEX "^web/")
  endif()
  list(TRANSFORM sources PREPEND "${folder}/")
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()
