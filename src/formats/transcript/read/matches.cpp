#include "formats/transcript/read/matches.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

/// Each function that takes a place in the text gives the place where the wording's match ends, or 0.
class Matcher {
 public:
  Matcher(std::string_view text, const Pattern& pattern) : text_(text), pattern_(pattern) {}

  Matches find() {
    for (std::size_t place = 0; place < text_.size();) {
      const std::optional<Match> plain = next(place, text_.size(), true);
      while (const auto named = next(place, plain ? plain->begin : text_.size(), false)) place = add(*named);
      place = plain ? add(*plain) : text_.size();
    }
    return std::move(matches_);
  }

 private:
  [[nodiscard]] char at(std::size_t place) const { return place < text_.size() ? text_[place] : '\n'; }
  [[nodiscard]] Character characterAt(std::size_t place) const {
    return firstCharacter(text_.substr(std::min(place, text_.size())));
  }

  /// Whether the place is within a number, or within a word other than where "fromPeg" changes case.
  [[nodiscard]] bool cutsRun(std::size_t place) const {
    const char before = at(place - 1);
    const char next = at(place);
    if (isSmallLetter(next)) return isSmallLetter(before) || isCapitalLetter(before);
    if (isDigit(next)) return isDigit(before);
    return isCapitalLetter(next) ? isCapitalLetter(before) : continuesCharacter(next);
  }

  [[nodiscard]] std::size_t afterBlanks(std::size_t place) const {
    while (isBlank(at(place))) ++place;
    return place;
  }

  /// The first match within the bounds. `plain` admits only numbers and lone letters as pegs.
  std::optional<Match> next(std::size_t place, std::size_t limit, bool plain) {
    constexpr int kMostTries = 200;
    plain_ = plain;
    for (bool beginsLine = at(place - 1) == '\n'; place < limit; ++place) {
      const char byte = text_[place];
      beginsLine = beginsLine || byte == '\n';
      if (cutsRun(place) || byte == '\n' || isBlank(byte)) continue;
      for (const Wording& wording : pattern_) {
        const Wording::Part& opening = wording.parts.front();
        const bool differs = !opening.isField() && !isWide(byte) && (opening.literal.front() | ' ') != (byte | ' ');
        if (differs || (wording.beginsLine && !beginsLine)) continue;
        wording_ = &wording;
        triesLeft_ = kMostTries;
        if (const std::size_t end = matchFrom(0, place); end != 0 && end <= limit) return matchOf(place, end);
      }
      beginsLine = false;
    }
    return std::nullopt;
  }

