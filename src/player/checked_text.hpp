#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "jobs/message.hpp"

namespace stackyard {

/// The lines of a checked text, kept in the batches in which they came so that a million cost little.
class CheckedText {
 public:
  struct Line {
    std::string_view text;
    /// The first that it holds, from 1; 0 if it was ignored.
    int step = 0;
  };

  void add(const Message& batch);

  [[nodiscard]] int size() const { return size_; }
  /// Lines count from 1.
  [[nodiscard]] Line operator[](int number) const;
  /// The line on which the step begins; for 0, that of the first.
  [[nodiscard]] int lineOf(int step) const;

 private:
  struct Batch {
    std::string lines;
    int reaches = 0;
  };

  std::vector<Batch> batches_;
  int size_ = 0;
};

}  // namespace stackyard
