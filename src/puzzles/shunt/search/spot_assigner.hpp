#pragma once

#include <array>
#include <vector>

#include "puzzles/shunt/search/model.hpp"

namespace stackyard::shunt {

/// Guesses which of several alike wagons is to fill each spot, so that a heuristic for distinct wagons can judge them.
class SpotAssigner {
 public:
  explicit SpotAssigner(const Model& model);

  /// The layout in which the wagon for each spot has the spot's number, counted from kFirstNamed, and all others
  /// kAnyWagon. Valid until the next call.
  const Layout& assign(const Layout& layout);

 private:
  struct Wish {
    WagonCode code = kAnyWagon;
    WagonCode spot = kAnyWagon;
  };

  /// Coupled wagons from `first` on, in the order of a train, on a siding or for `track` = the sidings in the
  /// headshunt.
  struct Run {
    int track = 0;
    int first = 0;
    int length = 0;
    int inFront = 0;
  };

  /// As long as its wagons are unassigned and the ones wished for.
  [[nodiscard]] Run runAt(const Layout& layout, int track, int first, std::span<const Wish> wishes) const;
  /// The longest, and of those the least buried.
  [[nodiscard]] Run bestRun(const Layout& layout, std::span<const Wish> wishes) const;
  /// Gives the run its spots, and returns the wishes after it.
  std::span<const Wish> take(const Run& run, std::span<const Wish> wishes);

  /// The goal's, by siding.
  std::vector<std::vector<Wish>> trains_;
  int headshunt_;
  Layout assigned_;
};

}  // namespace stackyard::shunt
