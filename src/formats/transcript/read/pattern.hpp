#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/family.hpp"

namespace stackyard::transcript {

/// What a field of a move's line stands for.
/// `under` and `onto` are a planner's: the disc or peg that a disc leaves, and the one that it lands on.
enum class Role : std::uint8_t { step, item, from, to, direction, under, onto, other };
inline constexpr std::size_t kRoleCount = 8;

enum class Numbering : std::uint8_t { fromOne, fromZero, reversed };

/// How to understand a text. In an override, whatever is empty is left to the reader.
struct Reading {
  /// The fields that vary from move to move, in the order in which they stand.
  std::vector<Role> fields;
  /// The pegs' names in order, or only the first of a run of numbers or letters.
  std::vector<std::string> pegs;
  std::optional<Numbering> discs;
  /// Which of the text's lists to judge, from 1.
  std::optional<int> list;
};

/// From text such as "step,disc,from,to,pegs=0,discs=1". Throws an InputError that says what is accepted.
Reading parseReading(std::string_view text);
std::string writeReading(const Reading& reading, const Family& family);

std::string nameOf(Role role, const Family& family);
std::optional<Role> roleNamed(std::string_view name);
/// Whether fields with these roles tell one move.
bool tellsMove(const std::vector<Role>& roles);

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
  /// It was inferred, and nothing in the text says which peg is the source.
  bool unoriented = false;

  [[nodiscard]] std::vector<Role> roles() const;
};

/// Where several wordings match at one place, the first counts.
using Pattern = std::vector<Wording>;

inline constexpr std::size_t kMostWordings = 48;
/// The pattern of a text that shows the position after each move.
inline constexpr std::string_view kPositionPattern = "{position}";

/// Throws an InputError that says what is accepted.
Pattern parsePattern(std::string_view text);
std::string writeWording(const Wording& wording, const Family& family);

/// Gives the fields of `wordings.front()` the roles, in order, and changes the others likewise.
/// Throws an InputError if they don't fit.
void recast(std::span<Wording* const> wordings, const std::vector<Role>& roles);

}  // namespace stackyard::transcript
