#pragma once

#include <string>
#include <string_view>

/// Files and the standard streams.
namespace stackyard::cli {

void print(std::string_view text);
/// A line on standard error.
void tell(std::string_view sentence);

/// The file's bytes, or standard input's for "-", cut off just past the limit. Throws an InputError.
std::string readInput(const std::string& path);

}  // namespace stackyard::cli
