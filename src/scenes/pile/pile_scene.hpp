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
  [[nodiscard]] Text remarkOn(const Position& position) const override;

 protected:
  PileScene(const Pile& puzzle, Layouts layouts);

  enum class Appearance : std::uint8_t { ghost, solid, lifted };

  /// What one call of `paint` works with.
  struct Frame {
    Picture& picture;
    Rect area;
    const GroundPlan& plan;
    /// For each element the list that it rests in, or kUnstated while it is in the air.
    std::vector<int> lists;
    /// Where the places are at this instant.
    std::vector<Rect> places;
    const Marks& marks;
  };

  void paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const override;

  [[nodiscard]] const Pile& puzzle() const { return puzzle_; }
  [[nodiscard]] const Task& task() const { return puzzle_.task(); }
  /// Of the start pile or the final pile.
  [[nodiscard]] const Stacking& stackingOf(int list) const { return list == kOnStart ? task().start() : task().goal(); }
  [[nodiscard]] const FlatLayout& layoutOf(int list) const { return layouts_[list == kOnStart ? 0 : 1]; }
  /// In ems.
  [[nodiscard]] double longestName() const { return longestName_; }
  /// The width in which the names can just be read.
  [[nodiscard]] double legibleWidth() const;
  /// The selected element, or kUnstated.
  [[nodiscard]] Item selectionIn(const Marks& marks) const;
  /// The lighter, the higher in the final pile.
  [[nodiscard]] Colour colourOf(Item element) const;
  /// Draws the element, washed out if others are lit.
  void show(Picture& picture, const Marks& marks, const Rect& body, Item element, Appearance appearance) const;
  /// An element of the start pile or the final pile, as it is drawn there.
  [[nodiscard]] Rect bodyIn(const Frame& frame, int list, Item element) const;
  /// Empty if it is out of view.
  [[nodiscard]] std::vector<Point> pathIn(const Frame& frame, int list, const FlatLayout::Link& link) const;
  /// Each link as an arrow, faint or left out unless its upper element rests in the pile.
  void drawArrows(const Frame& frame, int list, bool withFaint) const;
  /// Writes the name on a box, if it is large enough.
  void drawName(Picture& picture, const Rect& box, Item element, Colour colour) const;

 private:
  [[nodiscard]] virtual Sizing sizing() const = 0;
  /// The editor must show every element.
  [[nodiscard]] virtual const FlatLayout& layoutToEdit(int list) const { return layoutOf(list); }
  /// The part of an element's box that it fills: down to the bottom, and leaving a channel for arcs at the top.
  [[nodiscard]] virtual Rect bodyOf(Item element, const Rect& box, Cell cell) const = 0;
  [[nodiscard]] virtual Text caption(int list) const;
  [[nodiscard]] virtual Text captionWithoutPlaces() const { return tr("No places"); }
  /// Whether ghosts can be selected too, and room is kept below the picture to tell about the selection.
  [[nodiscard]] virtual bool invitesSelection() const { return false; }

  virtual void drawBackdrop(const Frame& /*frame*/) const {}
  /// Draws a pile with the elements that rest in it, and what shows of the others.
  virtual void drawPile(const Frame& frame, int list) const = 0;
  /// Draws the places, without their elements.
  virtual void drawPlaces(const Frame& frame) const = 0;
  virtual void drawElement(Picture& picture, const Rect& body, Item element, Appearance appearance) const = 0;

  [[nodiscard]] int placesShown(const Moment& moment) const;
  [[nodiscard]] const GroundPlan& planFor(const Rect& area, double zoom, int places, std::optional<Side> editing) const;
  /// Puts the name above an element that is too small to show it.
  void tagIfNameless(const Frame& frame, const Rect& body, Item element) const;
  void drawRegions(const Frame& frame) const;
  void drawTravellers(const Frame& frame, const Moment& moment) const;
  void drawLastMove(const Frame& frame, const Moment& moment) const;
  void drawParked(const Frame& frame, const Moment& moment) const;

  const Pile& puzzle_;
  Layouts layouts_;
  /// By element.
  std::vector<int> goalRows_;
  int highestRow_ = 2;
  double longestName_ = 0;
  /// The last plan, before and after zooming, and the arguments that gave it.
  mutable GroundPlan plan_;
  mutable GroundPlan zoomedPlan_;
  mutable double zoom_ = 0;
  mutable std::tuple<Rect, int, std::optional<Side>> plannedFor_;
};

}  // namespace stackyard::pile
