#pragma once

#include <string>
#include <vector>

#include "scenes/bay/bay_geometry.hpp"
#include "scenes/bay/colouring.hpp"
#include "scenes/bay/crane_work.hpp"
#include "scenes/bay/rulers.hpp"
#include "scenes/scene.hpp"

namespace stackyard::bay {

/// Containers under a gantry crane: one bay in section, and above it any block that it is part of. Each of the two
/// puzzles adds what is its own.
class BayScene : public Scene {
 public:
  [[nodiscard]] bool offersView(std::string_view view) const override;
  [[nodiscard]] Text remarkOn(const Position& position) const override;
  /// Containers go by their ids and stacks by their labels, where the task has them.
  [[nodiscard]] Text describe(const Step& step) const override { return inWords(step, true); }
  [[nodiscard]] Text describeBriefly(const Step& step) const override { return inWords(step, false); }
  [[nodiscard]] Text explain(const Refusal& refusal) const override;
  [[nodiscard]] Text howToMove() const override;
  [[nodiscard]] Text detailsOf(Item item) const override;

 protected:
  BayScene(const BayPuzzle& puzzle, std::string_view view, Exit exit);

  [[nodiscard]] Exit exit() const { return exit_; }
  /// The containers that aren't in the position, in the order of their berths.
  [[nodiscard]] virtual std::vector<Item> shipped(const Position& /*position*/) const { return {}; }
  /// By item: whether it is to leave next.
  [[nodiscard]] virtual std::vector<bool> due(const Position& position) const;
  /// What to write under a stack's title.
  [[nodiscard]] virtual Text zoneOf(int /*stack*/) const { return {}; }

 private:
  [[nodiscard]] Text inWords(const Step& step, bool withNoun) const;

  /// What the parts of one picture share.
  struct Frame {
    const Moment& moment;
    const Marks& marks;
    CraneWork work;
    /// By item.
    std::vector<bool> bad;
    std::vector<bool> due;
    /// The bay that is shown in section.
    int section = 0;
  };

  void paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const final;
  [[nodiscard]] Frame frameOf(const Moment& moment, const Marks& marks) const;
  /// The bay where the next or the last thing happens.
  [[nodiscard]] int workingBay(const Frame& frame) const;
  [[nodiscard]] Text noteOnStack(int stack, const Position& position) const;
  [[nodiscard]] Fit::Size sizeOf(const BayGeometry& geometry) const;
  /// Where the spreader is.
  [[nodiscard]] Rect gripOf(const BayGeometry& geometry, const Frame& frame) const;
  void drawOverview(Picture& picture, const Rect& area, const BayGeometry& geometry, const Frame& frame,
                    const Rect& grip) const;
  /// Returns the box of the selected container, which is empty unless that is in the section.
  Rect drawSection(Picture& picture, const BayGeometry& geometry, const Frame& frame, const Rect& grip) const;
  void addTargets(Picture& picture, const BayGeometry& geometry, const Frame& frame) const;
  void drawLastMove(Picture& picture, const BayGeometry& geometry, const Moment& moment) const;

  const BayPuzzle& puzzle_;
  Exit exit_;
  Colouring colouring_;
  Titles titles_;
};

}  // namespace stackyard::bay
