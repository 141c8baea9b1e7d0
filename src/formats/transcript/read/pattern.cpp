#include "formats/transcript/read/pattern.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/decode.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

// Each is in the order of its enumeration.
constexpr std::array<std::string_view, kRoleCount> kRoles{"step",      "item",  "from", "to",
                                                          "direction", "under", "onto", "other"};
constexpr std::array<std::string_view, 3> kNumberings{"1", "0", "reversed"};
constexpr std::string_view kBetweenWordings = "||";
constexpr std::string_view kEscapable = "\\^$|{";

/// Returns the blanks after them.
std::string addLiterals(Wording& wording, const std::string& text) {
  const Tokens tokens(text);
  for (int at = 0; at < tokens.size(); ++at)
    wording.parts.push_back({std::string(tokens.spelling(at)), Role::other, std::string(tokens.blanksBefore(at))});
  return std::string(tokens.blanksBefore(tokens.size()));
}

/// Takes one wording, and the separator after it, from the front of the text.
Wording takeWording(std::string_view& text) {
  constexpr std::size_t kLongestField = 20;
  const auto take = [&text](std::string_view start) {
    if (!text.starts_with(start)) return false;
    text.remove_prefix(start.size());
    return true;
  };
  text = trim(text);
  Wording wording{.beginsLine = take("^")};
  std::string literal;
  while (!text.empty() && !take(kBetweenWordings)) {
    const std::string_view rest = trim(text.substr(1));
    if (const std::string_view field = firstPlaceholder(text.substr(0, kLongestField)); field.data() == text.data()) {
      const std::optional<Role> role = roleNamed(field.substr(1, field.size() - 2));
      if (!role) {
        reject("A pattern's fields are step, disc, from, to, direction, under, onto and other; not {field}.",
               inQuotes(field));
      }
      wording.parts.push_back({.role = *role, .before = addLiterals(wording, std::exchange(literal, {}))});
      take(field);
    } else if (take("\\n")) {
      literal += '\n';
    } else if ((rest.empty() || rest.starts_with(kBetweenWordings)) && take("$")) {
      wording.endsLine = true;
    } else {
      if (text.size() > 1 && kEscapable.contains(text[1])) take("\\");
      literal += text.front();
      text.remove_prefix(1);
    }
  }
  addLiterals(wording, literal);
  return wording;
}

[[noreturn]] void rejectFields(std::size_t count) {
  reject(trn("The setting reading lists {count} field, which the text's moves don't have.",
             "The setting reading lists {count} fields, which the text's moves don't have.", count));
}

}  // namespace

Reading parseReading(std::string_view text) {
  Reading reading;
  for (const std::string_view part : split(text, ',')) {
    const std::size_t equals = part.find('=');
    const std::string key = lowercase(trim(part.substr(0, equals)));
    const std::string_view value = equals == kNotFound ? "" : trim(part.substr(equals + 1));
    if (equals == kNotFound && roleNamed(key)) {
      reading.fields.push_back(*roleNamed(key));
    } else if (key == "list" && parseInteger(value) > 0) {
      reading.list = Count(*parseInteger(value)).toInt();
    } else if ((key == "pegs" || key == "stacks") && !value.empty()) {
      for (const std::string_view name : split(value, '/')) reading.pegs.emplace_back(trim(name));
    } else if (key == "discs" && contains(kNumberings, value)) {
      reading.discs = static_cast<Numbering>(std::ranges::find(kNumberings, value) - kNumberings.begin());
    } else if (equals != kNotFound || (!key.empty() && key != "auto")) {
      reject(
          "The setting reading accepts a list such as step,disc,from,to,pegs=0: the fields of a move in their order "
          "(step, disc, from, to, direction or other), then pegs=0, pegs=1 or pegs=NAME/NAME/NAME; discs=0, discs=1 or "
          "discs=reversed; and list=1 for the first of several lists; not {value}.",
          inQuotes(trim(part)));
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

std::vector<Role> Wording::roles() const {
  std::vector<Role> roles;
  for (const Part& part : parts) {
    if (part.isField()) roles.push_back(part.role);
  }
  return roles;
}

Pattern parsePattern(std::string_view text) {
  constexpr std::size_t kLongest = 10'000;
  if (text.size() > kLongest)
    reject("The pattern is longer than the limit of {limit} bytes.", readable(Count(kLongest)));
  const std::string plain = narrowed(repaired(text));
  Pattern pattern;
  for (std::string_view rest = trim(plain); !rest.empty();) {
    if (pattern.size() == kMostWordings)
      reject("The pattern has more than the limit of {limit} wordings.", kMostWordings);
    if (!tellsMove(pattern.emplace_back(takeWording(rest)).roles())) {
      reject(
          "A pattern needs the fields from and to, disc and to, or disc and direction, each once and in braces; not "
          "{pattern}.",
          inQuotes(text));
    }
  }
  return pattern;
}

std::string writeWording(const Wording& wording, const Family& family) {
  std::string text = wording.beginsLine ? "^" : "";
  for (const Wording::Part& part : wording.parts) {
    if (&part != &wording.parts.front()) text += part.before;
    if (part.isField()) {
      text += concat("{", nameOf(part.role, family), "}");
    } else if (part.literal == "\n") {
      text += "\\n";
    } else {
      const Wording::Part* next = &part + 1;
      const bool opensField = part.literal == "{" && &part + 2 <= &wording.parts.back() && next[1].literal == "}";
      const bool special = part.literal == "|" ? text.ends_with('|') : std::string_view("\\^$").contains(part.literal);
      text += concat(special || (opensField && !next->isField()) ? "\\" : "", part.literal);
    }
  }
  return wording.endsLine ? text + "$" : text;
}

void recast(std::span<Wording* const> wordings, const std::vector<Role>& roles) {
  std::vector<Wording::Part*> fields;
  for (Wording::Part& part : wordings.front()->parts) {
    if (part.isField()) fields.push_back(&part);
  }
  // The user may leave out what doesn't matter.
  std::map<Role, Role> changes;
  for (const Role spare : {Role::other, Role::step, Role::item}) {
    if (fields.size() <= roles.size() || contains(roles, spare)) continue;
    changes.emplace(spare, Role::other);
    std::erase_if(fields, [spare](const Wording::Part* field) { return field->role == spare; });
  }
  if (fields.size() != roles.size()) rejectFields(roles.size());
  for (std::size_t index = 0; index < roles.size(); ++index) {
    if (fields[index]->role != Role::other) changes.emplace(fields[index]->role, roles[index]);
  }
  for (Wording* wording : wordings) {
    for (Wording::Part& part : wording->parts) part.role = changes.try_emplace(part.role, part.role).first->second;
  }
  for (std::size_t index = 0; index < roles.size(); ++index) fields[index]->role = roles[index];
  if (!std::ranges::all_of(wordings, tellsMove, &Wording::roles)) rejectFields(roles.size());
}

}  // namespace stackyard::transcript
