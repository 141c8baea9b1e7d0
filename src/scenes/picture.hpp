#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/catalogue.hpp"
#include "core/position.hpp"
#include "scenes/geometry.hpp"
#include "scenes/palette.hpp"

namespace stackyard {

/// How a shape catches the light, which comes from the upper left. shaders/shape.frag has the same numbers.
enum class Finish : std::uint8_t {
  flat,
  /// A block with bevelled edges.
  slab,
  /// A slab of corrugated steel.
  ribbed,
  /// An upright cylinder seen from a little above; `radius` is half the height of its elliptical top.
  cylinder,
  /// A cylinder that is open at the top.
  cup,
  ball,
};

/// A rounded box, from which circles, lines, triangles and solids are all made.
struct Shape {
  Rect box;
  Colour fill;
  /// Of the corners.
  double radius = 0;
  Finish finish = Finish::flat;
  /// Drawn just inside the edge.
  Colour stroke;
  double strokeWidth = 1;
  /// Clockwise, in radians, about the centre.
  double angle = 0;
  /// From 0 to 1 narrows the top, down to a point; from 0 to −1, the bottom.
  double taper = 0;
  /// Softens the edge over this distance, for shadows.
  double blur = 0;
  /// Before it is turned, each point moves right by this much of its distance below the centre.
  double shear = 0;
};

enum class Align : std::uint8_t { left, centre, right };

/// One line of text, centred on `at.y`.
struct Label {
  Point at;
  Text text;
  Colour colour;
  double size = 13;
  Align align = Align::centre;
  bool bold = false;
  /// If positive, longer text shrinks a little and then ends in an ellipsis.
  double mostWidth = 0;
  /// In the monospaced font, which has no bold. It starts at `at`, and is never shrunk or cut.
  bool mono = false;
};

/// A place that answers to the pointer and the keyboard. Where several overlap, the last wins.
struct Target {
  Rect box;
  /// Where a drop here goes, and where `item` comes from. Unstated for an item that can only be inspected.
  int stack = kUnstated;
  /// What a press here picks up, if anything.
  Item item = kUnstated;
  /// Whether this is the whole stack's area rather than one item's.
  bool wholeStack = false;
  /// Where arrows to and from it end.
  Point anchor;
  /// If it is stated, a press here moves nothing, but asks the scene to show that part of the task in detail.
  int opens = kUnstated;
};

/// What a scene that can be zoomed says of its size.
struct Fit {
  enum class Size : std::uint8_t { cramped, legible, full };

  /// The part of the area that it covers, and that grows with the zoom.
  Rect extent;
  /// Zooming is offered for a cramped scene, and stops at its full size.
  Size size = Size::legible;
  /// What rulers and keys add to that, on the left and below.
  Point margins{};  // NOLINT(readability-redundant-member-init): it lets scenes leave this out.
};

/// Everything to draw, as plain data. Within a layer the labels lie over all the shapes.
class Picture {
 public:
  struct Layer {
    std::vector<Shape> shapes;
    std::vector<Label> labels;
    /// Only a zoomed stage has one.
    std::optional<Rect> clip;
  };

  /// While one lives with `recedes` set, what is added is washed out, so that the rest stands out.
  class Receding {
   public:
    Receding(Picture& picture, bool recedes) : picture_(picture), before_(std::exchange(picture.receding_, recedes)) {}
    Receding(const Receding&) = delete;
    Receding& operator=(const Receding&) = delete;
    ~Receding() { picture_.receding_ = before_; }

   private:
    Picture& picture_;
    bool before_;
  };

  explicit Picture(const Palette& colours, const Catalogue& catalogue = Catalogue::english())
      : colours_(&colours), catalogue_(&catalogue) {}

  [[nodiscard]] const Palette& colours() const { return *colours_; }
  /// The language that its labels are to be read in.
  [[nodiscard]] const Catalogue& catalogue() const { return *catalogue_; }
  /// An estimate, for layout; `Label::mostWidth` guarantees a fit.
  [[nodiscard]] double textWidth(const Text& text, double size) const;
  [[nodiscard]] std::span<const Layer> layers() const { return layers_; }
  [[nodiscard]] std::span<const Target> targets() const { return targets_; }

  [[nodiscard]] const std::optional<Fit>& fit() const { return fit_; }

  void setFit(const Fit& fit) { fit_ = fit; }
  /// Moves everything, and clips it to `clip`. Targets stay even where they are out of sight.
  void moveInto(const Rect& clip, Point offset);
  /// Adds another picture's layers, without its targets.
  void append(Picture other);

  /// Makes room for so many more shapes in this layer.
  void reserve(std::size_t shapes) { layers_.back().shapes.reserve(layers_.back().shapes.size() + shapes); }
  void add(const Shape& shape);
  void add(Label label);
  void add(const Target& target) { targets_.push_back(target); }
  /// What follows covers the labels so far. Each layer costs a draw call, so use a handful.
  void nextLayer() { layers_.emplace_back(); }

  void shadow(const Rect& box, double radius, double blur, double opacity = 1);
  void circle(Point centre, double radius, Colour fill, Finish finish = Finish::flat);
  void line(Point from, Point to, double width, Colour colour);
  void polyline(std::span<const Point> points, double width, Colour colour);
  /// `bend` pushes the middle of the arrow that far to the left of its direction.
  void arrow(Point from, Point to, double width, Colour colour, double bend = 0);
  /// An arrow along a path, with its tip on the last point.
  void arrow(std::vector<Point> path, double width, Colour colour);
  /// The arrow of the last move, which stands out from whatever it passes over.
  void trail(const std::vector<Point>& path, double width = 3);
  /// Text on a pill.
  void tag(Point centre, Text text, Colour fill, double size = 12);

 private:
  const Palette* colours_;
  const Catalogue* catalogue_;
  std::vector<Layer> layers_{1};
  std::vector<Target> targets_;
  std::optional<Fit> fit_;
  bool receding_ = false;
};

/// The last target that contains the point, or null.
const Target* targetAt(std::span<const Target> targets, Point point);

/// The same estimate as `Picture::textWidth`, for a name.
double textWidth(std::string_view text, double size);

}  // namespace stackyard
