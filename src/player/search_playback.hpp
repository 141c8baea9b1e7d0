#pragma once

#include <memory>

#include "player/timeline.hpp"
#include "puzzles/graph_search.hpp"

namespace stackyard {

/// The searches on the state graph, all at the same number of expansions, and the one of them that is on show.
class SearchPlayback {
 public:
  SearchPlayback();

  /// With no puzzle it rests. Searches that have been worked out last until another puzzle comes.
  void follow(const Puzzle* puzzle, int method);
  /// Works out a little more, and plays on.
  void tick(double seconds);

  /// Null while it rests.
  [[nodiscard]] const GraphSearches* searches() const { return wanted_ ? searches_.get() : nullptr; }
  /// Whether it has searches, or may yet have them.
  [[nodiscard]] bool usable() const { return wanted_ && searches_->graph().limitPassed().empty(); }
  [[nodiscard]] bool preparing() const { return usable() && !searches_->done(); }
  [[nodiscard]] SearchMethod method() const { return method_; }
  /// Its steps are expansions.
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] Timeline& timeline() { return timeline_; }

  // These need it to be `usable`.
  /// At the position that was expanded last.
  [[nodiscard]] const Moment& moment() const;
  [[nodiscard]] Text inWords() const;
  [[nodiscard]] Text countsInWords() const;

 private:
  void setLength(int expansions);
  /// Those of the search on show.
  [[nodiscard]] int expansions() const;

  std::unique_ptr<GraphSearches> searches_;
  bool wanted_ = false;
  SearchMethod method_ = SearchMethod::breadthFirst;
  Timeline timeline_;
  mutable Moment moment_;
};

}  // namespace stackyard
