#include "formats/pile/dot_tokens.hpp"

#include <algorithm>
#include <array>

#include "core/characters.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"

namespace stackyard::pile {
namespace {

/// What follows the blanks and comments at the head of the text.
std::string_view pastComments(std::string_view text) {
  while (true) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    const bool block = text.starts_with("/*");
    if (!block && !text.starts_with("//") && !text.starts_with('#')) return text;
    const std::string_view closer = block ? "*/" : "\n";
    const std::size_t end = text.find(closer, block ? 2 : 1);
    text.remove_prefix(end == kNotFound ? text.size() : end + closer.size());
  }
}

bool isArrow(std::string_view text) { return text.starts_with("->") || text.starts_with("--"); }

/// More lenient than Graphviz, which would split `pier-1` or `2nd` in two.
std::size_t wordLength(std::string_view text) {
  std::size_t length = 0;
  for (; length < text.size() && !isArrow(text.substr(length)); ++length) {
    if (std::string_view(" \t\n{}[]<>;,:=+\"/#").contains(text[length])) break;
  }
  return length;
}

}  // namespace

bool DotTokens::opensGraph(std::string_view text) {
  text = pastComments(text);
  const std::size_t length = wordLength(text);
  return contains(std::array{"strict", "digraph", "graph"}, lowercase(text.substr(0, length))) &&
         !text.substr(length).starts_with(',') && !text.substr(length).starts_with(';') && text.contains('{');
}

bool DotTokens::at(std::string_view token) const {
  return kind_ != Kind::quoted && text_.size() == token.size() && lowercase(text_) == token;
}

bool DotTokens::take(std::string_view token) {
  if (!at(token)) return false;
  advance();
  return true;
}

void DotTokens::expect(std::string_view token) {
  if (!take(token)) rejectHere(verbatim(token));
}

std::string DotTokens::takeName() {
  std::string name;
  do {
    if (!atName()) rejectHere(tr("a name"));
    name += text_;
    advance();
  } while (take("+"));
  return name;
}

void DotTokens::rejectHere(const Text& expected) const {
  if (atEnd())
    reject("On line {line} of the DOT file, {expected} was expected, not the end of the file.", line_, expected);
  reject("On line {line} of the DOT file, {expected} was expected, not {found}.", line_, expected, inQuotes(text_));
}

void DotTokens::skip(std::size_t count) {
  line_ += static_cast<int>(std::ranges::count(rest_.substr(0, count), '\n'));
  rest_.remove_prefix(count);
}

void DotTokens::advance() {
  skip(rest_.size() - pastComments(rest_).size());
  text_.clear();
  if (rest_.empty()) {
    kind_ = Kind::end;
  } else if (rest_.starts_with('"')) {
    readQuoted();
  } else if (rest_.starts_with('<')) {
    readHtml();
  } else {
    const std::size_t word = wordLength(rest_);
    kind_ = word > 0 ? Kind::word : Kind::mark;
    text_ = rest_.substr(0, word > 0 ? word : isArrow(rest_) ? 2 : 1);
    skip(text_.size());
  }
}

void DotTokens::readQuoted() {
  kind_ = Kind::quoted;
  for (std::size_t i = 1; i < rest_.size(); ++i) {
    if (rest_[i] == '"') {
      skip(i + 1);
      return;
    }
    const bool escape = rest_[i] == '\\' && i + 1 < rest_.size() && std::string_view("\"\\\n").contains(rest_[i + 1]);
    i += escape ? 1 : 0;
    // A backslash at the end of a line continues the name on the next.
    if (!escape || rest_[i] != '\n') text_ += rest_[i];
  }
  reject("Line {line} of the DOT file opens a quotation mark that is never closed.", line_);
}

void DotTokens::readHtml() {
  kind_ = Kind::quoted;
  int depth = 0;
  for (std::size_t i = 0; i < rest_.size(); ++i) {
    depth += (rest_[i] == '<' ? 1 : 0) - (rest_[i] == '>' ? 1 : 0);
    if (depth > 0) continue;
    text_ = rest_.substr(1, i - 1);
    skip(i + 1);
    return;
  }
  reject("Line {line} of the DOT file opens a < that is never closed.", line_);
}

std::string quotedDot(std::string_view name) {
  std::string text = "\"";
  for (const char character : name) {
    if (character == '"' || character == '\\') text += '\\';
    text += character;
  }
  return text + '"';
}

}  // namespace stackyard::pile
