#pragma once

#include <optional>

#include "formats/move_list.hpp"
#include "formats/program/trace.hpp"

namespace stackyard::program {

struct FaultyCall {
  /// Its index among the trace's events.
  std::size_t event = 0;
  Text sentence;
};

/// The discs that the program's one outermost recursive call is for; nothing if there are none or several.
std::optional<int> discsOfOutermostCall(const Trace& trace);

/// The call for the fewest discs whose own moves, replayed on a tower of just those discs, don't carry it from its
/// source to its target. Only calls among the first `events` count, and only under the classic rule. The trace's steps
/// must have been counted from `list`.
std::optional<FaultyCall> findFaultyCall(const Puzzle& puzzle, const MoveList& list, const Trace& trace,
                                         std::size_t events);

}  // namespace stackyard::program
