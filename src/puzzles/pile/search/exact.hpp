#pragma once

#include <cstdint>
#include <vector>

#include "puzzles/pile/search/model.hpp"
#include "search/job.hpp"
#include "search/key_table.hpp"

namespace stackyard::pile {

/// Upper limits for a plan. A limit equal to the number of elements never binds.
struct Limits {
  int places = 0;
  int parkings = 0;

  [[nodiscard]] bool covers(const Limits& other) const { return places >= other.places && parkings >= other.parkings; }
};

/// Decides by depth-first search whether a plan within the limits exists. It caches the states that failed, so an
/// interrupted query can be repeated cheaply.
class ExactSearch {
 public:
  enum class Answer : std::uint8_t { yes, no, undecided };

  ExactSearch(Model& model, Job& job);

  /// Gives up when the job's nodes reach `deadline`.
  Answer decide(Limits limits, std::uint64_t deadline);
  /// The plan found by the last `decide`, if that answered yes.
  [[nodiscard]] Schedule schedule() const { return model_.scheduleOf(targets_); }

 private:
  Answer explore(const State& state, Limits left);
  std::vector<Dig> digsWorthTrying(const State& state, Limits left);

  Model& model_;
  Job& job_;
  KeyTable<Limits> failures_;
  std::vector<Item> targets_;
  std::uint64_t deadline_ = 0;
  bool countsParkings_ = false;
};

}  // namespace stackyard::pile
