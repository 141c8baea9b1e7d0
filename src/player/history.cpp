#include "player/history.hpp"

#include <algorithm>
#include <utility>

#include "core/ranges.hpp"

namespace stackyard {
namespace {

constexpr std::size_t kMostEntries = 100;
/// A checked list may have millions of steps, each of some twenty bytes.
constexpr std::size_t kMostListedSteps = 4'000'000;

std::size_t listedSteps(const HistoryEntry& entry) {
  const Reviewing* reviewing = stateAs<Reviewing>(entry.state);
  return reviewing == nullptr ? 0 : reviewing->list.replayed.plan->size();
}

}  // namespace

std::optional<int> History::previous() const {
  return index_ > 0 ? std::optional(places_[index_ - 1].id) : std::nullopt;
}

std::optional<int> History::next() const {
  return index_ + 1 < places_.size() ? std::optional(places_[index_ + 1].id) : std::nullopt;
}

bool History::has(int id) const { return contains(places_, id, &Place::id); }

void History::clear() {
  places_ = {{.id = ++lastId_}};
  index_ = 0;
}

void History::push(HistoryEntry left) {
  places_.resize(index_ + 1);
  places_.back().entry = std::move(left);
  std::size_t steps = 0;
  for (const Place& place : places_) steps += listedSteps(place.entry);
  // The entry that was just left stays, however long its list.
  while (places_.size() >= kMostEntries || (steps > kMostListedSteps && places_.size() > 1)) {
    steps -= listedSteps(places_.front().entry);
    places_.pop_front();
  }
  index_ = places_.size();
  places_.push_back({.id = ++lastId_});
}

HistoryEntry History::exchange(int id, HistoryEntry left) {
  places_[index_].entry = std::move(left);
  index_ = std::ranges::find(places_, id, &Place::id) - places_.begin();
  return std::exchange(places_[index_].entry, {});
}

}  // namespace stackyard
