#pragma once

#include <string>

#include "formats/transcript/scan.hpp"

namespace stackyard::transcript {

/// Where most tokens of the sample are discs with a sign for their direction, as in "+1 -2", "1+ 2-" or "1 ->",
/// rewrites them in place as "1R 2L".
void spellOutSigns(std::string& text, const Scan& sample);

}  // namespace stackyard::transcript
