#include "core/settings.hpp"

#include <algorithm>

#include "core/ranges.hpp"
#include "core/strings.hpp"

namespace stackyard {

Settings::Settings(std::initializer_list<std::pair<std::string_view, std::string_view>> entries) {
  for (const auto& [name, value] : entries) set(name, value);
}

bool Settings::has(std::string_view name) const { return contains(entries_, name, &Entry::first); }

std::string_view Settings::raw(std::string_view name) const {
  const auto entry = std::ranges::find(entries_, name, &Entry::first);
  return entry == entries_.end() ? std::string_view() : entry->second;
}

void Settings::set(std::string_view name, std::string_view value) {
  const auto entry = std::ranges::find(entries_, name, &Entry::first);
  if (entry == entries_.end()) {
    entries_.emplace_back(name, value);
  } else {
    entry->second = value;
  }
}

void Settings::setUnlessDefault(const Setting& setting, std::string_view value) {
  if (value == setting.fallback) {
    erase(setting.name);
  } else {
    set(setting.name, value);
  }
}

void Settings::erase(std::string_view name) {
  std::erase_if(entries_, [name](const Entry& entry) { return entry.first == name; });
}

void Settings::merge(const Settings& other) {
  for (const auto& [name, value] : other) set(name, value);
}

std::string Settings::text(const Setting& setting) const {
  return has(setting.name) ? normalize(setting, raw(setting.name)) : std::string(setting.fallback);
}

std::int64_t Settings::wideInteger(const Setting& setting) const { return parseInteger(text(setting)).value_or(0); }
int Settings::integer(const Setting& setting) const { return static_cast<int>(wideInteger(setting)); }
Count Settings::count(const Setting& setting) const { return Count::parse(text(setting)).value_or(0); }
double Settings::number(const Setting& setting) const { return parseDecimal(text(setting)).value_or(0); }
bool Settings::boolean(const Setting& setting) const { return text(setting) == "true"; }

int Settings::choice(const Setting& setting) const {
  const auto choices = choicesOf(setting);
  return static_cast<int>(std::ranges::find(choices, text(setting)) - choices.begin());
}

}  // namespace stackyard
