#include "puzzles/pile/search/exact.hpp"

#include <algorithm>
#include <tuple>

namespace stackyard::pile {

ExactSearch::ExactSearch(Model& model, Job& job)
    : model_(model), job_(job), failures_(model.first().built.words().size(), job.budget().memory / 2) {}

ExactSearch::Answer ExactSearch::decide(Limits limits, std::uint64_t deadline) {
  deadline_ = deadline;
  countsParkings_ = limits.parkings < model_.size();
  targets_.clear();
  return explore(model_.first(), limits);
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

ExactSearch::Answer ExactSearch::explore(const State& state, Limits left) {
  if (left.parkings < 0) return Answer::no;
  if (Model::isDone(state)) return Answer::yes;
  if (!job_.spend(model_.takeWork()) || job_.nodes() >= deadline_) return Answer::undecided;
  const auto known = failures_.find(state.built.words());
  if (known && failures_.value(*known).covers(left)) return Answer::no;

  State next;
  for (const Dig& dig : digsWorthTrying(state, left)) {
    next = state;
    model_.dig(next, dig.target);
    targets_.push_back(dig.target);
    const Answer answer =
        explore(next, {.places = left.places, .parkings = left.parkings - (countsParkings_ ? dig.parkings : 0)});
    if (answer != Answer::no) return answer;
    targets_.pop_back();
  }
  if (known) {
    failures_.value(*known) = left;
  } else if (!failures_.full()) {
    failures_.insert(state.built.words(), left);
  }
  return Answer::no;
}

}  // namespace stackyard::pile
