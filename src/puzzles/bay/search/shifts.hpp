#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace stackyard {
class Job;
}

namespace stackyard::bay {

/// A move of the crane, as the searches keep it.
struct Shift {
  std::uint8_t from = 0;
  std::uint8_t to = 0;

  Shift() = default;
  Shift(int source, int target) : from(static_cast<std::uint8_t>(source)), to(static_cast<std::uint8_t>(target)) {}
};
using Shifts = std::vector<Shift>;

/// Hands the plan to the job, if it is the shortest so far.
void offer(Job& job, const Shifts& plan, std::string_view method);

}  // namespace stackyard::bay
