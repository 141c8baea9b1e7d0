#include "formats/transcript/vocabulary.hpp"

#include <algorithm>
#include <climits>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "core/characters.hpp"
#include "formats/decode.hpp"
#include "formats/transcript/lexicon.hpp"
#include "formats/transcript/pieces.hpp"

namespace stackyard::transcript {
namespace {

constexpr int kMostWordsBetween = 7;
constexpr int kLongestPhrase = 4;
/// Phrases can be cut in many more ways than words, so fewer lines are searched for them.
constexpr int kPhraseSample = 400;

/// Tokens from `first` to `last` that might be one name.
struct Phrase {
  int first = 0;
  int last = 0;
};

using Names = std::set<int>;

/// The pairs of names that one fixed text stands between, and how often.
struct Frame {
  std::map<std::pair<int, int>, int> counts;
  /// The names of its first pair, between which the fixed text stands.
  Phrase left;
  Phrase right;
  /// The words around the pair are always the same too.
  bool bordered = false;
  /// How many pairs there are, and how many begin where the one before ended, as the words of any sentence do.
  int total = 0;
  int chained = 0;
  int lastToken = -1;

  [[nodiscard]] bool linked(int a, int b) const { return counts.contains({a, b}) || counts.contains({b, a}); }

  template <class Test>
  [[nodiscard]] Names namesWhere(const Test& test) const {
    Names found;
    for (const auto& [pair, count] : counts) {
      if (test(pair.first, pair.second)) found.insert({pair.first, pair.second});
    }
    return found;
  }

  [[nodiscard]] Names inTriangles() const {
    return namesWhere([this](int from, int to) {
      return std::ranges::any_of(counts, [&](const auto& other) {
        const auto [a, b] = other.first;
        return (a == from && linked(b, to)) || (a == to && linked(b, from));
      });
    });
  }

  [[nodiscard]] int weight(const Names& pegs) const {
    int sum = 0;
    for (const auto& [pair, count] : counts) sum += pegs.contains(pair.first) && pegs.contains(pair.second) ? count : 0;
    return sum;
  }
};

/// By the word before the pair, the gaps and words between, and the word after.
using Frames = std::map<std::vector<int>, Frame>;

/// A frame with the names that it takes for pegs.
struct Finding {
  const Frame* frame = nullptr;
  Names pegs;
  /// More pairs, then no more names than pegs, then a fixed text that says something, then clear ends, then brevity.
  std::tuple<int, bool, bool, bool, int> merit;
};

class Learner {
 public:
  Learner(std::string_view sample, int stacks)
      : scan_(sample, {.stacks = stacks, .everyWord = true}), stacks_(stacks) {}

  ScanOptions learn() {
    findKnownNames();
    Frames ofWords;
    for (int token = 0; token < scan_.size(); ++token) pairUp({token, token}, false, ofWords);
    Finding best = choose(ofWords, &Learner::pegsInTriangles);

    Frames ofPhrases;
    if (best.frame == nullptr || !isLetter(*best.pegs.begin())) {
      ofPhrases = framesNear(best.frame == nullptr ? 0 : best.frame->left.first);
      Finding finer = choose(ofPhrases, &Learner::pegsInTriangles);
      const Finding announced = choose(ofPhrases, &Learner::pegsAnnounced);
      if (std::get<0>(announced.merit) > std::get<0>(finer.merit)) finer = announced;
      if (!std::ranges::includes(best.pegs, finer.pegs)) best = std::move(finer);
    }
    if (best.frame == nullptr) best = choose(ofWords, &Learner::pegsGoingToAndFro);
    if (best.frame == nullptr) return {.stacks = stacks_};
    return {.pegWords = wordsOf(best), .fixedLetters = fixedLettersOf(best), .stacks = stacks_};
  }

 private:
  /// Whether the token and the one before it are words that could be parts of one name.
  [[nodiscard]] bool continuesWords(int token) const {
    if (token <= 0 || token >= scan_.size() || scan_[token].isNumber() || scan_[token - 1].isNumber()) return false;
    const std::string_view gap = scan_.between(token - 1, token);
    return gap.empty() || gap == " " || gap == "_" || gap == "-";
  }

