#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/text.hpp"

namespace stackyard::pile {

/// Walks through Graphviz DOT a token at a time, passing over blanks and comments.
class DotTokens {
 public:
  explicit DotTokens(std::string_view text) : rest_(text) { advance(); }

  /// Whether the text opens, after any comments, with the keyword of a graph and goes on to a brace.
  static bool opensGraph(std::string_view text);

  [[nodiscard]] bool atEnd() const { return kind_ == Kind::end; }
  [[nodiscard]] bool atName() const { return kind_ == Kind::word || kind_ == Kind::quoted; }
  /// At this mark, or at this keyword in any case.
  [[nodiscard]] bool at(std::string_view token) const;
  /// Passes the token if it is this one.
  bool take(std::string_view token);

  // Each throws an InputError, with the line, if something else comes.
  void expect(std::string_view token);
  std::string takeName();

  [[noreturn]] void rejectHere(const Text& expected) const;
  [[nodiscard]] int line() const { return line_; }

 private:
  enum class Kind : std::uint8_t { mark, word, quoted, end };

  void advance();
  void skip(std::size_t count);
  void readQuoted();
  void readHtml();

  std::string_view rest_;
  int line_ = 1;
  Kind kind_ = Kind::end;
  std::string text_;
};

/// The name as a DOT string.
std::string quotedDot(std::string_view name);

}  // namespace stackyard::pile
