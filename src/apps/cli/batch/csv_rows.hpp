#pragma once

#include <string>

#include "formats/json.hpp"

/// A batch's rows as CSV. `verdicts` tells those of `check` from those of `solve`.
namespace stackyard::cli {

std::string csvHeads(bool verdicts);
std::string csvRow(const JsonObject& row, bool verdicts);

}  // namespace stackyard::cli
