#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "formats/transcript/transcript.hpp"
#include "search/job.hpp"

namespace stackyard {

/// A step of the list and its place in the text.
struct Located {
  /// From 1.
  std::size_t number = 0;
  Step step;
  /// From 1.
  int line = 0;
  /// That line, cut short if long.
  std::string source;
};

struct FirstIllegal : Located {
  Refusal refusal;
};

struct FirstWasted : Located {
  /// A step that would have brought the goal nearer; empty if the goal had been reached.
  Step better;
};

/// Another puzzle, which the list does solve.
struct Neighbour {
  Settings settings;
  Text sentence;
};

enum class Shortest : std::uint8_t { yes, no, unknown };

/// A question to the user is `unreadable`. The order is that of the command line's exit statuses.
enum class Outcome : std::uint8_t { solved, wrong, unreadable };

std::string_view nameOf(Shortest shortest);
std::string_view nameOf(Outcome outcome);

/// If there is a `question`, nothing was judged.
struct Verdict : Understanding {
  /// The steps read, those after an illegal one included.
  std::size_t length = 0;
  /// The line on which each of them begins.
  std::vector<int> lines;
  /// The legal steps, and the illegal one after them.
  ListReplay replayed;
  bool solved = false;
  std::optional<FirstIllegal> firstIllegal;
  /// Only where it is proven to be the first.
  std::optional<FirstWasted> firstWasted;
  /// The budget ran out before the legal steps were all known to be, or not to be, wasted.
  bool wasteUnknown = false;
  /// What is known about the puzzle itself.
  Solution best;
  /// Only where it is proven, and the task counts steps.
  std::optional<Count> optimum;
  /// Whether it is the best plan by the task's objective.
  Shortest shortest = Shortest::unknown;
  std::optional<Neighbour> neighbour;

  [[nodiscard]] Outcome outcome() const {
    return !question.empty() ? Outcome::unreadable : solved ? Outcome::solved : Outcome::wrong;
  }
};

/// Solutions by their puzzles' links, so that checking many lists solves each puzzle once.
using SolutionCache = std::map<std::string, Solution>;

/// Reads a list of moves, such as a program's output, and replays it. `settings` are the user's own: without a disc
/// count, start, goal or seed, a tower's size is inferred. `reading` and `pattern` override how the text is understood.
/// The budget is spent once on the optimum and at most once more on finding the first wasted step;
/// `onProgress` follows both searches.
/// Throws an InputError for bad settings and for text without moves. Threads may call it at once, each with its cache.
Verdict checkMoves(std::string_view bytes, const Settings& settings, std::string_view reading, const Budget& budget,
                   SolutionCache* cache = nullptr, const ProgressListener& onProgress = {},
                   std::string_view pattern = {});

/// Likewise for steps that came without a text, as in a link; their lines are 0 and the reading is empty.
Verdict checkSteps(const Puzzle& puzzle, std::span<const Step> steps, const Budget& budget,
                   SolutionCache* cache = nullptr);

/// The verdict in plain sentences, the main finding first.
Texts verdictInWords(const Verdict& verdict);

/// The settings that replay the list in the page: its puzzle, its steps as `plan`, and as `step` the position just
/// before the first illegal step, or else the first wasted one.
Settings settingsOf(const Verdict& verdict);

}  // namespace stackyard
