#pragma once

#include <doctest/doctest.h>

#include <functional>
#include <ostream>
#include <string>

#include "core/count.hpp"
#include "core/text.hpp"
#include "support/table.hpp"

namespace stackyard {

/// Lets doctest print these.
doctest::String toString(const Count& count);
doctest::String toString(const Text& text);

namespace testing {

/// The message of the InputError that `action` throws; empty if it throws none.
std::string errorOf(const std::function<void()>& action);

}  // namespace testing
}  // namespace stackyard
