#pragma once

#include "puzzles/bay/search/retrieve/memo.hpp"
#include "puzzles/bay/search/retrieve/yard.hpp"

namespace stackyard::bay::retrieval {

/// The loosest and quickest relaxation: every lifted container vanishes. That is free for a blocker that some stack
/// would welcome at that moment, and takes one unit of slack otherwise.
class Digging {
 public:
  Digging(const Yard& yard, Turn& turn, std::size_t memory) : yard_(yard), turn_(turn), memo_(turn, memory) {}

  /// Whether the bay can be emptied within the slack. Uses the rest of the bay's row.
  bool clears(Bay bay, int slack) { return clearsInPlace(bay.child(), bay.refuge(), slack); }

 private:
  bool clearsInPlace(Bay bay, int refuge, int slack);
  bool clearsByChoice(Bay bay, int refuge, int slack);
  [[nodiscard]] int homelessAbove(Top top, int refuge) const;

  const Yard& yard_;
  Turn& turn_;
  Memo memo_;
};

}  // namespace stackyard::bay::retrieval
