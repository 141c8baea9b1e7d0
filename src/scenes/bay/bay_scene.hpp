#pragma once

#include <vector>

#include "scenes/bay/crane.hpp"
#include "scenes/scene.hpp"

namespace stackyard::bay {

/// Containers under a gantry crane. Each of the two puzzles adds what is its own.
class BayScene : public Scene {
 public:
  [[nodiscard]] Text remarkOn(const Position& position) const override;
  /// Containers go by their ids and stacks by their labels, where the task has them.
  [[nodiscard]] Text describe(const Step& step) const override;
  [[nodiscard]] Text explain(const Refusal& refusal) const override;

 protected:
  BayScene(const BayPuzzle& puzzle, bool hasShip) : Scene(puzzle), puzzle_(puzzle), hasShip_(hasShip) {}

  /// What the crane does after the moment's move, which has left the bay as `relocated`.
  [[nodiscard]] virtual std::vector<Trip> furtherTrips(const BayGeometry& /*geometry*/,
                                                       const Position& /*relocated*/) const {
    return {};
  }
  /// The containers that aren't in the position, in the order of their berths.
  [[nodiscard]] virtual std::vector<Item> shipped(const Position& /*position*/) const { return {}; }
  /// By item: whether it is to leave next.
  [[nodiscard]] virtual std::vector<bool> due(const Position& position) const;
  /// What to write under a stack's title.
  [[nodiscard]] virtual Text zoneOf(int /*stack*/) const { return {}; }

 private:
  void paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const final;
  [[nodiscard]] Text noteOnStack(int stack) const;
  [[nodiscard]] std::string nameOf(Item container) const;
  [[nodiscard]] Fit::Size sizeOf(const BayGeometry& geometry) const;
  void drawLastMove(Picture& picture, const BayGeometry& geometry, const Moment& moment) const;
  [[nodiscard]] std::vector<Trip> tripsOf(const BayGeometry& geometry, const Moment& moment) const;

  const BayPuzzle& puzzle_;
  bool hasShip_;
};

}  // namespace stackyard::bay