  [[nodiscard]] bool isCapital(int token) const {
    const char initial = scan_.text()[scan_[token].begin];
    return scan_[token].end - scan_[token].begin == 1 && isCapitalLetter(initial);
  }

  /// Whether the phrase is valid, given that it is valid without its last token.
  [[nodiscard]] bool isPhrase(Phrase phrase) const {
    if (phrase.last - phrase.first >= kLongestPhrase || scan_[phrase.first].isNumber()) return false;
    if (phrase.last == phrase.first) return true;
    return continuesWords(phrase.last) && !isCapital(phrase.last - 1) && !isCapital(phrase.last);
  }

  int nameOf(Phrase phrase) {
    if (phrase.first == phrase.last) return names_.intern(scan_.spelling(scan_[phrase.first].label));
    const std::size_t begin = scan_[phrase.first].begin;
    return names_.intern(folded(scan_.text().substr(begin, scan_[phrase.last].end - begin)));
  }

  /// Notes each name that follows `left` closely. Where names may be phrases, only the words around a pair tell where
  /// they end, so those belong to the frame.
  void pairUp(Phrase left, bool phrases, Frames& frames) {
    if (scan_[left.first].isNumber()) return;
    const auto border = [this](int joint, int word) { return continuesWords(joint) ? scan_[word].label : 0; };
    const int leftName = nameOf(left);
    std::vector<int> fixed{phrases ? border(left.first, left.first - 1) : INT_MAX};
    for (int first = left.last + 1; first < scan_.size() && first - left.last <= kMostWordsBetween + 1; ++first) {
      if (phrases && scan_.gapBefore(first).breaks) return;
      fixed.push_back(scan_[first].gap);
      for (int last = first; isPhrase({first, last}) && (phrases || last == first); ++last) {
        const int rightName = nameOf({first, last});
        if (rightName == leftName) continue;
        fixed.push_back(phrases ? border(last + 1, last + 1) : 0);
        Frame& frame =
            frames.try_emplace(fixed, Frame{.left = left, .right = {first, last}, .bordered = phrases}).first->second;
        fixed.pop_back();
        ++frame.counts[{leftName, rightName}];
        ++frame.total;
        frame.chained += std::exchange(frame.lastToken, last) >= left.first ? 1 : 0;
      }
      fixed.push_back(std::min(scan_[first].label, 0));
    }
  }

  /// Those of words and of phrases, over one stretch so that their counts compare.
  Frames framesNear(int token) {
    Frames frames;
    const int begin = std::max(0, token - kLongestPhrase);
    for (int first = begin; first < std::min(scan_.size(), begin + kPhraseSample); ++first) {
      pairUp({first, first}, false, frames);
      for (int last = first; isPhrase({first, last}); ++last) pairUp({first, last}, true, frames);
    }
    return frames;
  }

  [[nodiscard]] std::string_view fixedTextOf(const Frame& frame) const {
    return scan_.onOneLine(frame.left.last, frame.right.first) ? scan_.between(frame.left.last, frame.right.first) : "";
  }

  [[nodiscard]] bool hasArrow(const Frame& frame) const {
    return fixedTextOf(frame).contains('>') || fixedTextOf(frame).contains("→");
  }

  /// Whether the fixed text has a meaning, such as "to" or "->", rather than being blank.
  [[nodiscard]] bool isTelling(const Frame& frame) const {
    return hasArrow(frame) || !wordsIn(fixedTextOf(frame)).empty();
  }

  [[nodiscard]] Names pegsInTriangles(const Frame& frame) const { return frame.inTriangles(); }

  /// A linear graph has no triangles.
  [[nodiscard]] Names pegsGoingToAndFro(const Frame& frame) const {
    if (frame.bordered || !isTelling(frame)) return {};
    return frame.namesWhere([&frame](int from, int to) { return frame.counts.contains({to, from}); });
  }

  /// A faulty program may close no triangle, and then all there is to go by is an arrow or a word for "to".
  [[nodiscard]] Names pegsAnnounced(const Frame& frame) const {
    const Names all = frame.namesWhere([](int, int) { return true; });
    const std::string_view text = fixedTextOf(frame);
    const bool announces = hasArrow(frame) || hasCue(text, Cue::to) || hasCue(text, Cue::fromBehind);
    const bool close = frame.right.first - frame.left.last <= kLongestPhrase + 1;
    const auto isKnown = [this](int name) {
      return known_.empty() ||
             std::ranges::any_of(known_, [&](const std::string& word) { return names_[name].contains(word); });
    };
    return announces && close && std::ssize(all) <= stacks_ && std::ranges::all_of(all, isKnown) ? all : Names();
  }

