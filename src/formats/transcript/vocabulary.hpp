#pragma once

#include <string_view>

#include "formats/transcript/scan.hpp"

namespace stackyard::transcript {

/// How to scan a text, going by its first lines: which of its words name pegs, and which letters only look like pegs.
/// Names are known by how they behave: each is paired with each other across one and the same fixed text.
ScanOptions learnVocabulary(std::string_view sample, int stacks);

}  // namespace stackyard::transcript
