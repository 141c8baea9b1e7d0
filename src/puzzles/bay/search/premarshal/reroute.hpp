#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "puzzles/bay/search/premarshal/task.hpp"

namespace stackyard {
class Job;
}

namespace stackyard::bay::marshal {

/// Local search for about `nodes` nodes: repeatedly removes a few containers from the plan and reinserts them by
/// shortest routes. The plan never gets longer.
void reroute(const Task& task, Relocations& plan, std::uint64_t nodes, Random& random, Job& job);

}  // namespace stackyard::bay::marshal
