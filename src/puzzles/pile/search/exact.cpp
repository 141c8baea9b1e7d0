#include "puzzles/pile/search/exact.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace stackyard::pile {
namespace {

using Value = SharedTable::Value;

/// The limits within which a state has no plan, packed so that the failures that were cheapest to find are the first to
/// be forgotten, and 0 says nothing:
///
///     1 + log2 of the nodes that it took: 6 bits | places: 13 | parkings: 13
constexpr unsigned kLimitBits = 13;

Value packFailure(Limits limits, std::uint64_t nodes) {
  return ((1 + static_cast<Value>(std::bit_width(nodes))) << (2 * kLimitBits)) |
         (static_cast<Value>(limits.places) << kLimitBits) | static_cast<Value>(limits.parkings);
}

Limits limitsOf(Value failure) {
  constexpr Value kMask = (1U << kLimitBits) - 1;
  return {.places = static_cast<int>((failure >> kLimitBits) & kMask), .parkings = static_cast<int>(failure & kMask)};
}

Fingerprint fingerprintOf(const State& state) {
  Fingerprint sum;
  std::uint64_t salt = 0;
  for (const std::uint64_t word : state.built.words()) sum = sum + Fingerprint::of(word ^ Fingerprint::of(++salt).hash);
  return sum;
}

}  // namespace

SharedTable::Policy ExactSearch::policy() {
  return {.combine = [](Value known, Value added) {
    return known != 0 && limitsOf(known).covers(limitsOf(added)) ? known : added;
  }};
}

Decision<Item> ExactSearch::decide(Limits limits, std::uint64_t nodes) {
  // What the model has done since the last search differs from one worker to the next.
  model_.takeWork();
  deadline_ = job_.nodes() + nodes;
  countsParkings_ = limits.parkings < model_.size();
  targets_.clear();
  const Answer answer = explore(model_.first(), fingerprintOf(model_.first()), limits);
  return {answer, answer == Answer::yes ? targets_ : std::vector<Item>()};
}

std::vector<Dig> ExactSearch::digsWorthTrying(const State& state, Limits left) {
  const bool placesBind = left.places < state.parked + left.parkings;
  if (countsParkings_ && model_.leastParkings(state) > left.parkings) return {};
  if (placesBind && model_.leastPlaces(state) > left.places) return {};

  std::vector<Dig> digs = model_.digs(state, left.places);
  const auto costsNothing = std::ranges::find_if(
      digs, [&](const Dig& dig) { return (dig.safe || !placesBind) && (dig.unforced == 0 || !countsParkings_); });
  if (costsNothing != digs.end()) return {*costsNothing};
  std::ranges::sort(digs, {}, [this](const Dig& dig) {
    return std::tuple(countsParkings_ ? dig.unforced : 0, dig.parked, dig.unforced, dig.target);
  });
  return digs;
}

Answer ExactSearch::explore(const State& state, Fingerprint key, Limits left) {
  if (left.parkings < 0) return Answer::no;
  if (Model::isDone(state)) return Answer::yes;
  if (!job_.spend(model_.takeWork()) || job_.nodes() >= deadline_) return Answer::undecided;
  const Value failure = failures_.find(key);
  if (failure != 0 && limitsOf(failure).covers(left)) return Answer::no;

  const std::uint64_t before = job_.nodes();
  const Answer answer = tryDigs(state, left);
  if (answer == Answer::no) failures_.store(key, packFailure(left, job_.nodes() - before));
  if (answer == Answer::undecided) failures_.claim(key);
  return answer;
}

Answer ExactSearch::tryDigs(const State& state, Limits left) {
  std::vector<Dig> digs = digsWorthTrying(state, left);
  if (failures_.goesBackwards()) std::ranges::reverse(digs);
  State next;
  for (std::size_t index = 0, own = digs.size(); index < digs.size(); ++index) {
    const Dig dig = digs[index];
    next = state;
    model_.dig(next, dig.target);
    const Fingerprint key = fingerprintOf(next);
    // Another lane's dig goes to the end, once.
    if (index < own && failures_.isClaimed(key)) {
      digs.push_back(dig);
      continue;
    }
    targets_.push_back(dig.target);
    const Answer answer =
        explore(next, key, {.places = left.places, .parkings = left.parkings - (countsParkings_ ? dig.parkings : 0)});
    if (answer != Answer::no) return answer;
    targets_.pop_back();
  }
  return Answer::no;
}

}  // namespace stackyard::pile
