#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "player/player.hpp"
#include "scenes/scene.hpp"
#include "stage/drag_controller.hpp"

namespace stackyard {

/// The player as it is seen and touched: its scene, with the drag controller's marks on it.
class Stage {
 public:
  explicit Stage(Player& player) : player_(player), drag_(player) {}

  [[nodiscard]] Player& player() const { return player_; }
  [[nodiscard]] DragController& drag() { return drag_; }

  /// The scene of the chosen view, or of the family's first where that one is unfit for the rules.
  const Scene& scene();
  /// Why the chosen view isn't the one shown; usually empty.
  const Text& whyViewIsUnfit();

  /// Lights these items until the next call. With none, nothing recedes.
  void light(std::vector<Item> items) { lit_ = std::move(items); }

  /// Also tells the drag controller where everything now is.
  Picture draw(const Rect& area, const Palette& colours);
  /// Cuts its room off the area.
  void drawGoalInset(Picture& picture, Rect& area);

 private:
  Marks marks();

  Player& player_;
  DragController drag_;
  std::unique_ptr<Scene> scene_;
  /// The scene keeps its puzzle alive, so this address can't be reused by another.
  const Puzzle* scenePuzzle_ = nullptr;
  std::string sceneView_;
  Text whyUnfit_;
  std::vector<Item> lit_;
};

}  // namespace stackyard
