#pragma once

#include <string_view>
#include <vector>

namespace stackyard {

/// The pieces between which a line may break, each with the blanks or the newline that follow it. Chinese has no
/// blanks, and breaks between any two characters, but never before a closing mark or after an opening one.
std::vector<std::string_view> unbreakablePieces(std::string_view text);

bool hasIdeographs(std::string_view text);

}  // namespace stackyard
