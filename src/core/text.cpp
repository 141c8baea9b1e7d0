#include "core/text.hpp"

#include <utility>

#include "core/catalogue.hpp"
#include "core/count.hpp"

namespace stackyard {
namespace {

std::string keyOf(const Phrase& phrase) {
  std::string key = phrase.context == nullptr ? phrase.english : concat(phrase.context, kAfterContext, phrase.english);
  if (phrase.plural != nullptr) (key += kBetweenForms) += phrase.plural;
  return key;
}

Texts textsOf(std::initializer_list<Argument> arguments) {
  Texts texts;
  texts.reserve(arguments.size());
  for (const Argument& argument : arguments) texts.push_back(argument.text());
  return texts;
}

Text withLast(const Phrase& pair, Texts parts) {
  std::erase(parts, Text());
  if (parts.size() < 2) return withCommas(std::move(parts));
  const Text last = std::move(parts.back());
  parts.pop_back();
  return message(pair, {withCommas(std::move(parts)), last});
}

}  // namespace

Text::Text() noexcept = default;
Text::Text(const Phrase& phrase) : kind_(phrase.empty() ? Kind::verbatim : Kind::message), source_(keyOf(phrase)) {}
Text::Text(Kind kind, std::string source, std::vector<Text> arguments)
    : kind_(kind), source_(std::move(source)), arguments_(std::move(arguments)) {}
Text::Text(const Text& other) = default;
Text::Text(Text&& other) noexcept = default;
Text& Text::operator=(const Text& other) = default;
Text& Text::operator=(Text&& other) noexcept = default;
Text::~Text() = default;

bool Text::operator==(const Text& other) const {
  return kind_ == other.kind_ && source_ == other.source_ && arguments_ == other.arguments_;
}

std::span<const Text> Text::arguments() const { return arguments_; }

std::string Text::english() const { return Catalogue::english().render(*this); }

Text Text::replacing(const Phrase& from, const Phrase& to) const {
  Text result(kind_, kind_ == Kind::message && source_ == keyOf(from) ? keyOf(to) : source_);
  for (const Text& argument : arguments_) result.arguments_.push_back(argument.replacing(from, to));
  return result;
}

Text Argument::fromText(const void* text) { return *static_cast<const Text*>(text); }
Text Argument::fromPhrase(const void* phrase) { return *static_cast<const Phrase*>(phrase); }
Text Argument::fromCount(const void* count) { return verbatim(*static_cast<const Count*>(count)); }

Text message(const char* english, std::initializer_list<Argument> arguments) {
  return {Text::Kind::message, english, textsOf(arguments)};
}

Text message(const Phrase& phrase, std::initializer_list<Argument> arguments) {
  return {Text::Kind::message, keyOf(phrase), textsOf(arguments)};
}

Text message(const Phrase& phrase, const Count& count, std::initializer_list<Argument> arguments) {
  Texts texts = textsOf(arguments);
  texts.push_back(readable(count));
  return {Text::Kind::message, keyOf(phrase), std::move(texts)};
}

Text verbatim(const StringPart& string) { return {Text::Kind::verbatim, std::string(string.text())}; }

Text inQuotes(std::string_view string) { return trc("quotation", "\"{text}\"", abridged(string)); }

Text readable(const Count& count) { return {Text::Kind::number, count.toString()}; }
Text readable(double number, int places) { return {Text::Kind::number, decimal(number, places)}; }

Text capitalized(Text text) { return text.empty() ? Text() : Text(Text::Kind::capitalized, {}, {std::move(text)}); }

Text asSentence(Text clause) {
  return clause.empty() ? Text() : trc("full stop", "{sentence}.", capitalized(std::move(clause)));
}

Text series(const Phrase& pair, Texts parts) {
  std::erase(parts, Text());
  if (parts.size() < 2) return parts.empty() ? Text() : std::move(parts.front());
  return {Text::Kind::series, keyOf(pair), std::move(parts)};
}

Text sentences(Texts parts) { return series(phrasec("two sentences", "{first} {second}"), std::move(parts)); }
Text withCommas(Texts parts) { return series(phrasec("list", "{first}, {second}"), std::move(parts)); }
Text withSemicolons(Texts parts) { return series(phrasec("clauses", "{first}; {second}"), std::move(parts)); }
Text allOf(Texts parts) { return withLast(phrasec("list", "{others} and {last}"), std::move(parts)); }
Text anyOf(Texts parts) { return withLast(phrasec("list", "{others} or {last}"), std::move(parts)); }

Texts eachVerbatim(std::span<const std::string> strings) {
  Texts texts;
  for (const std::string& string : strings) texts.push_back(verbatim(string));
  return texts;
}

}  // namespace stackyard
