#include "formats/bay/lifts.hpp"

#include <string>
#include <vector>

#include "core/strings.hpp"
#include "formats/move_table.hpp"
#include "puzzles/bay/lifts.hpp"
#include "puzzles/bay/retrieve.hpp"

namespace stackyard::bay {
namespace {

/// Has columns for the times if there is a crane.
class LiftTable {
 public:
  LiftTable(const Puzzle& puzzle, const Plan* plan, const TextSink& sink)
      : table_(puzzle, false), timed_(puzzle.craneAtStart().has_value()), sink_(sink) {
    if (plan != nullptr) lifts_ = liftsOf(static_cast<const BayPuzzle&>(puzzle), *plan);
    sink_(table_.heads(ifTimed({"seconds", "total_seconds"})));
  }

  [[nodiscard]] const std::vector<Lift>& lifts() const { return lifts_; }

  void write(const std::string& number, const Lift& lift) const {
    sink_(table_.row(number, {.from = lift.from, .to = lift.to, .item = lift.item}, kShip,
                     ifTimed({writeSeconds(lift.time.total()), writeSeconds(lift.ends())})));
  }

 private:
  [[nodiscard]] std::vector<std::string> ifTimed(std::vector<std::string> cells) const {
    if (!timed_) cells.clear();
    return cells;
  }

  MoveTable table_;
  bool timed_;
  const TextSink& sink_;
  std::vector<Lift> lifts_;
};

}  // namespace

bool isRetrieval(const Puzzle& puzzle) { return &puzzle.family() == &Retrieve::kFamily; }

void writeLifts(const Puzzle& puzzle, const Solution& solution, const TextSink& sink) {
  const LiftTable table(puzzle, solution.plan.get(), sink);
  for (int number = 0; const Lift& lift : table.lifts()) table.write(concat(++number), lift);
}

void writeTimedLifts(const Puzzle& puzzle, const Plan* plan, int first, int count, const TextSink& sink) {
  const LiftTable table(puzzle, plan, sink);
  for (const Lift& lift : table.lifts()) {
    if ((first > 0 && lift.step <= first) || lift.step > first + count) continue;
    table.write(lift.to == kUnstated ? "" : concat(lift.step), lift);
  }
}

void addCraneTime(JsonObject& object, const Puzzle& puzzle, const Plan* plan, const std::optional<Cost>& bound) {
  if (!puzzle.craneAtStart()) return;
  object.addJson("craneSeconds", plan != nullptr ? writeSeconds(craneTimeOf(*plan)) : "null");
  if (!bound) return;
  const std::optional<int> left = plan != nullptr ? plan->timedCost()->resource : std::nullopt;
  // A bound on the time of plans that leave fewer blockers says nothing about this one.
  object.addJson("craneSecondsBound", writeSeconds(left == bound->resource ? timeOf(*bound) : 0));
  if (!left) return;
  object.addNumber("blockersLeft", *left).addNumber("blockersBound", *bound->resource);
  const auto& bay = static_cast<const BayPuzzle&>(puzzle);
  std::vector<std::string> points;
  for (const auto& [time, removed] : blockersRemoved(bay, liftsOf(bay, *plan))) {
    points.push_back(concat("[", writeSeconds(time), ",", removed, "]"));
  }
  object.addJson("curve", concat("[", join(points, ","), "]"));
}

}  // namespace stackyard::bay
