#include "search/shared_table.hpp"

#include <utility>

namespace stackyard {

// With several lanes, a quarter of the bytes is left for the news of a round and any table of a lane's own.
SharedTable::SharedTable(std::size_t bytes, int lanes, Policy policy, bool alike)
    : bytes_(lanes == 1 ? bytes : bytes / 4 * 3 / lanes),
      mostEntries_(std::max<std::size_t>(bytes_ / 16 / lanes / sizeof(Entry), 64)),
      policy_(policy),
      alike_(alike),
      common_(bytes_) {}

void SharedTable::enterLane(int lane) {
  lane_ = lane;
  if (alike_) own_.emplace(bytes_ / 8);
  if (!alike_) storedLane_ = lane;
  leastShared_ = policy_.leastShared;
}

SharedTable::News SharedTable::leaveLane() {
  lane_.reset();
  own_.reset();
  return std::exchange(news_, {});
}

void SharedTable::tell(Entry entry) {
  std::vector<Entry>& entries = news_.entries;
  entries.push_back(entry);
  if (entries.size() < mostEntries_) return;
  // Keeps the greater half, and the latest among equals: in a depth-first search they sum up the earlier ones.
  std::ranges::stable_sort(entries, {}, &Entry::value);
  entries.erase(entries.begin(), entries.begin() + (std::ssize(entries) / 2));
  leastShared_ = entries.front().value;
}

void SharedTable::merge(int lane, const News& news) {
  constexpr std::size_t kAhead = 8;
  for (std::size_t i = 0; i < news.entries.size() && lane != storedLane_; ++i) {
    if (i + kAhead < news.entries.size()) common_.prefetch(news.entries[i + kAhead].key());
    const Entry& entry = news.entries[i];
    common_.store(entry.key(), policy_.combine(common_.find(entry.key()), entry.value));
  }
  for (const std::uint64_t hash : news.claims) newClaims_.push_back({.hash = hash, .lane = lane});
}

void SharedTable::renewClaims() {
  std::vector<Claim> claims(kClaims);
  for (const Claim& claim : std::exchange(newClaims_, {})) {
    const std::size_t slot = claim.hash % kClaims;
    // A state stays with the lane that had it.
    const bool had = !claims_.empty() && claims_[slot].hash == claim.hash && claims_[slot].lane == claim.lane;
    if (had || claims[slot].hash == 0) claims[slot] = claim;
  }
  claims_ = std::move(claims);
}

}  // namespace stackyard
