#pragma once

#include <string>
#include <string_view>

namespace stackyard {

/// The code of the user's first preferred language among ours.
std::string_view systemLanguage();

/// The bytes of the font that fontconfig has for Chinese; empty without one.
std::string systemChineseFont();

}  // namespace stackyard
