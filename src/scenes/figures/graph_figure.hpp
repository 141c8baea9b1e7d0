#pragma once

#include <memory>
#include <optional>
#include <tuple>

#include "player/player.hpp"
#include "player/time_slice.hpp"
#include "scenes/figures/graph_map.hpp"
#include "scenes/figures/search_figure.hpp"
#include "scenes/figures/trail.hpp"

namespace stackyard::figures {

/// The state graph of a player's puzzle, with the solver's plan, the player's own path or a search on it.
class GraphFigure {
 public:
  /// A position under the pointer, and how a click gets there.
  struct Pick {
    Position position;
    /// On the screen.
    Point at;
    /// Set if the position is on the timeline, or while that follows a search, if the search expands it.
    std::optional<Count> step;
    /// Otherwise, when playing, a legal step that leads there. With neither, a click leaves an attempt alone.
    /// When watching, it takes the shortest way from the start, or on the triangle makes the position the start.
    Step move;
  };

  /// The search to draw from the next `update` on. It is of the player's puzzle, and done by then.
  void show(const SearchView& search) { search_ = search; }
  /// Catches up with the player, as far as a frame allows. Returns false if it needs another.
  bool update(const Player& player, const Rect& view, TimeSlice slice = TimeSlice());

  [[nodiscard]] const GraphMap& map() const { return *map_; }
  /// Whether there is a picture. The members below need one.
  [[nodiscard]] bool ready() const { return prepared_ && map_->whyNot().empty(); }

  [[nodiscard]] const Camera& camera() const { return camera_; }
  void pan(Point pixels) { camera_.centre = camera_.centre - pixels * (1 / camera_.scale); }
  /// Keeps what is at the point `about` in place.
  void zoom(double factor, Point about);
  void fit() { zoom_ = 1; }
  [[nodiscard]] bool isFitted() const { return zoom_ == 1; }
  /// Where the timeline is, on the screen.
  [[nodiscard]] Point marker(const Player& player) const;

  void draw(Picture& picture, const Player& player) const;
  /// What the colours mean and how large the graph is, as far as the row has room.
  void drawKey(Picture& picture, Rect row, const Player& player) const;
  [[nodiscard]] std::optional<Pick> pick(const Player& player, Point pointer) const;
  void goTo(Player& player, const Pick& pick);

  /// Whether the timeline shows someone's own steps rather than the solver's.
  static bool showsOwnPath(const Player& player) { return player.attempt() != nullptr || player.list() != nullptr; }
  static Colour ownPathColour() { return categoryColour(1); }

 private:
  /// Whether a search has taken the place of the timeline's steps.
  [[nodiscard]] bool followsSearch(const Player& player) const {
    return search_.searches != nullptr && player.attempt() == nullptr;
  }
  void aim(const Rect& view);
  bool traceTrails(const Player& player, const std::function<bool()>& outOfTime);
  void drawTrail(Picture& picture, const Trail& trail, const Count& taken, Colour colour, double width) const;
  void drawSpots(Picture& picture, std::span<const Spot> spots, bool labelled) const;

  std::unique_ptr<GraphMap> map_;
  std::shared_ptr<const Puzzle> mapped_;
  bool prepared_ = false;
  Camera camera_;
  /// 1 shows the whole map.
  double zoom_ = 1;
  /// The step at which the marker was last brought into view.
  Count followed_;

  SearchView search_;
  /// Of the searches' vertices, as far as they have been looked up.
  std::vector<Point> places_;

  Trail timelineTrail_;
  /// The timeline's plan can change in place, so it is known by its address, its length and the number of tries.
  std::tuple<const Plan*, Count, std::size_t> timelinePlan_;
  /// Used only beside a path of the player's own.
  Trail solverTrail_;
  std::shared_ptr<const Plan> solverPlan_;
};

}  // namespace stackyard::figures
