#include "formats/transcript/read/pattern.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/decode.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

constexpr std::string_view kBetweenWordings = "||";
constexpr std::string_view kEscapable = "\\^$|{";

class WordingParser {
 public:
  /// Takes one wording, and the separator after it, from the front of the text.
  Wording parse(std::string_view& text) {
    const auto take = [&text](std::string_view start) {
      if (!text.starts_with(start)) return false;
      text.remove_prefix(start.size());
      return true;
    };
    text = trim(text);
    wording_.beginsLine = take("^");
    while (!text.empty() && !take(kBetweenWordings)) {
      if (const std::string_view field = firstPlaceholder(text.substr(0, kLongestField)); field.data() == text.data()) {
        addField(field);
        take(field);
      } else if (take("\\n")) {
        literal_ += '\n';
      } else if (text.front() == '$' &&
                 (trim(text.substr(1)).empty() || trim(text.substr(1)).starts_with(kBetweenWordings))) {
        wording_.endsLine = take("$");
      } else {
        if (text.size() > 1 && kEscapable.contains(text[1])) take("\\");
        literal_ += text.front();
        text.remove_prefix(1);
      }
    }
    addLiterals();
    return std::move(wording_);
  }

 private:
  static constexpr std::size_t kLongestField = 20;

  /// Returns the blanks after them.
  std::string addLiterals() {
    const std::string text = std::exchange(literal_, {});
    const Tokens tokens(text);
    for (int token = 0; token < tokens.size(); ++token) {
      wording_.parts.push_back(
          {.literal = std::string(tokens.spelling(token)), .before = std::string(tokens.blanksBefore(token))});
    }
    return std::string(tokens.blanksBefore(tokens.size()));
  }

  void addField(std::string_view field) {
    const std::optional<Role> role = roleNamed(field.substr(1, field.size() - 2));
    if (!role) {
      reject("A pattern's fields are step, disc, from, to, direction, under, onto and other; not {field}.",
             inQuotes(field));
    }
    std::string before = addLiterals();
    wording_.parts.push_back({.role = *role, .before = std::move(before)});
  }

  Wording wording_;
  std::string literal_;
};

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

[[noreturn]] void rejectFields(std::size_t count) {
  reject(trn("The setting reading lists {count} field, which the text's moves don't have.",
             "The setting reading lists {count} fields, which the text's moves don't have.", count));
}

}  // namespace

std::vector<Role> Wording::roles() const {
  std::vector<Role> roles;
  for (const Part& part : parts) {
    if (part.isField()) roles.push_back(part.role);
  }
  return roles;
}

bool Wording::has(Role role) const {
  return std::ranges::any_of(parts, [role](const Part& part) { return part.isField() && part.role == role; });
}

bool Wording::isBare() const {
  return std::ranges::none_of(parts, [](const Part& part) {
    return !part.isField() && (Tokens(part.literal)[0].isWord() || arrowOf(part.literal) != 0);
  });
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
    if (!tellsMove(pattern.emplace_back(WordingParser().parse(rest)).roles())) {
      reject(
          "A pattern needs the fields from and to, disc and to, or disc and direction, each once and in braces; not "
          "{pattern}.",
          inQuotes(text));
    }
  }
  return pattern;
}

std::string writePattern(const Pattern& pattern, const Family& family) {
  std::vector<std::string> wordings;
  wordings.reserve(pattern.size());
  for (const Wording& wording : pattern) wordings.push_back(writeWording(wording, family));
  return join(wordings, concat(" ", kBetweenWordings, " "));
}

void recast(std::span<Wording* const> wordings, const std::vector<Role>& roles) {
  std::vector<Wording::Part*> fields;
  for (Wording::Part& part : wordings.front()->parts) {
    if (part.isField()) fields.push_back(&part);
  }
  // The user may leave out what doesn't matter.
  std::vector<std::pair<Role, Role>> changes;
  for (const Role spare : {Role::other, Role::step, Role::item}) {
    if (fields.size() <= roles.size() || contains(roles, spare)) continue;
    changes.emplace_back(spare, Role::other);
    std::erase_if(fields, [spare](const Wording::Part* field) { return field->role == spare; });
  }
  if (fields.size() != roles.size()) rejectFields(roles.size());
  for (std::size_t index = 0; index < roles.size(); ++index) {
    if (fields[index]->role != Role::other) changes.emplace_back(fields[index]->role, roles[index]);
  }
  for (Wording* wording : wordings) {
    for (Wording::Part& part : wording->parts) {
      const auto change = std::ranges::find(changes, part.role, &std::pair<Role, Role>::first);
      if (change != changes.end()) part.role = change->second;
    }
  }
  for (std::size_t index = 0; index < roles.size(); ++index) fields[index]->role = roles[index];
  if (!std::ranges::all_of(wordings, tellsMove, &Wording::roles)) rejectFields(roles.size());
}

}  // namespace stackyard::transcript