  void findKnownNames() {
    int uses = 0;
    for (int token = 0; token < scan_.size(); ++token) {
      std::string word = scan_.spelling(scan_[token].label);
      const Series series = meaningOf(word).value_or(Meaning()).series;
      if (series != Series::side && series != Series::role && !isCapital(token)) continue;
      known_.insert(std::move(word));
      ++uses;
    }
    if (uses < 3) known_.clear();
  }

  [[nodiscard]] bool isLetter(int name) const {
    std::string_view text = names_[name];
    return isOneCharacter(text) && scriptOf(takeCharacter(text)) == Script::european;
  }

  /// Pegs are all letters or all words.
  [[nodiscard]] bool areAlike(const Names& names) const {
    const auto letters = std::ranges::count_if(names, [this](int name) { return isLetter(name); });
    return names.size() > 2 && (letters == 0 || letters == std::ssize(names));
  }

  [[nodiscard]] Finding choose(const Frames& frames, Names (Learner::*pegsOf)(const Frame&) const) const {
    constexpr std::size_t kMostPairs = 150;
    Finding best;
    for (const auto& [fixed, frame] : frames) {
      if (frame.total < 3 || frame.counts.size() < 2 || frame.counts.size() > kMostPairs) continue;
      Names pegs = (this->*pegsOf)(frame);
      const bool onlyPegs = std::ssize(pegs) <= stacks_ && frame.weight(pegs) * 5 > frame.total * 4;
      // Keys that come round in a fixed order, as "disk", "from" and "to" do, form a triangle too.
      const bool inFixedOrder = frame.counts.size() <= pegs.size();
      const bool sentences = frame.chained * 3 > frame.total && (!onlyPegs || inFixedOrder);
      if (sentences || !areAlike(pegs)) continue;
      int bytes = 0;
      for (const int name : pegs) bytes += static_cast<int>(names_[name].size());
      const std::tuple merit(frame.weight(pegs), std::ssize(pegs) <= stacks_, isTelling(frame), frame.bordered, -bytes);
      if (merit > best.merit) best = {.frame = &frame, .pegs = std::move(pegs), .merit = merit};
    }
    return best;
  }

  /// A word that stands in a peg's place is one too, even if it is misspelt: its line mustn't be passed over.
  [[nodiscard]] std::vector<std::string> wordsOf(const Finding& finding) const {
    Names names = finding.pegs;
    for (const auto& [pair, count] : finding.frame->counts) {
      const bool besidePeg = finding.pegs.contains(pair.first) || finding.pegs.contains(pair.second);
      if (count == 1 && besidePeg && isTelling(*finding.frame)) names.insert({pair.first, pair.second});
    }
    std::vector<std::string> words;
    words.reserve(names.size());
    for (const int name : names) words.push_back(folded(names_[name]));
    return words;
  }

  /// The small letters between the pegs, as in the Spanish "de A a C", unless the pegs are small letters too.
  [[nodiscard]] std::vector<std::string> fixedLettersOf(const Finding& finding) const {
    const auto isSmall = [this](int name) {
      return name != NameTable::kAbsent && isLetter(name) && folded(names_[name]) == names_[name];
    };
    std::vector<std::string> letters;
    if (std::ranges::any_of(finding.pegs, isSmall)) return letters;
    for (int token = finding.frame->left.last + 1; token < finding.frame->right.first; ++token) {
      std::string word = scan_.spelling(scan_[token].label);
      if (isSmall(names_.find(word))) letters.push_back(std::move(word));
    }
    return letters;
  }

  Scan scan_;
  int stacks_;
  NameTable names_;
  /// Words of the text that would be taken for pegs anyway; none if there are too few to make a list.
  std::set<std::string> known_;
};

}  // namespace

ScanOptions learnVocabulary(std::string_view sample, int stacks) { return Learner(sample, stacks).learn(); }

}  // namespace stackyard::transcript
