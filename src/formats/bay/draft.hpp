#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/puzzle_file.hpp"

/// What the readers of all bay formats share.
namespace stackyard::bay {

inline constexpr Phrase kSoManyStacks = phrasen("{count} stack", "{count} stacks");
inline constexpr Phrase kSoManyBays = phrasen("{count} bay", "{count} bays");
inline constexpr Phrase kSoManyTiers = phrasen("{count} tier", "{count} tiers");
inline constexpr Phrase kSoManyContainers = phrasen("{count} container", "{count} containers");
inline constexpr Phrase kAPriority = phrase("a priority");

struct DraftContainer {
  std::int64_t priority = 0;
  std::string id;
  int line = 0;
  /// By `Detail`.
  std::array<std::string, 3> details{};
};

/// A number that a file states about its bay.
struct Stated {
  std::int64_t value = 0;
  int line = 0;
};

/// A bay as a file has it.
struct Draft {
  /// Each from bottom to top.
  std::vector<std::vector<DraftContainer>> stacks;
  /// Empty, or for each stack a name that its letter doesn't already tell.
  std::vector<std::string> labels;
  std::optional<Stated> stackCount;
  std::optional<Stated> tiers;
  std::optional<Stated> containerCount;
  int bays = 1;
  /// The labels are slot codes, which need no word on the stacks' letters.
  bool labelsAreSlots = false;
  /// Whatever else the file decides.
  Settings settings;
  Texts remarks;

  [[nodiscard]] int mostStacks() const;
  [[nodiscard]] int mostContainers() const;

  /// Notes the value if the key names the number of stacks, tiers or containers, and says whether it does.
  bool state(std::string_view key, std::string_view value, int line);
};

/// Throws an InputError, with the line, where the bay disagrees with what its file states or is past a limit.
PuzzleFile finish(Draft draft, const Settings& given);

/// Throws an InputError if the settings choose a puzzle without containers.
void requireBayPuzzle(const Settings& given);

/// A stack's slots from the ground up, each with its number if it has one.
using Slots = std::vector<std::optional<std::int64_t>>;
/// Whether 0 stands for an empty slot: the top tier is all zeros, and no zero lies under another number.
bool isPaddedWithZeros(const std::vector<Slots>& stacks);
/// Says how zeros were read, where they might have been meant otherwise.
void remarkOnZeros(bool empty, Draft& draft);

/// Refuses a count past the limit before anything of that size is built.
void requireAtMost(std::int64_t count, int limit, const Phrase& quantity, int line);

/// A whole number from 0, also as a spreadsheet writes it: 7, 7.0, 7,00 or 7E+00.
std::optional<std::int64_t> wholeNumber(std::string_view text);
inline bool isWholeNumber(std::string_view text) { return wholeNumber(text).has_value(); }
/// `wholeNumber`, or an InputError that says it should be `what`, such as "a priority".
std::int64_t requireNumber(std::string_view text, const Phrase& what, int line);

/// Lower-case letters and digits alone, so that "Container ID" and "container_id" are one name.
std::string plainName(std::string_view text);
/// The words of a line before any `#`, parted by blanks, commas or semicolons, up to a thousand of them.
std::vector<std::string_view> wordsOf(std::string_view line);

}  // namespace stackyard::bay
