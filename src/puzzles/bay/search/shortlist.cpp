#include "puzzles/bay/search/shortlist.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace stackyard::bay {

void Shortlist::reset(int size) {
  size_ = size;
  threshold_ = std::numeric_limits<float>::infinity();
  proposals_.clear();
}

/// A counting sort into bins of estimates, several times quicker than comparing. Drops the bins past the list's size.
void Shortlist::trim() {
  if (proposals_.empty()) return;
  const auto [best, worst] = std::ranges::minmax(proposals_);
  int shift = 0;
  while (static_cast<std::size_t>((worst.grade() - best.grade()) >> shift) >= size_) ++shift;
  const auto binOf = [&](Proposal proposal) { return (proposal.grade() - best.grade()) >> shift; };

  binEnds_.assign(binOf(worst) + 1, 0);
  for (const Proposal proposal : proposals_) ++binEnds_[binOf(proposal)];
  std::exclusive_scan(binEnds_.begin(), binEnds_.end(), binEnds_.begin(), 0);
  spare_.resize(proposals_.size());
  for (const Proposal proposal : proposals_) spare_[binEnds_[binOf(proposal)]++] = proposal;
  std::swap(proposals_, spare_);
  if (proposals_.size() <= size_) return;

  const int lastBin = binOf(proposals_[size_]);
  const auto first = proposals_.begin();
  std::sort(first + (lastBin == 0 ? 0 : binEnds_[lastBin - 1]), first + binEnds_[lastBin]);
  threshold_ = proposals_[size_].estimate();
  proposals_.resize(size_);
}

std::span<const Proposal> Shortlist::sorted() {
  trim();
  const int count = static_cast<int>(proposals_.size());
  for (int bin = 0, begin = 0; begin < count; begin = binEnds_[bin++]) {
    const int end = std::min(binEnds_[bin], count);
    if (end - begin > 1) std::sort(proposals_.begin() + begin, proposals_.begin() + end);
  }
  return proposals_;
}

}  // namespace stackyard::bay
