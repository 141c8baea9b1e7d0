#include "fuzz/harness.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "core/error.hpp"
#include "core/simulator.hpp"
#include "formats/decode.hpp"
#include "formats/exports.hpp"
#include "formats/link.hpp"
#include "formats/packed_plan.hpp"
#include "formats/pile/dot_export.hpp"
#include "formats/puzzle_file.hpp"
#include "puzzles/catalog.hpp"
#include "support/fragment.hpp"

namespace stackyard::fuzzing {
namespace {

std::string exported(std::string_view format, const Puzzle& puzzle, const Solution& solution) {
  std::string text;
  writeExport(format, puzzle, solution, [&text](std::string_view piece) { text += piece; });
  return text;
}

void requireSameTask(const Puzzle& first, const Puzzle& second) {
  requireEqual(writeFragment(first.effectiveSettings()), writeFragment(second.effectiveSettings()));
  requireEqual(first.family().name, second.family().name);
}

void checkFirstSteps(const Puzzle& puzzle) {
  for (Step step : puzzle.legalSteps(puzzle.start(), 4)) {
    Position position = puzzle.start();
    require(!takeStep(puzzle, position, step));
    require(isUtf8(describeStep(puzzle, step).english()));
  }
}

/// Gives the steps before the first illegal one.
std::shared_ptr<const StoredPlan> checkPlan(const Puzzle& puzzle, std::string_view text) {
  UnpackedPlan unpacked;
  if (!accepts([&] { unpacked = unpackPlan(puzzle, text); })) return nullptr;
  const std::string packed = packPlan(puzzle, unpacked.steps);
  const UnpackedPlan again = unpackPlan(puzzle, packed);
  require(!again.cutOff() && again.steps.size() == unpacked.steps.size());
  requireEqual(packPlan(puzzle, again.steps), packed);

  const Replay first = replay(puzzle, unpacked.steps);
  const Replay second = replay(puzzle, again.steps);
  require(first.plan->size() == second.plan->size() && first.plan->lastPosition() == second.plan->lastPosition());
  return first.plan;
}

void checkJson(const Puzzle& puzzle, const std::shared_ptr<const StoredPlan>& plan) {
  const Settings reread = readPuzzleFile(exported("json", puzzle, {.plan = plan}), {}).settings;
  const auto reopened = openPuzzle(reread);
  requireSameTask(puzzle, *reopened);
  if (plan && plan->size() > 0) requireEqual(reread.raw("plan"), packPlan(puzzle, plan->steps()));
}

/// DOT keeps the arcs but not the order of the chains, so the statements are compared as a set.
void checkDot(const Puzzle& puzzle) {
  const auto sorted = [](const std::string& dot) {
    const std::vector<std::string_view> views = split(dot, '\n');
    std::vector<std::string> lines(views.begin(), views.end());
    std::ranges::sort(lines);
    return join(lines, "\n");
  };
  const std::string dot = exported("dot", puzzle, {});
  // DOT has no escapes for the invisible characters that reading a file drops.
  if (bool plain = false; !accepts([&] { plain = decodeText(dot, {}) == dot; }) || !plain) return;
  requireEqual(sorted(exported("dot", *openPuzzle(readPuzzleFile(dot, {}).settings), {})), sorted(dot));
}

}  // namespace

void require(bool property, std::string_view detail, std::source_location place) {
  if (property) return;
  const std::string report = concat(place.file_name(), ":", place.line(), ": the property fails\n", detail, "\n");
  std::fwrite(report.data(), 1, report.size(), stderr);
  std::abort();
}

void requireEqual(std::string_view first, std::string_view second, std::source_location place) {
  if (first != second) require(false, concat(first, "\n  differs from\n", second), place);
}

bool isUtf8(std::string_view text) { return repaired(text) == text; }

bool accepts(const std::function<void()>& action) {
  constexpr std::size_t kLongestMessage = 1000;
  try {
    action();
    return true;
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    require(message.ends_with('.') || message.ends_with('?') || message.ends_with(".)"), message);
    require(message.size() <= kLongestMessage && isUtf8(message) && !message.contains('\x1B'), message);
    return false;
  }
}

Settings takeFlags(std::string_view& input) {
  if (!input.starts_with("#!") || !input.contains('\n')) return {};
  const std::string_view line = input.substr(2, input.find('\n') - 2);
  input.remove_prefix(line.size() + 3);
  return isUtf8(line) ? testing::settingsIn(line) : Settings();
}

bool isSmall(const Puzzle& puzzle) {
  std::size_t size = puzzle.start().size();
  for (const Stack& stack : puzzle.start()) size += stack.size();
  return size <= 24;
}

void checkSettings(const Settings& settings) {
  std::shared_ptr<const Puzzle> puzzle;
  if (!accepts([&] { puzzle = openPuzzle(settings); })) return;
  const std::string fragment = writeFragment(settingsOf(*puzzle));
  if (fragment.size() > kLongestLink) return;
  const auto linked = openPuzzle(readLink(fragment));
  requireEqual(writeFragment(settingsOf(*linked)), fragment);
  if (!isSmall(*puzzle)) return;

  requireSameTask(*puzzle, *linked);
  checkFirstSteps(*puzzle);
  checkJson(*puzzle, settings.has("plan") ? checkPlan(*puzzle, settings.raw("plan")) : nullptr);
  if (pile::isPile(*puzzle)) checkDot(*puzzle);
}

void checkPuzzleFile(std::string_view input) {
  const Settings flags = takeFlags(input);
  PuzzleFile file;
  if (!accepts([&] { file = readPuzzleFile(input, flags); })) return;
  for (const auto& [name, value] : flags) requireEqual(file.settings.raw(name), value);
  for (const Text& remark : file.remarks)
    require(isUtf8(remark.english()) && remark.english().ends_with('.'), remark.english());
  checkSettings(file.settings);
}

}  // namespace stackyard::fuzzing

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  stackyard::fuzzing::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
