#pragma once

#include <cstddef>
#include <string_view>

#include "core/characters.hpp"

/// The English of a message, as the source spells it and as gettext's tools find it. See docs/languages.md.
namespace stackyard {

/// A message without its arguments, for tables of constants.
struct Phrase {
  const char* english = "";
  /// The English for any count but one; null unless the message has a `{count}`.
  const char* plural = nullptr;
  /// Tells apart messages that are alike in English.
  const char* context = nullptr;

  [[nodiscard]] constexpr bool empty() const { return *english == '\0'; }
};

consteval Phrase phrase(const char* english) { return {.english = english}; }
consteval Phrase phrasec(const char* context, const char* english) { return {.english = english, .context = context}; }
consteval Phrase phrasen(const char* english, const char* plural) { return {.english = english, .plural = plural}; }

/// The first placeholder, a name of letters with its braces; empty if there is none. Other braces are plain text.
constexpr std::string_view firstPlaceholder(std::string_view message) {
  for (std::size_t open = message.find('{'); open != std::string_view::npos; open = message.find('{', open + 1)) {
    std::size_t close = open + 1;
    while (close < message.size() && (isSmallLetter(message[close]) || isCapitalLetter(message[close]))) ++close;
    if (close < message.size() && close > open + 1 && message[close] == '}') {
      return message.substr(open, close + 1 - open);
    }
  }
  return {};
}

inline constexpr std::string_view kCountPlaceholder = "{count}";

/// How many different placeholders the message has before the first `placeholder`, or in all if it has no such one.
/// That is the number of its argument. In a plural message, `{count}` stands apart.
constexpr std::size_t argumentNumber(std::string_view message, std::string_view placeholder, bool plural) {
  std::size_t number = 0;
  for (std::string_view rest = message;;) {
    const std::string_view next = firstPlaceholder(rest);
    if (next.empty() || next == placeholder) return number;
    const auto offset = static_cast<std::size_t>(next.data() - message.data());
    if (message.find(next) == offset && (!plural || next != kCountPlaceholder)) ++number;
    rest = message.substr(offset + next.size());
  }
}

/// Never defined: naming it is the compiler's error.
void placeholdersAndArgumentsDiffer();

/// A string literal that the compiler has found to have this many arguments.
template <std::size_t kArguments, bool kPlural = false>
struct English {
  consteval English(const char* literal) : text(literal) {  // NOLINT(google-explicit-constructor): it wraps literals.
    if (argumentNumber(literal, {}, kPlural) != kArguments) placeholdersAndArgumentsDiffer();
  }
  const char* text;
};

}  // namespace stackyard
