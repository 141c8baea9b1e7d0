#include "puzzles/bay/lifts.hpp"

#include <algorithm>

namespace stackyard::bay {

void LiftLog::add(Lift lift) {
  lift.step = steps_;
  lift.begins = crane_.elapsed;
  if (const CraneModel* model = puzzle_.crane()) {
    const int bay = puzzle_.bayOf(lift.from);
    const int row = puzzle_.rowOf(lift.from);
    const int toBay = lift.to == kUnstated ? bay : puzzle_.bayOf(lift.to);
    const int toRow = lift.to == kUnstated ? 0 : puzzle_.rowOf(lift.to);
    const int place = crane_.place != kUnstated ? crane_.place : puzzle_.placeAt(bay, model->startsInLane() ? 0 : row);
    lift.time = {.emptyGantry = model->gantry(puzzle_.bayOfPlace(place), bay),
                 .emptyTrolley = model->trolley(puzzle_.rowOfPlace(place), row, false),
                 .pickUp = model->pickUp(lift.fromTier),
                 .loadedGantry = model->gantry(bay, toBay),
                 .loadedTrolley = model->trolley(row, toRow, true),
                 .setDown = model->setDown(lift.toTier)};
    crane_ = {.elapsed = lift.ends(), .place = puzzle_.placeAt(toBay, toRow)};
  }
  lifts_.push_back(lift);
}

void LiftLog::noteMove(const Position& position, const Move& move) {
  ++steps_;
  add({.item = position[move.to].back(),
       .from = move.from,
       .to = move.to,
       .fromTier = static_cast<int>(position[move.from].size()) + 1,
       .toTier = static_cast<int>(position[move.to].size())});
}

void LiftLog::retrieveDue(Position& position) {
  for (const Departure& departure : puzzle_.retrieveDue(position)) {
    add({.item = departure.item, .from = departure.stack, .fromTier = departure.tier});
  }
}

void LiftLog::carryOut(Position& position, const Move& move) {
  position[move.to].push_back(position[move.from].back());
  position[move.from].pop_back();
  noteMove(position, move);
  retrieveDue(position);
}

std::vector<Lift> liftsOf(const BayPuzzle& puzzle, const Plan& plan) {
  LiftLog log(puzzle, {});
  Position position = puzzle.givenStart();
  log.retrieveDue(position);
  for (Count index; index < plan.length(); index += 1) log.carryOut(position, plan.step(index).front());
  return log.lifts();
}

std::vector<Lift> liftsOfStep(const BayPuzzle& puzzle, Position before, const Move& move, CraneState crane) {
  LiftLog log(puzzle, crane);
  log.carryOut(before, move);
  return log.lifts();
}

std::vector<CurvePoint> blockersRemoved(const BayPuzzle& puzzle, std::span<const Lift> lifts) {
  Position position = puzzle.givenStart();
  std::vector<CurvePoint> curve(1);
  for (const Lift& lift : lifts) {
    const auto blocksIn = [&](int stack) {
      return std::ranges::any_of(position[stack], [&](Item item) { return puzzle.rank(item) < puzzle.rank(lift.item); })
                 ? 1
                 : 0;
    };
    curve.push_back({lift.ends(), curve.back().removed + blocksIn(lift.from) - blocksIn(lift.to)});
    position[lift.from].pop_back();
    position[lift.to].push_back(lift.item);
  }
  return curve;
}

}  // namespace stackyard::bay
