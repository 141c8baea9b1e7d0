#pragma once

#include <cstdint>
#include <optional>
#include <tuple>

#include "puzzles/pile/pile.hpp"
#include "scenes/pile/ground_plan.hpp"
#include "scenes/scene.hpp"

namespace stackyard::pile {

/// The base of a pile's scenes: it moves elements from the start pile through the places to the final pile, and handles
/// targets, the selection and the editor. Subclasses supply geometry and appearance.
class PileScene : public Scene {
 public:
  explicit PileScene(const Pile& puzzle);

  [[nodiscard]] Text remarkOn(const Position& position) const override;

 protected:
  enum class Appearance : std::uint8_t { ghost, solid, lifted };

  /// What one call of `paint` works with.
  struct Frame {
    Picture& picture;
    Rect area;
    const GroundPlan& plan;
    /// For each element the list that it rests in, or kUnstated while it is in the air.
    std::vector<int> lists;
    const Marks& marks;
  };

  /// Arcs beyond this many are a blur, and would only slow the picture.
  static constexpr std::size_t kMostArcsDrawn = 4000;

  void paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const override;

  [[nodiscard]] const Pile& puzzle() const { return puzzle_; }
  [[nodiscard]] const Task& task() const { return puzzle_.task(); }
  /// Of the start pile or the final pile.
  [[nodiscard]] const Stacking& stackingOf(int list) const { return list == kOnStart ? task().start() : task().goal(); }
  [[nodiscard]] const FlatLayout& layoutOf(int list) const { return layouts_[list == kOnStart ? 0 : 1]; }
  /// In ems.
  [[nodiscard]] double longestName() const { return longestName_; }
  /// The selected element, or kUnstated.
  [[nodiscard]] Item selectionIn(const Marks& marks) const;
  /// The lighter, the higher in the final pile.
  [[nodiscard]] Colour colourOf(Item element) const;
  /// Draws the element, washed out if others are lit.
  void show(Picture& picture, const Marks& marks, const Rect& body, Item element, Appearance appearance) const;
  /// Writes the name on a box, if it is large enough.
  void drawName(Picture& picture, const Rect& box, Item element, Colour colour) const;

 private:
  /// The size that a column and a row of a small pile get.
  [[nodiscard]] virtual Cell idealCell() const = 0;
  [[nodiscard]] virtual GroundPlan planAll(const Rect& area, int places) const;
  /// The part of an element's box in the plan that it fills.
  [[nodiscard]] virtual Rect bodyOf(Item element, const Rect& box, Cell cell) const = 0;
  [[nodiscard]] virtual Text caption(int list) const;
  [[nodiscard]] virtual Text captionWithoutPlaces() const { return tr("No places"); }
  /// Whether ghosts can be selected too, and room is kept below the picture to tell about the selection.
  [[nodiscard]] virtual bool invitesSelection() const { return false; }

  /// Draws a pile with the elements that rest in it, and what shows of the others.
  virtual void drawPile(const Frame& frame, int list) const = 0;
  /// Draws the places, without their elements.
  virtual void drawPlaces(const Frame& frame) const = 0;
  virtual void drawElement(Picture& picture, const Rect& body, Item element, Appearance appearance) const = 0;

  [[nodiscard]] Sizing sizing() const;
  [[nodiscard]] int placesShown(const Moment& moment) const;
  [[nodiscard]] const GroundPlan& planFor(const Rect& area, int places, std::optional<Side> editing) const;
  /// Puts the name above an element that is too small to show it.
  void tagIfNameless(const Frame& frame, const Rect& body, Item element) const;
  void drawRegions(const Frame& frame) const;
  void drawTravellers(const Frame& frame, const Moment& moment) const;
  void drawLastMove(const Frame& frame, const Moment& moment) const;
  void drawParked(const Frame& frame, const Moment& moment) const;

  const Pile& puzzle_;
  Layouts layouts_;
  int goalRows_ = 1;
  double longestName_ = 0;
  /// The last plan, and the arguments that gave it.
  mutable GroundPlan plan_;
  mutable std::tuple<Rect, int, std::optional<Side>> plannedFor_;
};

}  // namespace stackyard::pile
