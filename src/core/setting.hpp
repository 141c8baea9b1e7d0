#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace stackyard {

enum class SettingType : std::uint8_t {
  integer,  ///< from `least` to `most`
  count,    ///< a whole number of any size
  number,   ///< above 0 and at most `most`, with decimals, or the word in `choices`, which may be 0
  boolean,
  choice,  ///< one of `choices`, or whatever `form` describes if that is given too
  list,    ///< some of `choices`, joined by commas
  text,    ///< in the `form` described, checked by whoever reads it
};

/// A row of the settings table. Flags, link keys, attributes, help and the page's controls all come from these.
struct Setting {
  std::string_view name;
  /// Heads the setting's control in the page; a setting without one has no control.
  Phrase label;
  SettingType type = SettingType::text;
  /// The default; empty where it depends on other settings, as `help` then says.
  std::string_view fallback;
  std::int64_t least = 0;
  std::int64_t most = 0;
  /// A lower limit for the page, or 0.
  std::int64_t mostInPage = 0;
  /// Joined by commas.
  std::string_view choices;
  /// What the setting's control calls each of them.
  std::span<const Phrase> choiceLabels;
  Phrase form;
  Phrase help;
  /// It has a control only where it is among the puzzle's `effectiveSettings`.
  bool optional = false;
};

std::vector<std::string> choicesOf(const Setting& setting);

/// "a whole number from 0 to 10,000"
Text accepts(const Setting& setting);

/// The standard spelling of `value`. Throws an InputError that names the setting and what it accepts.
std::string normalize(const Setting& setting, std::string_view value);

[[noreturn]] void rejectValue(const Setting& setting, std::string_view value);

}  // namespace stackyard
