#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/transcript/readers.hpp"

namespace stackyard::transcript {

/// The positions that a text prints, as `[3, 2] [] [1]` or as `A: 3 2` and so on.
class Snapshots {
 public:
  /// The numbers that the text lists for one peg.
  struct Peg {
    Stack discs;
    Extent extent;
  };

  /// Finds none unless the lists fall into positions that all hold the same discs.
  Snapshots(std::string_view text, int stacks);

  /// Overwrites them, since their numbers look much like moves.
  void blankOut(std::string& text) const;
  /// The moves that lead from each position to the next, for a text that has no others.
  [[nodiscard]] std::optional<Transcript> read(std::string_view text, Replayer& replayer) const;

 private:
  std::vector<Peg> pegs_;
  std::size_t stacks_;
};

}  // namespace stackyard::transcript
