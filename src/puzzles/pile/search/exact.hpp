#pragma once

#include <cstdint>
#include <vector>

#include "puzzles/pile/search/model.hpp"
#include "search/proof.hpp"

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
  ExactSearch(Model& model, Job& job, SharedTable& failures) : model_(model), job_(job), failures_(failures) {}

  static SharedTable::Policy policy();
  /// Gives up after about `nodes`. A plan is the targets of its digs.
  Decision<Item> decide(Limits limits, std::uint64_t nodes);

 private:
  Answer explore(const State& state, Fingerprint key, Limits left);
  Answer tryDigs(const State& state, Limits left);
  std::vector<Dig> digsWorthTrying(const State& state, Limits left);

  Model& model_;
  Job& job_;
  SharedTable& failures_;
  std::vector<Item> targets_;
  std::uint64_t deadline_ = 0;
  bool countsParkings_ = false;
};

}  // namespace stackyard::pile
