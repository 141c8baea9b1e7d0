#pragma once

#include <span>
#include <vector>

#include "player/player.hpp"
#include "scenes/figures/graph_map.hpp"

/// A search's colours on the state graph, and the counts of all four.
namespace stackyard::figures {

/// The searches at one time, and the one that colours the graph.
struct SearchView {
  /// Null if there is none to show.
  const GraphSearches* searches = nullptr;
  SearchMethod method{};
  /// In expansions. Some searches may have ended sooner.
  int time = 0;

  /// What the player's settings ask for. During an attempt the timeline is taken, so the searches show their end.
  static SearchView of(const Player& player, const GraphSearches* searches);

  // These need the searches to be done.
  [[nodiscard]] const SearchRun& run() const { return searches->run(method); }
  /// The one that was expanded last, or else the start.
  [[nodiscard]] const Position& position() const;
};

/// `places` are the vertices' on the map. Each gets a mark of size `spot`, and an edge is `edge` pixels long.
void drawSearch(Picture& picture, const Camera& camera, std::span<const Point> places, const SearchView& view,
                Point spot, double edge);
/// The marks, for a key.
Shape expandedMark(const Palette& colours, const Rect& box, double share);
Shape frontierMark(const Palette& colours, const Rect& box);

/// Its first few positions, in stack notation.
Text frontierInWords(const SearchView& view);
/// Heads, and a row for each search.
std::vector<Texts> searchCounts(const SearchView& view);
inline constexpr double kSearchRowHeight = 23;
inline constexpr double kSearchCountsHeight = (kSearchTitles.size() + 1) * kSearchRowHeight;
void drawSearchCounts(Picture& picture, Rect box, const SearchView& view);

}  // namespace stackyard::figures
