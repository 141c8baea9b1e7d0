#pragma once

#include <algorithm>
#include <string_view>

namespace stackyard {

/// Walks through decoded text a line at a time, without a list of them.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  /// Goes to the next line; false at the end of the text.
  bool next() {
    if (rest_.empty()) return false;
    line_ = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line_.size() + 1, rest_.size()));
    ++number_;
    return true;
  }

  [[nodiscard]] std::string_view text() const { return line_; }
  [[nodiscard]] std::string_view rest() const { return rest_; }
  /// From 1.
  [[nodiscard]] int number() const { return number_; }

 private:
  std::string_view rest_;
  std::string_view line_;
  int number_ = 0;
};

}  // namespace stackyard
