#include "formats/transcript/clutter.hpp"

#include <algorithm>
#include <map>
#include <string_view>

#include "core/characters.hpp"

namespace stackyard::transcript {
namespace {

constexpr std::size_t kClutterSampleBytes = 4000;

void blankOut(std::string& text, std::string_view part, char filler) {
  std::fill_n(text.begin() + (part.data() - text.data()), part.size(), filler);
}

/// Calls `visit` with what stands in each pair of brackets just before a colon or a question mark.
template <class Visitor>
void forEachChoice(std::string_view text, const Visitor& visit) {
  constexpr std::size_t kLongest = 30;
  for (std::size_t open = text.find_first_of("(["); open != kNotFound; open = text.find_first_of("([", open + 1)) {
    const std::string_view rest = text.substr(open + 1, kLongest);
    const std::size_t close = rest.find_first_of("()[]\n");
    if (close == kNotFound || (rest[close] != ')' && rest[close] != ']')) continue;
    const std::size_t next = rest.find_first_not_of(' ', close + 1);
    if (next != kNotFound && (rest[next] == ':' || rest[next] == '?')) visit(rest.substr(0, close));
  }
}

/// Moves and counters in brackets vary, whereas a program has a prompt or two and repeats them.
void blankOutChoices(std::string& text) {
  std::map<std::string, int, std::less<>> uses;
  forEachChoice(firstOf(text, kClutterSampleBytes),
                [&uses](std::string_view choices) { ++uses[std::string(choices)]; });
  const auto repeats = [](const auto& entry) { return entry.second > 2; };
  if (uses.empty() || uses.size() > 2 || !std::ranges::all_of(uses, repeats)) return;
  forEachChoice(text, [&](std::string_view choices) {
    if (uses.contains(choices)) blankOut(text, choices, '_');
  });
}

/// Calls `visit` for each number, with its ending if that is like ".00" or ".0e+00", and otherwise with nothing.
template <class Visitor>
void forEachZeroFraction(std::string_view text, const Visitor& visit) {
  for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) != kNotFound;) {
    const std::string_view number = text.substr(at, text.find_first_not_of("0123456789.e+", at) - at);
    const std::string_view ending = number.substr(std::min(number.find(".0"), number.size()));
    const bool zero =
        !number.substr(0, number.size() - ending.size()).contains('.') && ending.find_first_not_of(".0e+") == kNotFound;
    visit(zero ? ending : std::string_view());
    at += number.size();
  }
}

/// Only where most numbers end so, for "1.0 2" may be a counter and two pegs.
void blankOutZeroFractions(std::string& text) {
  int majority = 0;
  forEachZeroFraction(firstOf(text, kClutterSampleBytes),
                      [&](std::string_view zeros) { majority += zeros.empty() ? -1 : 1; });
  if (majority < 2) return;
  forEachZeroFraction(text, [&text](std::string_view zeros) {
    if (!zeros.empty()) blankOut(text, zeros, ' ');
  });
}

void blankOutAddresses(std::string& text) {
  constexpr std::size_t kShortest = 6;
  for (std::size_t at = text.find('@'); at != kNotFound; at = text.find('@', at + 1)) {
    const std::string_view rest = std::string_view(text).substr(at + 1);
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789abcdef"));
    if (digits.size() >= kShortest) blankOut(text, digits, '_');
  }
}

}  // namespace

void blankOutClutter(std::string& text) {
  blankOutChoices(text);
  blankOutZeroFractions(text);
  blankOutAddresses(text);
}

}  // namespace stackyard::transcript
