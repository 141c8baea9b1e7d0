#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stackyard::bay::sheets {

/// What a head or label speaks of.
enum class Topic : std::uint8_t {
  unknown,
  total,
  limit,  ///< "Max height"
  stackCount,
  tierCount,
  height,  ///< a tier, a limit or how full a stack is
  ground,
  top,
  tier,
  stack,
  place,  ///< "Row" or "Slot": a stack in a list, but either a stack or a tier in a grid
  priority,
  bay,
  note,
  id,
};

/// A cell that holds words, taken apart. Words only ever settle what the shape of a table leaves open.
struct Label {
  explicit Label(std::string_view text);

  /// What is left without the number or letter: "Lane 1" and "Lane 2" share it.
  std::string stem;
  std::optional<std::int64_t> number;
  bool lettered = false;
  Topic topic = Topic::unknown;
  /// It has no words besides those that give its topic.
  bool exact = true;

  /// Whether it is one of a series, as A, 3 and "Lane 1" are.
  [[nodiscard]] bool counts() const { return number || lettered; }
  [[nodiscard]] bool sharesSeries(const Label& other) const {
    return counts() && other.counts() && stem == other.stem && lettered == other.lettered;
  }
  [[nodiscard]] bool isAboutTiers() const {
    return topic == Topic::tier || topic == Topic::tierCount || topic == Topic::height;
  }
  [[nodiscard]] bool isAboutStacks() const { return topic == Topic::stack || topic == Topic::stackCount; }
  [[nodiscard]] bool isAboutPlaces() const { return isAboutTiers() || isAboutStacks() || topic == Topic::place; }
  [[nodiscard]] bool isAboutHeight() const {
    return topic == Topic::limit || topic == Topic::tierCount || topic == Topic::height;
  }
};

/// The words and numbers of a text, in lower case; "maxHeight" has two.
std::vector<std::string> partsOf(std::string_view text);
/// Where the text's surest word for the topic stands among all such words; nothing if it has none.
std::optional<int> rankAs(std::string_view text, Topic topic);

/// The same among any words, parted by blanks. A star stands for any beginning or ending.
std::optional<int> rankAmong(std::string_view text, std::string_view words);

/// Whether it has a word such as "max" or "height", whatever its topic.
bool hintsAtLimit(std::string_view text);

/// Blank, or a dash or the like.
bool isVacant(std::string_view cell);
/// What a spreadsheet shows for a failed formula, such as #N/A or #DIV/0!, or for a number too wide for its column.
bool isErrorValue(std::string_view cell);

}  // namespace stackyard::bay::sheets
