#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "puzzles/bay/search/retrieve/work_slice.hpp"
#include "search/transposition_table.hpp"

namespace stackyard::bay::retrieval {

/// Caches, for each position, the slack known to be enough and the slack known to be needed. Neither depends on the
/// path to the position, so entries stay valid across iterations and slices.
class Memo {
 public:
  static constexpr int kMostSlack = (1 << 13) - 2;

  Memo(const WorkSlice& slice, std::size_t mostBytes) : slice_(slice), table_(mostBytes) {}

  /// The cached answer for this position and slack, or else that of `search`. An interrupted search isn't cached.
  template <class Search>
  bool decide(Fingerprint key, int slack, const Search& search) {
    Known known = Known::from(table_.find(key));
    if (slack < known.needed) return false;
    if (slack >= known.enough) return true;
    const std::uint64_t before = slice_.nodes();
    const bool enough = search();
    if (!enough && slice_.over()) return false;
    known = enough ? Known{known.needed, slack} : Known{slack + 1, known.enough};
    table_.store(key, known.packed(slice_.nodes() - before));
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

    static Known from(TranspositionTable::Value value) {
      return {.needed = static_cast<int>(value >> 13U & kField), .enough = static_cast<int>(~value & kField)};
    }
    [[nodiscard]] TranspositionTable::Value packed(std::uint64_t nodes) const {
      return static_cast<TranspositionTable::Value>(std::bit_width(nodes)) << 26U | needed << 13 | (kField - enough);
    }
  };

  const WorkSlice& slice_;
  TranspositionTable table_;
};

}  // namespace stackyard::bay::retrieval
