#pragma once

#include <string>
#include <string_view>

/// Lower case in any alphabet, from the C library. Only readers need it, so its tables stay out of the page's first
/// load.
namespace stackyard {

char32_t lowered(char32_t letter);
std::string folded(std::string_view text);

}  // namespace stackyard