  Match matchOf(std::size_t begin, std::size_t end) {
    Match match{static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end), UINT32_MAX};
    match.wording = static_cast<std::uint8_t>(wording_ - pattern_.data());
    match.bare = true;
    for (const Wording::Part& part : wording_->parts) {
      const std::string_view label = fields_[std::to_underlying(part.role)];
      if (match.bare) match.bare = firstCharacter(part.literal).script == Script::none && arrowOf(part.literal) == 0;
      if (part.role == Role::step) {
        match.step = valueOf(label);
      } else if (part.role == Role::item) {
        match.item = matches_.labels.intern(label);
      } else if (part.role != Role::other) {
        const bool leaves = part.role == Role::from || part.role == Role::under;
        (leaves ? match.from : match.to) = matches_.labels.intern(label);
        if (!leaves) match.goes = part.role;
        match.pegsAt = std::min(match.pegsAt, static_cast<std::uint32_t>(label.data() - text_.data()));
      }
    }
    return match;
  }

  std::size_t add(Match match) {
    constexpr std::size_t kSample = 1U << 18U;
    std::vector<Match>& all = matches_.all;
    const Match last = all.empty() ? Match{.line = 1} : all.back();
    match.line = last.line + static_cast<int>(std::count(&text_[last.begin], &text_[match.begin], '\n'));
    // Growing by doubling would take the longest list past the page's memory.
    const std::uint64_t expected = all.size() == kSample ? std::uint64_t{kSample} * text_.size() / match.end : 0;
    all.reserve(static_cast<std::size_t>(std::min<std::uint64_t>(expected + expected / 20, kMostTokens / 2 + 1)));
    all.push_back(match);
    requireWithinLimit(2 * all.size());
    return match.end;
  }

  std::size_t matchFrom(std::size_t index, std::size_t place) {
    for (; index < wording_->parts.size(); ++index) {
      const Wording::Part& part = wording_->parts[index];
      if (!part.before.empty() && cutsRun(place)) return 0;
      if (part.isField()) return matchField(index, touchesField(index - 1) ? place : afterBlanks(place));
      place = afterBlanks(place);
      const std::string_view found = text_.substr(place, part.literal.size());
      if (!isSameWord(found, part.literal)) return 0;
      place += found.size();
    }
    return cutsRun(place) || (wording_->endsLine && at(afterBlanks(place)) != '\n') ? 0 : place;
  }

  /// Whether this part and the next are fields with nothing between them.
  [[nodiscard]] bool touchesField(std::size_t index) const {
    const std::vector<Wording::Part>& parts = wording_->parts;
    return index < parts.size() - 1 && parts[index].isField() && parts[index + 1].isField() &&
           parts[index + 1].before.empty();
  }

  /// The field is the text from `begin` to `end`, and the rest of the wording follows its `ending`.
  std::size_t tryField(std::size_t index, std::size_t begin, std::size_t end, std::size_t ending = 0) {
    fields_[std::to_underlying(wording_->parts[index].role)] = text_.substr(begin, end - begin);
    return --triesLeft_ < 0 ? 0 : matchFrom(index + 1, end + ending);
  }

  std::size_t matchField(std::size_t index, std::size_t begin) {
    const Role role = wording_->parts[index].role;
    const bool isPeg = role == Role::from || role == Role::to;
    const bool touches = touchesField(index) || touchesField(index - 1);
    if (role == Role::direction) return matchDirection(index, begin);
    if (!isDigit(at(begin)) && (!isPeg || at(begin) != '-' || !isDigit(at(begin + 1))))
      return role == Role::step ? 0 : matchName(index, begin, touches || (plain_ && isPeg));
    std::size_t end = begin + 1;
    if (const auto found = touches ? tryField(index, begin, end) : 0; found != 0 || (touches && isPeg)) return found;
    while (isDigit(at(end))) ++end;
    const std::size_t ending = numberEndingAt(text_.substr(end), true);
    const std::size_t found = ending == 0 ? 0 : tryField(index, begin, end, ending);
    return found != 0 ? found : tryField(index, begin, end);
  }

  std::size_t matchDirection(std::size_t index, std::size_t begin) {
    constexpr std::size_t kLongest = 20;
    const Character first = characterAt(begin);
    const auto runsOn = [&](std::size_t end) {
      if (first.script != Script::none) return characterAt(end).script == first.script;
      return at(end) == '>' || (at(begin) == '<' && at(end) == '-');
    };
    std::size_t end = begin + first.size;
    while (end - begin < kLongest && runsOn(end)) end += characterAt(end).size;
    return directionOf(text_.substr(begin, end - begin)) == 0 ? 0 : tryField(index, begin, end);
  }

  /// The shortest name after which the rest matches, or only a `lone` letter.
  std::size_t matchName(std::size_t index, std::size_t begin, bool lone) {
    constexpr int kMostWords = 4;
    constexpr std::size_t kLongest = 48;
    const auto [script, size] = characterAt(begin);
    if (script == Script::none || (lone && plain_ && script != Script::european)) return 0;
    const bool isLast = index + 1 == wording_->parts.size();
    const bool glued = (!isLast && wording_->parts[index + 1].before.empty()) || touchesField(index - 1);
    const bool bounded = !plain_ && (index > 0 || wording_->beginsLine) && (!isLast || wording_->endsLine);
    int words = 1;
    for (std::size_t end = begin + size; end - begin < kLongest && triesLeft_ > 0; end += characterAt(end).size) {
      const bool joined = isDigit(at(end)) || (at(end) == '_' && isWordByte(at(end + 1)));
      const bool runsOn = characterAt(end).script == script || (script == Script::european && joined);
      if (const auto found = !runsOn || glued ? tryField(index, begin, end) : 0; found != 0 || lone) return found;
      if (runsOn) continue;
      const bool nextWord = at(end) == ' ' && (isWordByte(at(end + 1)) || isDigit(at(end + 1)));
      if (!bounded || !nextWord || ++words > kMostWords) break;
      ++end;
    }
    return 0;
  }

  std::string_view text_;
  const Pattern& pattern_;
  Matches matches_;
  const Wording* wording_ = nullptr;
  bool plain_ = true;
  /// Bounds the backtracking.
  int triesLeft_ = 0;
  std::array<std::string_view, kRoleCount> fields_;
};

}  // namespace

Matches findMatches(std::string_view text, const Pattern& pattern) {
  return pattern.empty() ? Matches() : Matcher(text, pattern).find();
}

}  // namespace stackyard::transcript
