#pragma once

#include "puzzles/bay/search/block/state.hpp"
#include "search/job.hpp"

namespace stackyard::bay::block {

/// Improves a legal retrieval plan a container at a time: its remaining relocations become one, to a stack in any bay
/// where it disturbs no other lift. An unrestricted crane may also take it along earlier, on its way to another bay.
/// It stops after about that many nodes.
void reroute(const Task& task, Moves& plan, std::uint64_t nodes, Job& job);

/// Shortens the empty trips of a legal pre-marshalling plan, by making moves earlier or later where that changes no
/// stack's history.
void reorder(const Task& task, Moves& plan, Job& job);

}  // namespace stackyard::bay::block
