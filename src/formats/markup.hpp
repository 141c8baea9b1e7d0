#pragma once

#include <string>
#include <string_view>

namespace stackyard {

/// Appends any bytes as text that HTML and XML can't take for markup, inside an element or an attribute.
void writeEscaped(std::string& out, std::string_view text);

}  // namespace stackyard
