#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace stackyard {
class Job;
}

namespace stackyard::bay {

/// Moves the top container of one stack to another.
struct Relocation {
  std::uint8_t from = 0;
  std::uint8_t to = 0;

  Relocation() = default;
  Relocation(int source, int target) : from(static_cast<std::uint8_t>(source)), to(static_cast<std::uint8_t>(target)) {}
};
using Relocations = std::vector<Relocation>;

/// Hands the plan to the job, if it is the shortest so far.
void offer(Job& job, const Relocations& plan, std::string_view method);
/// The job's best plan, which must exist.
Relocations bestOf(const Job& job);

}  // namespace stackyard::bay
