#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "formats/transcript/template_index.hpp"

namespace stackyard::transcript {

/// How likely a template's sites are to be moves, judging by its wording and its place in the text.
enum class Confidence : std::uint8_t { none, possible, likely };

/// Compares templates with the main one. It knows nothing of the rules.
class TemplateSimilarity {
 public:
  TemplateSimilarity(const Scan& scan, const Seed& seed, const TemplateIndex& templateIndex);

  [[nodiscard]] Confidence confidenceOf(const Template& kind) const;

 private:
  [[nodiscard]] bool isLikely(const Template& kind) const;
  [[nodiscard]] bool isPossible(const Template& kind) const;
  [[nodiscard]] bool mayBeLoneMove(const Template& kind) const;
  [[nodiscard]] bool embedsSeed(const Template& kind) const;
  [[nodiscard]] double likeness(const Template& kind) const;

  const Scan& scan_;
  Site seed_;
  const TemplateIndex& templateIndex_;
  std::string seedShape_;
  std::set<std::string> seedWords_;
};

}  // namespace stackyard::transcript
