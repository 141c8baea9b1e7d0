#include "core/setting.hpp"

#include <algorithm>
#include <optional>

#include "core/count.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"

namespace stackyard {
namespace {

bool isChoice(const Setting& setting, std::string_view word) { return contains(split(setting.choices, ','), word); }

std::optional<std::string> normalizeBoolean(std::string_view word) {
  // An attribute that is present without a value means true.
  if (word.empty() || word == "true" || word == "yes" || word == "1") return "true";
  if (word == "false" || word == "no" || word == "0") return "false";
  return std::nullopt;
}

std::optional<std::string> normalizeList(const Setting& setting, std::string words) {
  std::ranges::replace(words, ' ', ',');
  std::vector<std::string> chosen;
  for (const std::string_view word : split(words, ',')) {
    if (word.empty() || contains(chosen, word)) continue;
    if (!isChoice(setting, word)) return std::nullopt;
    chosen.emplace_back(word);
  }
  return chosen.empty() ? std::nullopt : std::optional(join(chosen, ","));
}

std::optional<std::string> tryNormalize(const Setting& setting, std::string_view value) {
  if (setting.type == SettingType::text) return std::string(value);
  std::string word = lowercase(trim(value));
  switch (setting.type) {
    case SettingType::integer: {
      const auto number = parseInteger(word);
      if (!number || *number < setting.least || *number > setting.most) return std::nullopt;
      return concat(*number);
    }
    case SettingType::count:
      return Count::parse(word).transform(&Count::toString);
    case SettingType::number: {
      if (!word.empty() && isChoice(setting, word)) return word;
      const auto number = parseDecimal(word);
      if (number == 0 && isChoice(setting, "0")) return "0";
      if (!number || *number <= 0 || (setting.most > 0 && *number > static_cast<double>(setting.most))) break;
      return word;
    }
    case SettingType::boolean:
      return normalizeBoolean(word);
    case SettingType::choice:
      if (isChoice(setting, word)) return word;
      return setting.form.empty() ? std::nullopt : std::optional(std::string(trim(value)));
    case SettingType::list:
      return normalizeList(setting, word);
    case SettingType::text:
      break;
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string> choicesOf(const Setting& setting) {
  const auto words = split(setting.choices, ',');
  return {words.begin(), words.end()};
}

Text accepts(const Setting& setting) {
  Texts options = eachVerbatim(choicesOf(setting));
  switch (setting.type) {
    case SettingType::integer:
      return tr("a whole number from {least} to {most}", readable(setting.least), readable(setting.most));
    case SettingType::count:
      return tr("a whole number, 0 or more");
    case SettingType::number:
      if (setting.choices == "0") return tr("a number from 0 to {most}", readable(setting.most));
      if (setting.most > 0) return tr("a number above 0, up to {most}", readable(setting.most));
      return setting.choices.empty() ? tr("a number above 0") : tr("a number above 0, or {word}", setting.choices);
    case SettingType::boolean:
      return anyOf({verbatim("true"), verbatim("false")});
    case SettingType::choice:
      if (!setting.form.empty()) options.emplace_back(setting.form);
      return anyOf(std::move(options));
    case SettingType::list:
      return tr("a list from {choices}", anyOf(std::move(options)));
    case SettingType::text:
      break;
  }
  return setting.form;
}

std::string normalize(const Setting& setting, std::string_view value) {
  auto normal = tryNormalize(setting, value);
  if (!normal) rejectValue(setting, value);
  return *std::move(normal);
}

void rejectValue(const Setting& setting, std::string_view value) {
  reject("The setting {name} accepts {values}, not {given}.", setting.name, accepts(setting), inQuotes(value));
}

}  // namespace stackyard
