#include "scenes/bay/crane_work.hpp"

#include <array>

#include "scenes/motion.hpp"

namespace stackyard::bay {
namespace {

/// In lifts made, when each of their parts takes its true time.
double liftsMade(std::span<const Lift> lifts, double fraction) {
  constexpr std::array kEdges{0.0, CraneWork::kArrived, CraneWork::kRisen, CraneWork::kCrossed, 1.0};
  double seconds = toSeconds(lifts.back().ends() - lifts.front().begins) * fraction;
  double made = 0;
  for (const auto& lift : lifts) {
    const LiftTime& time = lift.time;
    const std::array parts{time.emptyGantry + time.emptyTrolley, time.pickUp, time.loadedGantry + time.loadedTrolley,
                           time.setDown};
    for (std::size_t part = 0; part < parts.size(); ++part) {
      const double length = toSeconds(parts[part]);
      if (seconds < length) return made + mix(kEdges[part], kEdges[part + 1], seconds / length);
      seconds -= length;
    }
    ++made;
  }
  return made;
}

}  // namespace

CraneWork::CraneWork(const BayPuzzle& puzzle, const Moment& moment)
    : position(moment.moving() ? moment.before : moment.after) {
  // Without a model of its time, the crane waits over the target of the last move.
  const auto postAfter = [&puzzle](const CraneState& crane, const Step& step) {
    if (crane.place != kUnstated) return Post{puzzle.bayOfPlace(crane.place), puzzle.rowOfPlace(crane.place)};
    return step.empty() ? Post() : Post{puzzle.bayOf(step.front().to), puzzle.rowOf(step.front().to)};
  };
  cameFrom = postAfter(moment.crane, moment.previous);
  endsAt = postAfter(moment.craneAfter, moment.moves);
  gantry = endsAt.bay;
  if (moment.moves.empty()) return;
  lifts = liftsOfStep(puzzle, moment.before, moment.moves.front(), moment.crane);
  if (moment.crane.place == kUnstated && moment.previous.empty()) cameFrom.bay = puzzle.bayOf(lifts.front().from);

  const auto count = static_cast<double>(lifts.size());
  const double made = !moment.moving()  ? count
                      : moment.trueTime ? liftsMade(lifts, moment.fraction)
                                        : moment.fraction * count;
  current = static_cast<int>(made);
  share = made - current;
  for (int index = 0; moment.moving() && index < finished(); ++index) {
    position[lifts[index].from].pop_back();
    if (lifts[index].to != kUnstated) position[lifts[index].to].push_back(lifts[index].item);
  }
  const auto targetBay = [&](int index) {
    return puzzle.bayOf(lifts[index].to == kUnstated ? lifts[index].from : lifts[index].to);
  };
  if (const int last = finished() - 1;
      (atRest() || share > kLetGo) && lifts[last].to == kUnstated && (!atRest() || endsAt.row == 0)) {
    delivered = lifts[last].item;
  }
  if (atRest()) return;

  const Lift& lift = lifts[current];
  if (share >= kHolds && share <= kLetGo) {
    load = lift.item;
    position[lift.from].pop_back();
  }
  gantry = mix(current == 0 ? cameFrom.bay : targetBay(current - 1), puzzle.bayOf(lift.from), ease(share, 0, kArrived));
  gantry = mix(gantry, targetBay(current), ease(share, kRisen, kCrossed));
  if (current + 1 == std::ssize(lifts)) gantry = mix(gantry, endsAt.bay, ease(share, 0.94, 1));
}

}  // namespace stackyard::bay
