#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "formats/bay/readers.hpp"

namespace stackyard::bay {

std::optional<PuzzleFile> refuseEdifact(std::string_view text, const Settings& /*given*/) {
  constexpr std::array<std::string_view, 6> kOpenings{"UNA:", "UNB+", "UNG+", "UNH+", "BGM+", "LOC+147+"};
  const auto opens = [start = trim(text)](std::string_view opening) { return start.starts_with(opening); };
  if (std::ranges::none_of(kOpenings, opens)) return std::nullopt;
  reject(
      "This is an EDIFACT message, such as BAPLIE, which Stackyard doesn't read. Export one bay as a table with the "
      "heads stack, tier and priority.");
}

}  // namespace stackyard::bay
