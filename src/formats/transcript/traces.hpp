#pragma once

#include <string>

#include "formats/transcript/scan.hpp"

namespace stackyard::transcript {

/// Overwrites the lines that trace the recursion, such as "need to move 3 discs from A to C", which may look just like
/// moves. They are known by a number that runs as the calls do, 3 2 1 1 2 1 1, or as they return, 1 1 2 1 1 2 3.
/// `sample` is a scan of the text's beginning. Lines that have no others between them are the moves themselves, and
/// stay.
void blankOutTraces(std::string& text, const Scan& sample, const ScanOptions& options);

}  // namespace stackyard::transcript
