#include "core/text.hpp"
#include "puzzles/bay/premarshal.hpp"
#include "puzzles/bay/retrieve.hpp"
#include "scenes/bay/bay_scene.hpp"
#include "scenes/list.hpp"

namespace stackyard {
namespace bay {
namespace {

class PremarshalScene final : public BayScene {
 public:
  explicit PremarshalScene(const Premarshal& puzzle) : BayScene(puzzle, false), puzzle_(puzzle) {}

  [[nodiscard]] bool wantsGoalInset() const override { return puzzle_.goal().has_value(); }

 private:
  [[nodiscard]] Text zoneOf(int stack) const override {
    if (puzzle_.zones().empty()) return {};
    return puzzle_.zones()[stack] == Zone() ? trc("priorities in a stack", "any")
                                            : verbatim(writeZone(puzzle_.zones()[stack]));
  }

  const Premarshal& puzzle_;
};

class RetrieveScene final : public BayScene {
 public:
  explicit RetrieveScene(const Retrieve& puzzle) : BayScene(puzzle, true), puzzle_(puzzle) {}

  [[nodiscard]] Text remarkOn(const Position& position) const override {
    return withCommas(
        {BayScene::remarkOn(position), tr("{shipped} of {containers} aboard", readable(shipped(position).size()),
                                          readable(puzzle_.containerCount()))});
  }

 private:
  [[nodiscard]] std::vector<Trip> furtherTrips(const BayGeometry& geometry, const Position& relocated) const override {
    Position settled = relocated;
    const std::vector<Departure> departures = puzzle_.retrieveDue(settled);
    const std::vector<Item> aboard = shipped(settled);
    std::vector<Trip> trips;
    for (const auto& [item, stack, tier] : departures) {
      const auto berth = static_cast<int>(std::ranges::find(aboard, item) - aboard.begin());
      trips.push_back({item, geometry.slot(stack, tier - 1), geometry.berth(berth)});
    }
    return trips;
  }

  [[nodiscard]] std::vector<Item> shipped(const Position& position) const override {
    return puzzle_.departed(position);
  }

  [[nodiscard]] std::vector<bool> due(const Position& position) const override {
    std::vector<bool> marks(puzzle_.containerCount());
    const int rank = puzzle_.dueRank(position);
    for (const Stack& stack : position) {
      for (const Item item : stack) marks[item] = puzzle_.rank(item) == rank;
    }
    return marks;
  }

  const Retrieve& puzzle_;
};

}  // namespace
}  // namespace bay

std::unique_ptr<Scene> sceneFor(const bay::Premarshal& puzzle, std::string_view /*view*/) {
  return std::make_unique<bay::PremarshalScene>(puzzle);
}

std::unique_ptr<Scene> sceneFor(const bay::Retrieve& puzzle, std::string_view /*view*/) {
  return std::make_unique<bay::RetrieveScene>(puzzle);
}

}  // namespace stackyard
