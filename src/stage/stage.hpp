#pragma once

#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "player/player.hpp"
#include "scenes/scene.hpp"
#include "stage/drag_controller.hpp"
#include "stage/stage_pointer.hpp"
#include "stage/viewport.hpp"

namespace stackyard {

/// The player as it is seen and touched: its scene, with the drag controller's marks on it.
class Stage {
 public:
  explicit Stage(Player& player) : player_(player), drag_(player), viewport_(player), pointer_(drag_, viewport_) {}

  [[nodiscard]] Player& player() const { return player_; }
  [[nodiscard]] DragController& drag() { return drag_; }
  [[nodiscard]] Viewport& viewport() { return viewport_; }
  [[nodiscard]] StagePointer& pointer() { return pointer_; }

  /// The scene of the chosen view, or of the family's first where that one is unfit for the rules.
  const Scene& scene();
  /// The same for the second plan of the player's comparison, which may have more places.
  const Scene& secondScene();
  /// Why the chosen view isn't the one shown; usually empty.
  const Text& whyViewIsUnfit();

  /// Lights these items until the next call. With none, nothing recedes.
  void light(std::vector<Item> items) { lit_ = std::move(items); }

  /// For the buttons and keys: zooms about the last move if that is in view, or else about an item near the middle.
  void zoom(double factor);

  /// Also tells the drag controller where everything now is.
  Picture draw(const Rect& area, const Palette& colours);
  /// Cuts its room off the area.
  void drawGoalInset(Picture& picture, Rect& area);

 private:
  Marks marks();
  /// Keeps the move under way, a hint or the keyboard's cursor in a zoomed view.
  void followAction(const Marks& marks);

  Player& player_;
  DragController drag_;
  Viewport viewport_;
  StagePointer pointer_;
  /// What the view last followed. While that stays the same, the user may look elsewhere.
  std::optional<std::tuple<Count, double, Move>> followed_;
  std::unique_ptr<Scene> scene_;
  /// The scene keeps its puzzle alive, so this address can't be reused by another.
  const Puzzle* scenePuzzle_ = nullptr;
  std::string sceneView_;
  std::unique_ptr<Scene> secondScene_;
  const Puzzle* secondPuzzle_ = nullptr;
  Text whyUnfit_;
  std::vector<Item> lit_;
};

}  // namespace stackyard
