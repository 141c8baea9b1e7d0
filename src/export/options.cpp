#include "export/options.hpp"

#include "core/error.hpp"
#include "formats/decode.hpp"

namespace stackyard::svg {
namespace {

/// With a comma between the entries and a hyphen in a range, however they were typed.
std::string plainSteps(std::string_view text) {
  std::string plain = lowercase(trim(narrowed(repaired(text))));
  constexpr std::array<std::array<std::string_view, 2>, 8> kSpellings{
      {{"..", "-"}, {"–", "-"}, {"、", ","}, {";", ","}, {"  ", " "}, {" -", "-"}, {"- ", "-"}, {" ", ","}}};
  for (const auto& [from, to] : kSpellings) {
    for (std::size_t at = 0; (at = plain.find(from, at)) != std::string::npos;) plain.replace(at, from.size(), to);
  }
  return plain;
}

/// One word of `text`. Nothing for the end, while the length is unknown.
std::optional<Count> stepNamed(std::string_view word, std::string_view text, const std::optional<Count>& length) {
  if (word == "end") return length;
  const std::optional<Count> step = word == "start" ? 0 : Count::parse(word);
  if (!step) rejectValue(kSteps, text);
  if (length && step > length) {
    reject("The setting steps accepts 0 to {length}, the plan's length, not {step}.", readable(*length),
           readable(*step));
  }
  return step;
}

}  // namespace

std::vector<StepOrStart> readSteps(std::string_view text, const Puzzle& puzzle, const std::optional<Count>& length,
                                   int most) {
  most = std::clamp(kMostItemsDrawn / std::max(itemsIn(puzzle.givenStart()), 1), 1, most + 1);
  const std::string plain = plainSteps(text);
  std::vector<StepOrStart> steps;
  for (const std::string_view entry : split(plain, ',')) {
    if (entry.empty()) continue;
    const std::vector<std::string_view> ends = split(entry, '-');
    const std::optional<Count> first = stepNamed(ends.front(), text, length);
    const std::optional<Count> last = stepNamed(ends.back(), text, length);
    if (ends.size() > 2 || (first && last && first > last)) rejectValue(kSteps, text);
    if (!first || !last) continue;
    const bool untouched = ends.front() == "start" && puzzle.givenStart() != puzzle.start();
    if (untouched) steps.emplace_back();
    if (untouched && ends.size() == 1) continue;
    for (Count step = *first; step <= *last && std::ssize(steps) <= most; step += 1) steps.emplace_back(step);
  }
  if (steps.empty() && (length || plain.find_first_not_of(',') == std::string::npos)) rejectValue(kSteps, text);
  // The start comes free, so that a limit of 100 allows 0..100.
  if (std::ssize(steps) > most) {
    reject("This figure would pass its limit of {most} steps. Choose fewer, such as 0..{last}.", readable(most - 1),
           most - 1);
  }
  return steps;
}

void checkBytes(std::size_t bytes) {
  if (bytes > std::size_t{32} << 20U) reject("This figure would pass the limit of 32 MiB. Choose fewer steps.");
}

}  // namespace stackyard::svg
