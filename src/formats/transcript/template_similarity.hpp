#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "formats/transcript/template_index.hpp"

namespace stackyard::transcript {

/// How likely a template's pairs are to be moves, judging by its wording and its place in the text.
enum class Confidence : std::uint8_t { none, possible, likely };

/// Compares templates with the main one. It knows nothing of the rules.
class TemplateSimilarity {
 public:
  TemplateSimilarity(const Scan& scan, const Hypothesis& hypothesis, const TemplateIndex& templateIndex);

  [[nodiscard]] Confidence confidenceOf(const Template& kind) const;

 private:
  [[nodiscard]] bool isLikely(const Template& kind) const;
  [[nodiscard]] bool isPossible(const Template& kind) const;
  [[nodiscard]] bool mayBeLoneMove(const Template& kind) const;
  [[nodiscard]] bool embedsHypothesis(const Template& kind) const;
  [[nodiscard]] double likeness(const Template& kind) const;

  const Scan& scan_;
  TokenPair hypothesis_;
  const TemplateIndex& templateIndex_;
  std::string hypothesisShape_;
  std::set<std::string> hypothesisWords_;
};

}  // namespace stackyard::transcript
