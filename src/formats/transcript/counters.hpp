#pragma once

#include <string>

namespace stackyard::transcript {

/// In a table whose first column is headed "step", gives each row that lacks its number the one above. Merged cells
/// leave such gaps, and the row's other cells would otherwise shift by a column.
void fillInCounters(std::string& text);

}  // namespace stackyard::transcript
