#include "formats/assignment/submitter.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "core/characters.hpp"
#include "core/strings.hpp"
#include "formats/letter_case.hpp"

namespace stackyard::assignment {
namespace {

bool isId(std::string_view text) { return !text.empty() && std::ranges::all_of(text, isDigit); }

/// "Ana Ruiz_1234_assignsubmission_file", as a folder or before the file's own name. A default group has no id.
std::optional<Submitter> inMoodle(std::string_view name) {
  const std::size_t end = name.find("_assignsubmission_");
  if (end == kNotFound) return std::nullopt;
  name = name.substr(0, end);
  const std::size_t gap = name.rfind('_');
  if (gap == kNotFound || !isId(name.substr(gap + 1))) return Submitter{std::string(name), "", true};
  return Submitter{std::string(name.substr(0, gap)), std::string(name.substr(gap + 1)), true};
}

/// "ruizana_LATE_1234_5678_file.txt", "ruizana_1234_text.html" or "ruizana_1234_link.html". Anonymous grading has
/// "anon_aB3dE" in place of the name and the first number.
std::optional<Submitter> inCanvas(std::string_view name) {
  std::vector<std::string> parts;
  for (const std::string_view part : split(name, '_')) {
    if (part != "LATE" && part != "late") parts.emplace_back(part);
  }
  for (std::size_t at = 1; at + 1 < parts.size(); ++at) {
    const std::string& next = parts[at + 1];
    const bool endsPrefix = next == "text.html" || next == "link.html" || (isId(next) && at + 2 < parts.size());
    if (!endsPrefix) continue;
    if (at == 1 && parts[0] == "anon") return Submitter{concat("anon_", parts[1]), parts[1], true};
    if (isId(parts[at])) return Submitter{join(std::span(parts).first(at), "_"), parts[at], true};
  }
  return std::nullopt;
}

/// "Homework_aruiz_attempt_2025-01-31-12-00-00_file.txt"
std::optional<Submitter> inBlackboard(std::string_view name) {
  const std::size_t end = name.find("_attempt_20");
  if (end == kNotFound) return std::nullopt;
  name = name.substr(0, end);
  const std::string user(name.substr(name.rfind('_') + 1));
  return Submitter{user, user, true};
}

}  // namespace

Submitter submitterOf(std::string_view path) {
  const std::vector<std::string_view> parts = split(path, '/');
  for (const std::string_view part : parts) {
    for (const auto read : {inMoodle, inBlackboard, inCanvas}) {
      if (const auto submitter = read(part)) return *submitter;
    }
  }
  const std::string_view first = parts.front();
  const bool isFolder = parts.size() > 1;
  const bool hasExtension = !isFolder || lowercase(first).ends_with(".zip");
  return {.name = std::string(hasExtension ? first.substr(0, first.rfind('.')) : first), .known = isFolder};
}

bool answersTo(const Submitter& submitter, std::string_view learner) {
  const auto wordsOf = [](std::string_view name) {
    std::string words = folded(name);
    std::erase_if(words, [](char byte) { return std::string_view(",.'-_").contains(byte); });
    return words;
  };
  if (trim(learner) == submitter.id) return true;
  const std::string name = wordsOf(submitter.name);
  const std::string typed = wordsOf(learner);
  return std::ranges::all_of(split(typed, ' '), [&name](std::string_view word) {
    // "Student 1" isn't "Student 12".
    for (std::size_t at = name.find(word); at != kNotFound; at = name.find(word, at + 1)) {
      const bool joinsLeft = at > 0 && isDigit(name[at - 1]) && isId(word.substr(0, 1));
      const bool joinsRight = !word.empty() && isDigit(word.back()) && isId(name.substr(at + word.size(), 1));
      if (!joinsLeft && !joinsRight) return true;
    }
    return false;
  });
}

}  // namespace stackyard::assignment
