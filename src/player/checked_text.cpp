#include "player/checked_text.hpp"

#include <algorithm>

#include "jobs/marked_lines.hpp"

namespace stackyard {
namespace {

CheckedText::Line takeMarkedLine(std::string_view& lines) {
  const std::string_view line = lines.substr(0, lines.find('\n'));
  lines.remove_prefix(line.size() + 1);
  const std::size_t blank = line.find(' ');
  return {line.substr(blank + 1), static_cast<int>(parseInteger(line.substr(0, blank)).value_or(0))};
}

}  // namespace

void CheckedText::add(const Message& batch) {
  batches_.push_back({batch["lines"].text(), batch["reaches"].integer()});
  size_ += static_cast<int>(std::ranges::count(batches_.back().lines, '\n'));
}

CheckedText::Line CheckedText::operator[](int number) const {
  std::string_view lines = batches_[(number - 1) / kLinesInBatch].lines;
  for (std::size_t skipped = (number - 1) % kLinesInBatch; skipped > 0; --skipped)
    lines.remove_prefix(lines.find('\n') + 1);
  return takeMarkedLine(lines);
}

int CheckedText::lineOf(int step) const {
  step = std::max(step, 1);
  const auto batch = std::ranges::lower_bound(batches_, step, {}, &Batch::reaches);
  if (batch == batches_.end()) return 1;
  int number = static_cast<int>((batch - batches_.begin()) * kLinesInBatch);
  int found = number + 1;
  int latest = 0;
  for (std::string_view lines = batch->lines; !lines.empty();) {
    const int first = takeMarkedLine(lines).step;
    ++number;
    if (first <= latest || first > step) continue;
    latest = first;
    found = number;
  }
  return found;
}

}  // namespace stackyard
