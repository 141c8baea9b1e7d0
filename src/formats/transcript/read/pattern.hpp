#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/transcript/reading.hpp"

namespace stackyard::transcript {

/// One way in which a text words a move, such as "Move {disc} from {from} to {to}".
struct Wording {
  struct Part {
    /// One word, sign or line end; empty for a field.
    std::string literal;
    Role role = Role::other;
    /// The blanks and quotation marks before it.
    std::string before;

    [[nodiscard]] bool isField() const { return literal.empty(); }
  };

  std::vector<Part> parts;
  bool beginsLine = false;
  bool endsLine = false;

  [[nodiscard]] std::vector<Role> roles() const;
  [[nodiscard]] bool has(Role role) const;
  /// Without any word or arrow, as in a table's row or a tuple.
  [[nodiscard]] bool isBare() const;
};

/// Where several wordings match at one place, the first counts.
using Pattern = std::vector<Wording>;

inline constexpr std::size_t kMostWordings = 48;
/// The pattern of a text that shows the position after each move.
inline constexpr std::string_view kPositionPattern = "{position}";

/// Throws an InputError that says what is accepted.
Pattern parsePattern(std::string_view text);
std::string writePattern(const Pattern& pattern, const Family& family);

/// Gives the fields of `wordings.front()` the roles, in order, and changes the others likewise.
/// Throws an InputError if they don't fit.
void recast(std::span<Wording* const> wordings, const std::vector<Role>& roles);

}  // namespace stackyard::transcript
