#include "support/testing.hpp"

#include "core/error.hpp"

namespace stackyard {

doctest::String toString(const Count& count) { return count.toString().c_str(); }
doctest::String toString(const Text& text) { return text.english().c_str(); }

namespace testing {

std::string errorOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return {};
}

}  // namespace testing
}  // namespace stackyard
