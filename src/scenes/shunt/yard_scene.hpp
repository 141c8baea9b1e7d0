#pragma once

#include "puzzles/shunt/shunt.hpp"
#include "scenes/scene.hpp"
#include "scenes/shunt/track_plan.hpp"

namespace stackyard::shunt {

/// A track plan on which the engine runs to a siding and back for each step. The goal is marked beside its sidings.
class YardScene final : public Scene {
 public:
  explicit YardScene(const Shunt& puzzle);

  [[nodiscard]] Text remarkOn(const Position& position) const override;
  /// "leave 7 on B", "take 3 and 1 from A"
  [[nodiscard]] Text describeAt(const Step& step, const Plan& plan, const Count& index) const override;
  [[nodiscard]] Text howToMove() const override {
    return tr("Drag a wagon to the headshunt, and from there to a siding, to make up the goal");
  }

 private:
  struct VehiclePlaces;

  void paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const override;

  [[nodiscard]] VehiclePlaces vehiclesAt(const TrackPlan& plan, const Moment& moment) const;
  [[nodiscard]] Colour colourOf(Item wagon, const Palette& colours) const;
  void drawWagon(Picture& picture, const TrackPlan& plan, Point centre, double angle, Item wagon) const;
  void drawSigns(Picture& picture, const TrackPlan& plan, const Position& position) const;
  void drawGoal(Picture& picture, const TrackPlan& plan, int siding, const Stack& standing) const;
  void drawHeld(Picture& picture, const TrackPlan& plan, const VehiclePlaces& vehicles, const Position& position,
                const Marks& marks) const;
  void drawLastMove(Picture& picture, const TrackPlan& plan, const Moment& moment) const;
  void addTargets(Picture& picture, const TrackPlan& plan, const Position& position) const;

  const Shunt& puzzle_;
  const Yard& yard_;
  /// How many wagons the goal names.
  int wanted_ = 0;
  /// By wagon; invisible for a name that the goal doesn't have.
  std::vector<Colour> colours_;
};

}  // namespace stackyard::shunt
