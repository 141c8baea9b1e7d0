#include "search/transposition_table.hpp"

#include <algorithm>
#include <utility>

namespace stackyard {

void TranspositionTable::store(Fingerprint key, Value value) {
  if (used_ > growsAt_) grow();
  auto& entries = bucket(indexOf(key.hash)).entries;
  Entry* chosen = entries.data();
  for (Entry& entry : entries) {
    if (entry.isFor(key)) {
      chosen = &entry;
      break;
    }
    chosen = entry.value < chosen->value ? &entry : chosen;
  }
  used_ += chosen->value == 0 ? 1 : 0;
  *chosen = {.hash = key.hash, .check = key.check, .value = value};
}

void TranspositionTable::clear() {
  for (auto& page : pages_) std::ranges::fill(page, Bucket{});
  used_ = 0;
}

void TranspositionTable::grow() {
  const std::size_t added = std::min(bucketCount_, kBucketsPerPage);
  if ((bucketCount_ + added) * sizeof(Bucket) > mostBytes_) {
    growsAt_ = SIZE_MAX;
    return;
  }
  if (bucketCount_ == span_) span_ *= 2;
  bucketCount_ < kBucketsPerPage ? pages_.front().resize(span_) : void(pages_.emplace_back(kBucketsPerPage));
  const std::size_t half = span_ / 2;
  // A bucket splits in two, so nothing is lost, and each entry can keep its place within a bucket.
  for (const std::size_t end = bucketCount_ + added; bucketCount_ < end; ++bucketCount_) {
    const std::array halves{&bucket(bucketCount_ - half), &bucket(bucketCount_)};
    for (std::size_t way = 0; way < halves[0]->entries.size(); ++way) {
      const Entry entry = std::exchange(halves[0]->entries[way], {});
      halves[(entry.hash & half) == 0 ? 0 : 1]->entries[way] = entry;
    }
  }
  growsAt_ = bucketCount_ == span_ ? span_ / 2 * 3 : used_ + (kBucketsPerPage / 4);
}

}  // namespace stackyard
