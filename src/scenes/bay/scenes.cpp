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
  PremarshalScene(const Premarshal& puzzle, std::string_view view)
      : BayScene(puzzle, view, Exit::none), puzzle_(puzzle) {}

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
  /// A crane's times are those of a trip to the lane, and so is any trip out of a block.
  RetrieveScene(const Retrieve& puzzle, std::string_view view)
      : BayScene(puzzle, view, puzzle.bays() > 1 || puzzle.crane() != nullptr ? Exit::lane : Exit::ship),
        puzzle_(puzzle) {}

  [[nodiscard]] Text remarkOn(const Position& position) const override {
    const Text gone = readable(puzzle_.containerCount() - itemsIn(position));
    const Text all = readable(puzzle_.containerCount());
    return withCommas({BayScene::remarkOn(position), exit() == Exit::ship
                                                         ? tr("{shipped} of {containers} aboard", gone, all)
                                                         : tr("{gone} of {containers} gone", gone, all)});
  }

 private:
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

std::unique_ptr<Scene> sceneFor(const bay::Premarshal& puzzle, std::string_view view) {
  return std::make_unique<bay::PremarshalScene>(puzzle, view);
}

std::unique_ptr<Scene> sceneFor(const bay::Retrieve& puzzle, std::string_view view) {
  return std::make_unique<bay::RetrieveScene>(puzzle, view);
}

}  // namespace stackyard
