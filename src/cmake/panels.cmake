# Lists the side panel's tabs, so that a new one needs no entry anywhere: panels/moves.cpp gives makeMovesPanel,
# and the value `moves` of the settings `tab` and `panels`.
file(GLOB panels CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/interface/panels/*.cpp")
list(FILTER panels EXCLUDE REGEX "/panel.cpp$")
set(panel_names "")
set(panel_makers "")
foreach(panel IN LISTS panels)
  get_filename_component(name "${panel}" NAME_WE)
  list(APPEND panel_names "${name}")
  string(SUBSTRING "${name}" 0 1 initial)
  string(SUBSTRING "${name}" 1 -1 rest)
  string(TOUPPER "${initial}" initial)
  list(APPEND panel_makers "make${initial}${rest}Panel")
endforeach()
list(TRANSFORM panel_makers REPLACE ".+" "std::unique_ptr<Panel> \\0()" OUTPUT_VARIABLE declarations)
list(JOIN panel_makers ", " panel_makers)
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/panels/generated/panel_list.hpp" @ONLY CONTENT [[
#pragma once
#include <array>
namespace stackyard {
@declarations@;
inline constexpr std::array kPanelMakers{@panel_makers@};
}
]])
list(JOIN panel_names "," panel_names)
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/panels/generated/panel_names.hpp" @ONLY CONTENT [[
#pragma once
#define STACKYARD_PANEL_NAMES "@panel_names@"
]])
target_include_directories(core SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/panels")
