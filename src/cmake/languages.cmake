# Each po/CODE.po is a language. Its strings and its plural formula are already C, so they only need a frame.
file(GLOB po_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${po_files})

set(codes en)
set(languages [[{"en", "English", [](std::uint64_t n) -> int { return n != 1; }}]])
set(tables "")
set(all "")
foreach(po_file IN LISTS po_files)
  get_filename_component(code "${po_file}" NAME_WE)
  string(MAKE_C_IDENTIFIER "k_${code}" table)
  file(READ "${po_file}" po)
  string(REPLACE "\r" "" po "\n${po}\n")
  string(REPLACE "\"\n\"" "" po "${po}")
  # A fuzzy translation is a guess, and gettext doesn't use it either.
  string(REGEX REPLACE "\n#,[^\n]*fuzzy([^\n]|\n[^\n])*" "" po "${po}")
  string(REGEX REPLACE "\n(#|msgid_plural )[^\n]*" "" po "${po}")

  if(NOT po MATCHES "Plural-Forms:[^;]*; *plural=([-n0-9 %<>=!&|?:()+]+);")
    message(FATAL_ERROR "${po_file} needs Plural-Forms in its header.")
  endif()
  set(formula "${CMAKE_MATCH_1}")
  if(NOT po MATCHES "\nmsgctxt \"the name of this language\"\nmsgid \"English\"\nmsgstr (\"[^\n]+\")")
    message(FATAL_ERROR "${po_file} needs to translate the name of the language.")
  endif()
  string(APPEND codes ",${code}")
  string(APPEND languages ", {\"${code}\", ${CMAKE_MATCH_1}, []([[maybe_unused]] std::uint64_t n) -> int { return ${formula}; }}")

  string(REGEX REPLACE "\nmsgctxt ([^\n]*)\nmsgid " "\nmsgid \\1 \"\\\\4\" " po "${po}")
  string(REGEX REPLACE "\nmsgstr\\[[1-9]\\] " " \"\\\\0\" " po "${po}")
  string(REGEX REPLACE "\nmsgid ([^\n]*)\nmsgstr(\\[0\\])? ([^\n]*)" "\n{\\1sv, \\3sv}," po "${po}")
  string(APPEND tables "inline constexpr Entry ${table}[] = {${po}};\n")
  string(APPEND all "{\"${code}\", ${table}}, ")
endforeach()

# Rewritten only when they change, so that a new translation recompiles one file.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/languages/generated/languages.hpp" @ONLY CONTENT [[
#pragma once
#define STACKYARD_LANGUAGE_CODES "@codes@"
#define STACKYARD_LANGUAGES @languages@
]])
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/languages/generated/translations.hpp" @ONLY CONTENT [[
#pragma once
#include <span>
#include <string_view>
#include <utility>
namespace stackyard::translations {
using namespace std::string_view_literals;
using Entry = std::pair<std::string_view, std::string_view>;
@tables@
inline constexpr std::pair<std::string_view, std::span<const Entry>> kAll[] = {@all@};
}
]])
target_include_directories(core SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/languages")
