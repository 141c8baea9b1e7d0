#pragma once

#include <string>

#include "player/player.hpp"
#include "scenes/scene.hpp"

namespace stackyard {

/// Zoom and pan, for any scene that reports a `Fit`. The scene is laid out afresh in a larger area, so that its items
/// gain labels as they grow, and the view shows a part of that. The settings `zoom`, `panx` and `pany` hold the state.
class Viewport {
 public:
  explicit Viewport(Player& player) : player_(player) {}

  /// The picture as it appears in `view`. The other methods refer to the last one shown.
  Picture show(const Rect& view, const Scene& scene, const Moment& moment, const Marks& marks, const Palette& colours);

  [[nodiscard]] bool isZoomed() const { return zoom_ > 1; }
  [[nodiscard]] bool isOffered() const { return isZoomed() || size_ == Fit::Size::cramped; }
  [[nodiscard]] bool canZoomIn() const;
  [[nodiscard]] const Rect& view() const { return view_; }

  /// What is at `about` stays there.
  void zoom(double factor, Point about);
  /// Returns whether there was anywhere to go.
  bool pan(Point offset);
  /// Pans no further than it takes to bring the point well into view.
  void reveal(Point point);

 private:
  /// Where the extent goes if it is to follow the pin, but leave no gap at the view's edges.
  [[nodiscard]] Rect placed(Rect extent) const;
  void pinAt(Point point);
  /// The three settings as one text, to tell when they have changed.
  [[nodiscard]] std::string settings() const;
  void load();
  void save();

  Player& player_;
  std::string saved_;
  double zoom_ = 1;
  /// A point of the scene's extent, and where in the view it is to be, both as shares.
  Point pin_{0.5, 0.5};
  Point pinInView_{0.5, 0.5};

  Rect view_;
  /// The extent as the scene drew it, and as it appears.
  Rect drawn_;
  Rect shown_;
  Point margins_;
  Fit::Size size_ = Fit::Size::full;
};

}  // namespace stackyard
