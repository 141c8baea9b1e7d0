#pragma once

#include <vector>

#include "puzzles/hanoi/rules.hpp"
#include "puzzles/hanoi/search/four_peg_sets.hpp"

namespace stackyard::hanoi::four {

/// The moves that a graph on four pegs allows, made on whole pages.
class PageMoves {
 public:
  explicit PageMoves(const Rules& rules) : rules_(rules), isComplete_(rules.isComplete()) {
    for (const PegPair& pair : kPairs) {
      for (const auto& [from, to] : {std::pair{pair.one, pair.other}, {pair.other, pair.one}}) {
        if (!rules.allows(static_cast<int>(from), static_cast<int>(to))) continue;
        Arc& arc = (from < to ? upwards_ : downwards_).emplace_back(Arc{.pegs = from < to ? to - from : from - to});
        for (unsigned code = 0; code < kWords; ++code) {
          const auto moved = static_cast<unsigned>(pair.move(code, lowBitsOf(3)));
          if (moved == code || pair.source(code, lowBitsOf(3)) != from) continue;
          arc.movable[std::countr_zero(code ^ moved) / 2] |= Bits{1} << code;
          copies_.push_back({.from = code, .to = moved, .clear = pair.clear()});
        }
      }
    }
  }

  /// Whether the move of a larger disc between these pegs is allowed from this page.
  [[nodiscard]] bool allows(const PegPair& pair, Code page, Code lowBits) const {
    if (pair.move(page, lowBits) == page) return false;
    const unsigned from = pair.source(page, lowBits);
    return rules_.allows(static_cast<int>(from), static_cast<int>(pair.one + pair.other - from));
  }

  /// The positions that a move of one of the six smallest discs leads to, and perhaps some of the given ones.
  [[nodiscard]] Bitmap after(const Bitmap& set) const {
    if (isComplete_) return complete_.after(set);
    Bitmap reached{};
    for (const Arc& arc : upwards_) addMoves(reached, set, arc, [](Bits bits, unsigned by) { return bits << by; });
    for (const Arc& arc : downwards_) addMoves(reached, set, arc, [](Bits bits, unsigned by) { return bits >> by; });
    for (const Copy& copy : copies_) reached[copy.to] |= set[copy.from] & copy.clear;
    return reached;
  }

 private:
  struct Arc {
    /// How far apart its pegs' numbers are.
    unsigned pegs = 0;
    /// The bits in which disc 1, 2 or 3 can move along it.
    std::array<Bits, 3> movable{};
  };

  /// A move of disc 4, 5 or 6, from word to word.
  struct Copy {
    unsigned from;
    unsigned to;
    Bits clear;
  };

  static void addMoves(Bitmap& reached, const Bitmap& set, Arc arc, auto shifted) {
    for (unsigned word = 0; word < kWords; ++word) {
      reached[word] |= shifted(set[word] & arc.movable[0], arc.pegs) |
                       shifted(set[word] & arc.movable[1], 4 * arc.pegs) |
                       shifted(set[word] & arc.movable[2], 16 * arc.pegs);
    }
  }

  Rules rules_;
  bool isComplete_;
  SmallMoves complete_;
  std::vector<Arc> upwards_;
  std::vector<Arc> downwards_;
  std::vector<Copy> copies_;
};

}  // namespace stackyard::hanoi::four
