#include "search/transposition_table.hpp"

#include <algorithm>
#include <utility>

namespace stackyard {

void TranspositionTable::store(Fingerprint key, Value value) {
  if (2 * used_ > 3 * bucketCount_ && bucketCount_ * sizeof(Bucket) <= mostBytes_ / 2) grow();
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
  const std::size_t half = bucketCount_;
  pages_.front().resize(std::min(2 * half, kBucketsPerPage));
  while (pages_.size() < 2 * half / kBucketsPerPage) pages_.emplace_back(kBucketsPerPage);
  bucketCount_ = 2 * half;
  // A bucket splits in two, so nothing is lost, and each entry can keep its place within a bucket.
  for (std::size_t index = 0; index < half; ++index) {
    const std::array halves{&bucket(index), &bucket(index + half)};
    for (std::size_t way = 0; way < halves[0]->entries.size(); ++way) {
      const Entry entry = std::exchange(halves[0]->entries[way], {});
      halves[(entry.hash & half) == 0 ? 0 : 1]->entries[way] = entry;
    }
  }
}

}  // namespace stackyard
