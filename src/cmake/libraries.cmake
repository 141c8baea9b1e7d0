# The header-only libraries. Each is the installed one if there is one, and is otherwise downloaded.
include(FetchContent)

# Sets NAME_SOURCE_DIR to a commit's files. The library's own CMake project isn't run.
macro(stackyard_fetch name repository commit)
  FetchContent_Declare(${name} URL "https://github.com/${repository}/archive/${commit}.tar.gz" SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
endmacro()

function(stackyard_header_library target)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${ARGN})
endfunction()

find_package(nlohmann_json 3.11 QUIET)
if(NOT nlohmann_json_FOUND)
  stackyard_fetch(nlohmann_json nlohmann/json 55f93686c01528224f448c19128836e7df245f72) # 3.12.0
  stackyard_header_library(nlohmann_json::nlohmann_json "${nlohmann_json_SOURCE_DIR}/include")
endif()

find_package(CLI11 2.1 QUIET)
if(NOT CLI11_FOUND)
  stackyard_fetch(cli11 CLIUtils/CLI11 37bb6edc5317e99af72ef48405e65d9ca5218861) # 2.6.2
  stackyard_header_library(CLI11::CLI11 "${cli11_SOURCE_DIR}/include")
endif()

if(BUILD_TESTING)
  find_package(doctest 2.4 QUIET)
  if(NOT doctest_FOUND)
    stackyard_fetch(doctest doctest/doctest 6804767ee637789db8a5cb281381cae98dc36906) # 2.5.2
    stackyard_header_library(doctest::doctest "${doctest_SOURCE_DIR}")
  endif()
endif()

find_package(Boost 1.74 CONFIG QUIET)
if(NOT Boost_FOUND)
  # A package of Boost's headers alone has no CMake file.
  find_path(Boost_INCLUDE_DIR boost/nowide/utf/convert.hpp)
  if(Boost_INCLUDE_DIR)
    stackyard_header_library(Boost::headers "${Boost_INCLUDE_DIR}")
  else()
    # 1.89.0. These three need no other part of Boost.
    stackyard_fetch(boost_config boostorg/config bf8c8bd7960cd8505210838f86bd28fb4fb71071)
    stackyard_fetch(boost_nowide boostorg/nowide b2f5f57fdb38ca42bc33b55d5e9cd7024e355399)
    stackyard_fetch(boost_multiprecision boostorg/multiprecision e0c112538ff1e903594d039f2eb97e0057737e5d)
    stackyard_header_library(Boost::headers "${boost_config_SOURCE_DIR}/include" "${boost_nowide_SOURCE_DIR}/include"
                             "${boost_multiprecision_SOURCE_DIR}/include")
    target_compile_definitions(Boost::headers INTERFACE BOOST_MP_STANDALONE)
  endif()
endif()
