#include "formats/transcript/read/matches.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "formats/decode.hpp"
#include "formats/transcript/text/token_limit.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

/// Tries one wording at one place.
class Matcher {
 public:
  explicit Matcher(std::string_view text) : text_(text) {}

  /// `plain` admits only numbers and lone letters as pegs. Returns where the match ends, or 0.
  std::size_t match(const Wording& wording, std::size_t begin, bool plain) {
    constexpr int kMostTries = 200;
    wording_ = &wording;
    plain_ = plain;
    triesLeft_ = kMostTries;
    fields_ = {};
    return matchFrom(0, begin);
  }

  [[nodiscard]] std::string_view field(Role role) const { return fields_[std::to_underlying(role)]; }

  [[nodiscard]] char at(std::size_t place) const { return place < text_.size() ? text_[place] : '\n'; }

  /// Whether the place is within a number, or within a word other than where "fromPeg" changes case.
  [[nodiscard]] bool cutsRun(std::size_t place) const {
    const char before = at(place - 1);
    const char next = at(place);
    if (continuesCharacter(next)) return true;
    if (isDigit(next)) return isDigit(before);
    if (isSmallLetter(next)) return isSmallLetter(before) || isCapitalLetter(before);
    return isCapitalLetter(next) && isCapitalLetter(before);
  }

  [[nodiscard]] std::size_t afterBlanks(std::size_t place) const {
    while (isBlank(at(place))) ++place;
    return place;
  }

 private:
  /// The script of the character at the place, and where that ends.
  [[nodiscard]] std::pair<Script, std::size_t> characterAt(std::size_t place) const {
    if (static_cast<unsigned char>(at(place)) < 0x80)
      return {isWordByte(at(place)) ? Script::european : Script::none, place + 1};
    std::string_view rest = text_.substr(place);
    const Script script = scriptOf(takeCharacter(rest));
    return {script, text_.size() - rest.size()};
  }

  [[nodiscard]] std::size_t afterLiteral(std::string_view literal, std::size_t place) const {
    std::size_t same = 0;
    while (same < literal.size() && place + same < text_.size() && text_[place + same] == literal[same]) ++same;
    if (same == literal.size()) return place + same;
    if (!isWordByte(literal[same]) || !isWordByte(at(place + same))) return 0;
    if (static_cast<unsigned char>(literal[same]) < 0x80 && (literal[same] ^ text_[place + same]) != ' ') return 0;
    std::string_view rest = text_.substr(place);
    while (!literal.empty()) {
      if (rest.empty() || lowered(takeCharacter(literal)) != lowered(takeCharacter(rest))) return 0;
    }
    return text_.size() - rest.size();
  }

  std::size_t matchFrom(std::size_t index, std::size_t place) {
    const std::vector<Wording::Part>& parts = wording_->parts;
    for (; index < parts.size(); ++index) {
      const Wording::Part& part = parts[index];
      if (!part.before.empty() && cutsRun(place)) return 0;
      if (!part.isField() || !touchesField(index - 1)) place = afterBlanks(place);
      if (part.isField()) return matchField(index, place);
      place = afterLiteral(part.literal, place);
      if (place == 0) return 0;
    }
    return cutsRun(place) || (wording_->endsLine && at(afterBlanks(place)) != '\n') ? 0 : place;
  }

  /// Whether this part and the next are fields with nothing between them.
  [[nodiscard]] bool touchesField(std::size_t index) const {
    const std::vector<Wording::Part>& parts = wording_->parts;
    return index < parts.size() - 1 && parts[index].isField() && parts[index + 1].isField() &&
           parts[index + 1].before.empty();
  }

  /// The field is the text from `begin` to `end`, and the rest of the wording follows from `next`.
  std::size_t tryField(std::size_t index, std::size_t begin, std::size_t end, std::size_t next) {
    fields_[std::to_underlying(wording_->parts[index].role)] = text_.substr(begin, end - begin);
    return --triesLeft_ < 0 ? 0 : matchFrom(index + 1, next);
  }

  std::size_t matchField(std::size_t index, std::size_t begin) {
    const Role role = wording_->parts[index].role;
    if (role == Role::direction) return matchDirection(index, begin);
    const bool negative = at(begin) == '-' && isDigit(at(begin + 1)) && (role == Role::from || role == Role::to);
    if (isDigit(at(begin)) || negative) return matchNumber(index, begin);
    return role == Role::step ? 0 : matchName(index, begin);
  }

  std::size_t matchDirection(std::size_t index, std::size_t begin) {
    constexpr std::size_t kLongest = 20;
    auto [script, end] = characterAt(begin);
    while (end - begin < kLongest && (script == Script::none ? at(end) == '>' || (at(begin) == '<' && at(end) == '-')
                                                             : characterAt(end).first == script)) {
      end = characterAt(end).second;
    }
    return at(begin) == '\n' || directionOf(text_.substr(begin, end - begin)) == 0 ? 0
                                                                                   : tryField(index, begin, end, end);
  }

  std::size_t matchNumber(std::size_t index, std::size_t begin) {
    std::size_t end = begin + 1;
    if (touchesField(index) || touchesField(index - 1)) {
      const Role role = wording_->parts[index].role;
      if (const std::size_t found = tryField(index, begin, end, end);
          found != 0 || role == Role::from || role == Role::to)
        return found;
    }
    while (isDigit(at(end))) ++end;
    const std::size_t ending = numberEndingAt(text_.substr(end), true);
    const std::size_t found = ending == 0 ? 0 : tryField(index, begin, end, end + ending);
    return found != 0 ? found : tryField(index, begin, end, end);
  }

