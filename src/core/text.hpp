#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/phrase.hpp"
#include "core/strings.hpp"

namespace stackyard {

class Count;

/// Words for a person, kept as a message and its arguments until a `Catalogue` renders them in some language.
class Text {
 public:
  enum class Kind : std::uint8_t {
    verbatim,     ///< `source` is the same in every language
    number,       ///< `source` is digits, perhaps with a sign and a point
    message,      ///< `source` is gettext's key: [context, EOT,] English [, NUL, plural]; a count is the last argument
    series,       ///< the message `source` joins the first two arguments, then that and the third, and so on
    capitalized,  ///< the one argument, with a capital first
  };

  Text() noexcept;
  Text(const Phrase& phrase);  // NOLINT(google-explicit-constructor): a phrase without arguments is a text.
  Text(Kind kind, std::string source, std::vector<Text> arguments = {});
  // Out of line, since thousands of inlined copies would weigh on the page.
  Text(const Text& other);
  Text(Text&& other) noexcept;
  Text& operator=(const Text& other);
  Text& operator=(Text&& other) noexcept;
  ~Text();

  [[nodiscard]] bool empty() const { return source_.empty() && arguments_.empty(); }
  /// For tests, and for what must not depend on the language. Whatever a person reads goes through their catalogue.
  [[nodiscard]] std::string english() const;
  /// With each use of one message, at any depth, made a use of another that takes the same arguments.
  [[nodiscard]] Text replacing(const Phrase& from, const Phrase& to) const;

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] const std::string& source() const { return source_; }
  [[nodiscard]] std::span<const Text> arguments() const;

  bool operator==(const Text& other) const;

 private:
  Kind kind_ = Kind::verbatim;
  std::string source_;
  std::vector<Text> arguments_;
};

using Texts = std::vector<Text>;

/// What a message can take, for the length of a call. A string is shown as it is, and an integer as bare digits.
class Argument {
 public:
  // NOLINTBEGIN(google-explicit-constructor): converting is this class's whole job.
  Argument(const Text& text) : object_(&text), toText_(fromText) {}
  Argument(const Phrase& phrase) : object_(&phrase), toText_(fromPhrase) {}
  Argument(const Count& count) : object_(&count), toText_(fromCount) {}
  Argument(const std::string& string) : object_(&string), toText_(fromPart<std::string>) {}
  Argument(const std::string_view& string) : object_(&string), toText_(fromPart<std::string_view>) {}
  template <std::integral Integer>
  Argument(const Integer& number) : object_(&number), toText_(fromPart<Integer>) {}
  /// A literal would put English into every language. Make it a message, or else say `verbatim`.
  Argument(const char* literal) = delete;
  // NOLINTEND(google-explicit-constructor)

  [[nodiscard]] Text text() const { return toText_(object_); }

 private:
  static Text fromText(const void* text);
  static Text fromPhrase(const void* phrase);
  static Text fromCount(const void* count);
  template <class Part>
  static Text fromPart(const void* part) {
    return {Text::Kind::verbatim, concat(*static_cast<const Part*>(part))};
  }

  const void* object_;
  Text (*toText_)(const void* object);
};

/// What the functions below come to.
Text message(const char* english, std::initializer_list<Argument> arguments);
Text message(const Phrase& phrase, std::initializer_list<Argument> arguments);
Text message(const Phrase& phrase, const Count& count, std::initializer_list<Argument> arguments);

/// A whole message. The arguments fill its placeholders in the order in which the English first names them:
/// `tr("Disc {disc} isn't on peg {peg}.", disc, peg)`.
template <class... Arguments>
Text tr(English<sizeof...(Arguments)> english, const Arguments&... arguments) {
  return message(english.text, {Argument(arguments)...});
}

/// The same with a context, for English that may need two translations: `trc("mode", "Play")`.
template <class... Arguments>
Text trc(const char* context, English<sizeof...(Arguments)> english, const Arguments&... arguments) {
  return message({.english = english.text, .context = context}, {Argument(arguments)...});
}

/// A message whose form follows its `{count}`: `trn("{count} disc on {peg}", "{count} discs on {peg}", discs, peg)`.
template <class... Arguments>
Text trn(const char* english, English<sizeof...(Arguments), true> plural, const Count& count,
         const Arguments&... arguments) {
  return message({.english = english, .plural = plural.text}, count, {Argument(arguments)...});
}

/// A name, a number on an item, notation or a user's own words.
Text verbatim(const StringPart& string);
/// A user's text in the language's quotation marks: cut short if long, with control characters made harmless.
Text inQuotes(std::string_view string);

/// "1,048,575", or as the language groups digits; past 24 of them, "1.07 × 10^301".
Text readable(const Count& count);
/// At most `places` decimals, without trailing zeros.
Text readable(double number, int places);

/// Starts with a capital, whichever word the language puts first.
Text capitalized(Text text);
/// With a capital and a full stop.
Text asSentence(Text clause);

/// `pair` is a message with two arguments, such as "{first}; {second}". Empty parts are left out.
Text series(const Phrase& pair, Texts parts);
/// "One sentence. Another."
Text sentences(Texts parts);
/// "a, b, c"
Text withCommas(Texts parts);
/// "a; b; c"
Text withSemicolons(Texts parts);
/// "a, b and c"
Text allOf(Texts parts);
/// "a, b or c"
Text anyOf(Texts parts);
Texts eachVerbatim(std::span<const std::string> strings);

}  // namespace stackyard
