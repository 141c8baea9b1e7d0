#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "puzzles/bay/search/retrieve/turn.hpp"
#include "search/fact_table.hpp"

namespace stackyard::bay::retrieval {

/// Remembers how much slack is enough for a position, and how much isn't. These are facts about the position
/// alone, whatever led to it, so they hold across iterations and turns.
class Memo {
 public:
  static constexpr int kMostSlack = (1 << 13) - 2;

  Memo(const Turn& turn, std::size_t mostBytes) : turn_(turn), table_(mostBytes) {}

  /// What `search` answers for this position and slack, unless that is known. A search cut short teaches nothing.
  template <class Search>
  bool decide(Fingerprint key, int slack, const Search& search) {
    Known known = Known::from(table_.find(key));
    if (slack < known.needed) return false;
    if (slack >= known.enough) return true;
    const std::uint64_t before = turn_.nodes();
    const bool enough = search();
    if (!enough && turn_.over()) return false;
    known = enough ? Known{known.needed, slack} : Known{slack + 1, known.enough};
    table_.store(key, known.packed(turn_.nodes() - before));
    return enough;
  }

  void prefetch(Fingerprint key) const { table_.prefetch(key); }

 private:
  /// Packed so that 0 says nothing, and the answers that were cheapest to find are the first to be forgotten:
  ///
  ///     log2 of the nodes that it took: 6 bits | needed: 13 | enough, inverted: 13
  struct Known {
    static constexpr int kField = kMostSlack + 1;

    int needed;
    int enough;

    static Known from(FactTable::Fact fact) {
      return {.needed = static_cast<int>(fact >> 13U & kField), .enough = static_cast<int>(~fact & kField)};
    }
    [[nodiscard]] FactTable::Fact packed(std::uint64_t nodes) const {
      return static_cast<FactTable::Fact>(std::bit_width(nodes)) << 26U | needed << 13 | (kField - enough);
    }
  };

  const Turn& turn_;
  FactTable table_;
};

}  // namespace stackyard::bay::retrieval
