#pragma once

#include <cstdint>

#include "puzzles/bay/search/premarshal/nested/buffer_search.hpp"
#include "search/proof.hpp"

namespace stackyard::bay::marshal {

/// The exact search for small bays that are to be sorted. It chooses what each stack keeps, and then each move either
/// fixes a container for good or *parks* it, for one unit of slack. Its bound is a whole search under relaxed rules.
class NestedSearch {
 public:
  /// The starts must suit the task.
  NestedSearch(const Task& task, Job& job, SharedTable& table);

  static SharedTable::Policy policy() { return Memo::policy(); }

  /// Raises the job's lower bound to that of the start state.
  void boundStart();
  /// Looks for a plan of at most that many moves, for about `nodes`.
  Decision<Relocation> decide(int moves, std::uint64_t nodes);

 private:
  /// A count of visits that stands for "has no plan".
  static constexpr int kRefuted = Memo::kMostSlack;

  int visit(int first, int end, int visits, bool isLast);
  int visitStart(int index, int visits);
  bool search(const PackedState& state, ByteVector unmoved, int slack);
  bool sortsByFixing(const PackedState& state, ByteVector unmoved, int slack);
  bool sortsByParking(const PackedState& state, ByteVector unmoved, int slack, int from);
  [[nodiscard]] Fingerprint keyOfRange(int first, int end) const;
  [[nodiscard]] bool ended() const { return solved_ || job_.nodes() >= pauseAt_ || job_.stopped(); }

  const Task& task_;
  Job& job_;
  SharedTable& table_;
  WorkSlice slice_;
  Memo memo_;
  Starts starts_;
  Piles piles_;
  BufferSearch relaxed_;

  int moves_ = 0;
  std::uint64_t longestVisit_ = 0;
  std::uint64_t pauseAt_ = 0;
  bool solved_ = false;
  /// The moves are tried from the least promising.
  bool backwards_ = false;
  /// Gathered on the way back from the sorted bay, so last move first.
  Relocations plan_;
};

}  // namespace stackyard::bay::marshal
