#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "core/catalogue.hpp"
#include "os.hpp"

/// Files and the standard streams.
namespace stackyard::cli {

/// The language of all that follows; English until it is set.
void setLanguage(std::string_view code);
const Catalogue& catalogue();
std::string rendered(const Text& text);

void print(std::string_view text);
/// A line on standard error.
void tell(const Text& sentence);

/// The system speaks English, so the common causes have messages of their own.
Text causeOf(const os::Failure& failure);
Text whyUnreadable(const std::string& path, const os::Failure& failure);
Text faultInWords(const std::exception& error);

/// The file's bytes, or standard input's for "-", cut off just past the limit. Throws an InputError.
std::string readInput(const std::string& path);

}  // namespace stackyard::cli