  /// The shortest name after which the rest matches.
  std::size_t matchName(std::size_t index, std::size_t begin) {
    constexpr int kMostWords = 4;
    constexpr std::size_t kLongest = 48;
    const std::vector<Wording::Part>& parts = wording_->parts;
    const bool isLast = index + 1 == parts.size();
    const bool glued = (!isLast && parts[index + 1].before.empty()) || touchesField(index - 1);
    const bool lone = touchesField(index) || touchesField(index - 1) ||
                      (plain_ && (parts[index].role == Role::from || parts[index].role == Role::to));
    const bool bounded = !plain_ && (index > 0 || wording_->beginsLine) && (!isLast || wording_->endsLine);
    auto [script, end] = characterAt(begin);
    if (script == Script::none || (lone && plain_ && script != Script::european)) return 0;
    for (int words = 1; end - begin < kLongest && triesLeft_ > 0;) {
      const auto [next, after] = characterAt(end);
      const bool runsOn = next == script || (script == Script::european &&
                                             (isDigit(at(end)) || (at(end) == '_' && isWordByte(at(after)))));
      if (const std::size_t found = !runsOn || glued ? tryField(index, begin, end, end) : 0; found != 0 || lone)
        return found;
      const bool nextWord =
          bounded && at(end) == ' ' && (isWordByte(at(after)) || isDigit(at(after))) && ++words <= kMostWords;
      if (!runsOn && !nextWord) break;
      end = runsOn ? after : characterAt(after).second;
    }
    return 0;
  }

  std::string_view text_;
  const Wording* wording_ = nullptr;
  bool plain_ = true;
  /// Bounds the backtracking.
  int triesLeft_ = 0;
  std::array<std::string_view, kRoleCount> fields_;
};

class Finder {
 public:
  Finder(std::string_view text, const Pattern& pattern) : text_(text), pattern_(pattern), matcher_(text) {}

  Matches find() {
    for (std::size_t place = 0; place < text_.size();) {
      const std::optional<Match> plain = next(place, text_.size(), true);
      const std::size_t limit = plain ? plain->begin : text_.size();
      while (const std::optional<Match> named = next(place, limit, false)) place = add(*named);
      if (!plain) break;
      place = add(*plain);
    }
    return std::move(matches_);
  }

 private:
  /// The first match within the bounds.
  std::optional<Match> next(std::size_t place, std::size_t limit, bool plain) {
    bool beginsLine = matcher_.at(place - 1) == '\n';
    for (; place < limit; ++place) {
      const char byte = text_[place];
      beginsLine = beginsLine || byte == '\n';
      if (byte == '\n' || isBlank(byte) || matcher_.cutsRun(place)) continue;
      for (const Wording& wording : pattern_) {
        const std::string& opening = wording.parts.front().literal;
        const bool differs =
            !opening.empty() && static_cast<unsigned char>(byte) < 0x80 && (opening.front() | ' ') != (byte | ' ');
        if (differs || (wording.beginsLine && !beginsLine)) continue;
        const std::size_t end = matcher_.match(wording, place, plain);
        if (end != 0 && end <= limit) return matchOf(wording, place, end);
      }
      beginsLine = false;
    }
    return std::nullopt;
  }

  Match matchOf(const Wording& wording, std::size_t begin, std::size_t end) {
    Match match{.begin = static_cast<std::uint32_t>(begin),
                .end = static_cast<std::uint32_t>(end),
                .pegsAt = static_cast<std::uint32_t>(end),
                .wording = static_cast<std::uint8_t>(&wording - pattern_.data())};
    for (const Role role : {Role::from, Role::under, Role::to, Role::onto, Role::direction}) {
      const std::string_view label = matcher_.field(role);
      if (label.empty()) continue;
      (role == Role::from || role == Role::under ? match.from : match.to) = matches_.labels.intern(label);
      match.pegsAt = std::min(match.pegsAt, static_cast<std::uint32_t>(label.data() - text_.data()));
    }
    if (const std::string_view item = matcher_.field(Role::item); !item.empty())
      match.item = matches_.labels.intern(item);
    if (const std::string_view step = matcher_.field(Role::step); !step.empty()) match.step = valueOf(step);
    return match;
  }

  static constexpr std::size_t kSample = 1U << 18U;

  /// Growing by doubling would take the longest list past the page's memory.
  void reserveForRest(std::size_t bytesRead) {
    const double scale = 1.05 * static_cast<double>(text_.size()) / static_cast<double>(bytesRead);
    matches_.all.reserve(std::min(static_cast<std::size_t>(scale * kSample), kMostTokens / 2 + 1));
  }

  std::size_t add(Match match) {
    const Match last = matches_.all.empty() ? Match{.line = 1} : matches_.all.back();
    match.line =
        last.line + static_cast<int>(std::count(text_.begin() + last.begin, text_.begin() + match.begin, '\n'));
    if (matches_.all.size() == kSample) reserveForRest(match.end);
    matches_.all.push_back(match);
    requireWithinLimit(2 * matches_.all.size());
    return match.end;
  }

  std::string_view text_;
  const Pattern& pattern_;
  Matcher matcher_;
  Matches matches_;
};

}  // namespace

Matches findMatches(std::string_view text, const Pattern& pattern) {
  return pattern.empty() ? Matches() : Finder(text, pattern).find();
}

}  // namespace stackyard::transcript
