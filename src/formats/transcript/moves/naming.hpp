#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "core/ranges.hpp"
#include "formats/transcript/moves/replayer.hpp"

namespace stackyard::transcript {

/// The labels that stand for pegs in a text, in the order in which they first do.
class PegLabels {
 public:
  struct Use {
    int label = 0;
    std::string spelling;
    /// kUnstated unless it is one.
    int number = kUnstated;
    int count = 0;
    int peg = kNoSuchStack;
  };

  void count(int label, const NameTable& spellings);

  std::vector<Use> uses;
};

/// Which peg each label stands for.
struct Naming {
  PegLabels labels;
  /// "1, 2, 3"
  Text words;
  /// As `Reading::pegs` would ask for it; empty where the names leave no choice.
  std::vector<std::string> request;
};

/// The list's moves, were its pegs named so.
using MoveBuilder = std::function<std::vector<RawMove>(const PegLabels&)>;

/// The namings that the text allows, the likeliest first; there are two only if nothing settles whether numbers begin
/// at 0 or 1. Names that have an order keep it, and others are placed as is best for the list.
/// `requested`, if not empty, is the user's own `Reading::pegs`.
std::vector<Naming> namePegs(const PegLabels& labels, const MoveBuilder& build, Replayer& replayer,
                             const std::vector<std::string>& requested = {});

}  // namespace stackyard::transcript
