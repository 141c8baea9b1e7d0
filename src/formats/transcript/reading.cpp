#include "formats/transcript/reading.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "core/ranges.hpp"

namespace stackyard::transcript {
namespace {

// Each is in the order of its enumeration.
constexpr std::array<std::string_view, 6> kRoles{"step", "item", "from", "to", "direction", "other"};
constexpr std::array<std::string_view, 3> kNumberings{"1", "0", "reversed"};

[[noreturn]] void rejectReading(std::string_view part) {
  reject(
      "The setting reading accepts a list such as step,disc,from,to,pegs=0: the fields of a move in their order (step, "
      "disc, from, to, direction or other), then pegs=0, pegs=1 or pegs=NAME/NAME/NAME, and discs=0, discs=1 or "
      "discs=reversed; not {value}.",
      inQuotes(part));
}

Role parseRole(std::string word) {
  if (word == "disc" || word == "disk" || word == "container") word = "item";
  const auto role = std::ranges::find(kRoles, word);
  if (role == kRoles.end()) rejectReading(word);
  return static_cast<Role>(role - kRoles.begin());
}

void checkFields(const std::vector<Role>& fields, std::string_view text) {
  const auto count = [&fields](Role role) { return std::ranges::count(fields, role); };
  const bool complete = count(Role::to) + count(Role::direction) == 1 &&
                        (count(Role::item) == 1 || (count(Role::from) == 1 && count(Role::to) == 1));
  if (complete && count(Role::item) <= 1 && count(Role::from) + count(Role::direction) <= 1) return;
  reject(
      "The setting reading needs the fields from and to, disc and to, or disc and direction, each once; not {value}.",
      inQuotes(text));
}

}  // namespace

Reading parseReading(std::string_view text) {
  Reading reading;
  for (const std::string_view part : split(text, ',')) {
    const std::size_t equals = part.find('=');
    const std::string key = lowercase(trim(part.substr(0, equals)));
    const std::string_view value = trim(part.substr(equals + 1));
    if (equals == std::string_view::npos) {
      if (!key.empty() && key != "auto") reading.fields.push_back(parseRole(key));
    } else if ((key == "pegs" || key == "stacks") && !value.empty()) {
      for (const std::string_view name : split(value, '/')) reading.pegs.emplace_back(trim(name));
    } else if (key == "discs" && contains(kNumberings, value)) {
      reading.discs = static_cast<Numbering>(std::ranges::find(kNumberings, value) - kNumberings.begin());
    } else {
      rejectReading(part);
    }
  }
  if (!reading.fields.empty()) checkFields(reading.fields, text);
  return reading;
}

std::string writeReading(const Reading& reading, const Family& family) {
  std::vector<std::string> parts;
  parts.reserve(reading.fields.size() + 2);
  for (const Role role : reading.fields) parts.push_back(nameOf(role, family));
  if (!reading.pegs.empty()) parts.push_back(concat(family.stackNoun.key, "s=", join(reading.pegs, "/")));
  if (reading.discs) parts.push_back(concat("discs=", kNumberings[std::to_underlying(*reading.discs)]));
  return join(parts, ",");
}

std::string nameOf(Role role, const Family& family) {
  return std::string(role == Role::item ? family.itemNoun.key : kRoles[std::to_underlying(role)]);
}

}  // namespace stackyard::transcript
