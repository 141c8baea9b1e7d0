#include "formats/transcript/reading.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "core/ranges.hpp"

namespace stackyard::transcript {
namespace {

// Each is in the order of its enumeration.
constexpr std::array<std::string_view, kRoleCount> kRoles{"step",      "item",  "from", "to",
                                                          "direction", "under", "onto", "other"};
constexpr std::array<std::string_view, 3> kNumberings{"1", "0", "reversed"};

[[noreturn]] void rejectReading(std::string_view part) {
  reject(
      "The setting reading accepts a list such as step,disc,from,to,pegs=0: the fields of a move in their order (step, "
      "disc, from, to, direction or other), then pegs=0, pegs=1 or pegs=NAME/NAME/NAME; discs=0, discs=1 or "
      "discs=reversed; and list=1 for the first of several lists; not {value}.",
      inQuotes(part));
}

}  // namespace

Reading parseReading(std::string_view text) {
  Reading reading;
  for (const std::string_view part : split(text, ',')) {
    const std::size_t equals = part.find('=');
    const std::string key = lowercase(trim(part.substr(0, equals)));
    const std::string_view value = trim(part.substr(equals + 1));
    if (equals == std::string_view::npos) {
      if (key.empty() || key == "auto") continue;
      if (!roleNamed(key)) rejectReading(key);
      reading.fields.push_back(*roleNamed(key));
    } else if (key == "list" && parseInteger(value) > 0) {
      reading.list = Count(*parseInteger(value)).toInt();
    } else if ((key == "pegs" || key == "stacks") && !value.empty()) {
      for (const std::string_view name : split(value, '/')) reading.pegs.emplace_back(trim(name));
    } else if (key == "discs" && contains(kNumberings, value)) {
      reading.discs = static_cast<Numbering>(std::ranges::find(kNumberings, value) - kNumberings.begin());
    } else {
      rejectReading(part);
    }
  }
  if (!reading.fields.empty() && !tellsMove(reading.fields)) {
    reject(
        "The setting reading needs the fields from and to, disc and to, or disc and direction, each once; not {value}.",
        inQuotes(text));
  }
  return reading;
}

std::string writeReading(const Reading& reading, const Family& family) {
  std::vector<std::string> parts;
  parts.reserve(reading.fields.size() + 2);
  for (const Role role : reading.fields) parts.push_back(nameOf(role, family));
  if (!reading.pegs.empty()) parts.push_back(concat(family.stackNoun.key, "s=", join(reading.pegs, "/")));
  if (reading.discs) parts.push_back(concat("discs=", kNumberings[std::to_underlying(*reading.discs)]));
  if (reading.list) parts.push_back(concat("list=", *reading.list));
  return join(parts, ",");
}

std::string nameOf(Role role, const Family& family) {
  return std::string(role == Role::item ? family.itemNoun.key : kRoles[std::to_underlying(role)]);
}

std::optional<Role> roleNamed(std::string_view name) {
  const std::string word = lowercase(name);
  if (word == "disc" || word == "disk" || word == "container") return Role::item;
  const auto role = std::ranges::find(kRoles, word);
  return role == kRoles.end() ? std::nullopt : std::optional(static_cast<Role>(role - kRoles.begin()));
}

bool tellsMove(const std::vector<Role>& roles) {
  const auto count = [&roles](Role role) { return std::ranges::count(roles, role); };
  if (count(Role::to) + count(Role::direction) + count(Role::onto) != 1 || count(Role::under) != count(Role::onto))
    return false;
  return count(Role::item) <= 1 && count(Role::from) <= count(Role::to) && count(Role::item) + count(Role::from) > 0;
}

}  // namespace stackyard::transcript
