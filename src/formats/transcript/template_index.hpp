#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "formats/transcript/rows.hpp"
#include "formats/transcript/sites.hpp"

namespace stackyard::transcript {

/// A candidate for the text's main template, given by one of its sites.
struct Seed {
  Site site;
  Form form = Form::pegs;
  /// As for `sameCore`.
  int period = 0;
};

/// The sites that one format string printed.
struct Template {
  Site example;
  /// It has the seed's text between its two tokens.
  bool sameCore = false;
  int count = 0;
  int lastToken = 0;
  /// Sites that hold two different pegs, and of those the ones with no third peg on their line.
  int withPegs = 0;
  int alone = 0;
  bool sharesLineWithSeed = false;
  Sense sense = Sense::unknown;

  [[nodiscard]] bool mostlyHoldsPegs() const { return withPegs * 2 > count; }
};

struct Occurrence {
  Site site;
  /// The index of its template.
  int kind = 0;
};

/// Every site that might be a move if the seed is one, sorted into templates.
class TemplateIndex {
 public:
  /// Looks at the first `tokens` tokens.
  TemplateIndex(const Scan& scan, const Seed& seed, int tokens);

  /// The seed's comes first.
  [[nodiscard]] const std::vector<Template>& templates() const { return templates_; }
  [[nodiscard]] const Template& main() const { return templates_.front(); }
  /// In the order of the text.
  [[nodiscard]] const std::vector<Occurrence>& occurrences() const { return occurrences_; }

  [[nodiscard]] bool precedesMain(const Template& kind) const { return kind.lastToken < main().example.first; }
  [[nodiscard]] bool followsMain(const Template& kind) const { return kind.example.first > main().lastToken; }
  /// Whether the token holds one of the main template's labels.
  [[nodiscard]] bool isPeg(int token) const { return pegs_.has(scan_[token].label); }
  [[nodiscard]] bool hasThirdPeg(Site site) const;

 private:
  int kindOf(Site site, bool core);
  Template* note(Site site, bool core);
  void noteOther(Site site);
  void gatherCore();
  void gatherOthers();
  void markSharedLines();
  void findSenses();

  const Scan& scan_;
  Seed seed_;
  int tokens_;
  PegLabels pegs_;
  std::vector<Template> templates_;
  std::unordered_map<std::uint64_t, int> kinds_;
  std::vector<Occurrence> occurrences_;
};

}  // namespace stackyard::transcript
