#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "formats/transcript/census.hpp"

namespace stackyard::transcript {

/// Whether a template's sites are moves, as far as its wording and its place in the text tell.
enum class Prospect : std::uint8_t { none, possible, likely };

/// Compares templates with the main one. It knows nothing of the rules.
class Resemblance {
 public:
  Resemblance(const Scan& scan, const Seed& seed, const Census& census);

  [[nodiscard]] Prospect prospectOf(const Template& kind) const;

 private:
  [[nodiscard]] bool isLikely(const Template& kind) const;
  [[nodiscard]] bool isPossible(const Template& kind) const;
  [[nodiscard]] bool mayBeLoneMove(const Template& kind) const;
  [[nodiscard]] bool embedsSeed(const Template& kind) const;
  [[nodiscard]] double likeness(const Template& kind) const;

  const Scan& scan_;
  Site seed_;
  const Census& census_;
  std::string seedShape_;
  std::set<std::string> seedWords_;
};

}  // namespace stackyard::transcript
