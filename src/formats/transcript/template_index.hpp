#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "formats/transcript/rows.hpp"
#include "formats/transcript/token_pairs.hpp"

namespace stackyard::transcript {

/// A candidate for the text's main template, given by one of its pairs.
struct Hypothesis {
  TokenPair pair;
  Form form = Form::pegs;
  /// As for `sameCore`.
  int period = 0;
};

/// The pairs that one format string printed.
struct Template {
  TokenPair example;
  /// It has the hypothesis's text between its two tokens.
  bool sameCore = false;
  int count = 0;
  int lastToken = 0;
  /// Pairs that hold two different pegs, and of those the ones with no third peg on their line.
  int withPegs = 0;
  int alone = 0;
  bool sharesLineWithHypothesis = false;
  Orientation orientation = Orientation::unknown;

  [[nodiscard]] bool mostlyHoldsPegs() const { return withPegs * 2 > count; }
};

struct Occurrence {
  TokenPair pair;
  /// The index of its template.
  int kind = 0;
};

/// Every pair that might be a move if the hypothesis is one, sorted into templates.
class TemplateIndex {
 public:
  /// Looks at the first `tokens` tokens.
  TemplateIndex(const Scan& scan, const Hypothesis& hypothesis, int tokens);

  /// The hypothesis's comes first.
  [[nodiscard]] const std::vector<Template>& templates() const { return templates_; }
  [[nodiscard]] const Template& main() const { return templates_.front(); }
  /// In the order of the text.
  [[nodiscard]] const std::vector<Occurrence>& occurrences() const { return occurrences_; }

  [[nodiscard]] bool precedesMain(const Template& kind) const { return kind.lastToken < main().example.first; }
  [[nodiscard]] bool followsMain(const Template& kind) const { return kind.example.first > main().lastToken; }
  /// Whether the token holds one of the main template's labels.
  [[nodiscard]] bool isPeg(int token) const { return pegs_.has(scan_[token].label); }
  [[nodiscard]] bool hasThirdPeg(TokenPair pair) const;

 private:
  int kindOf(TokenPair pair, bool core);
  Template* note(TokenPair pair, bool core);
  void noteOther(TokenPair pair);
  void gatherCore();
  void gatherOthers();
  void markSharedLines();
  void findOrientations();

  const Scan& scan_;
  Hypothesis hypothesis_;
  int tokens_;
  PegLabels pegs_;
  std::vector<Template> templates_;
  std::unordered_map<std::uint64_t, int> kinds_;
  std::vector<Occurrence> occurrences_;
};

}  // namespace stackyard::transcript
