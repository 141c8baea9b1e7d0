#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/puzzle.hpp"
#include "core/random.hpp"

/// Random tasks with a proven optimum.
///
/// A draw is the first of a fixed sequence of seeds whose task has its true optimum in the range. A task that the
/// search can't decide is never passed over: it ends the drawing. So a stronger solver or a larger budget can turn a
/// failure into a task, but never one task into another.
namespace stackyard {

/// The nodes in which a drawn task's optimum must be proven, unless `work` allows more.
inline constexpr std::uint64_t kWorkPerDraw = 100'000'000;

/// The optima that are wanted, both ends included.
struct Difficulty {
  Count least = 1;
  std::optional<Count> most;
};

/// Without the setting, any task that takes a step; a learner's always does. Throws an InputError.
Difficulty readDifficulty(const Settings& settings);

/// Whether the seed has a say in the task. Throws an InputError for bad settings.
bool dependsOnSeed(const Settings& settings);

/// The form in which two names are the same learner's: with single blanks, and ASCII letters in lower case.
std::string plainName(std::string_view learner);

/// What one seed gave.
struct Draw {
  std::int64_t seed = 0;
  /// Null unless its optimum is proven and wanted. Any resource that the task left open is fixed at the least.
  std::shared_ptr<const Puzzle> puzzle;
  Solution solution;
  /// The search ended before it could tell.
  bool undecided = false;
  std::uint64_t nodes = 0;

  [[nodiscard]] const Count& optimum() const { return solution.lowerBound; }
};

/// `stopped` is asked now and then during a search. Throws an InputError for bad settings.
Draw drawTask(Settings settings, std::int64_t seed, std::uint64_t work, const std::function<bool()>& stopped = {});

/// The seeds to try in turn, and when to give up. Without a `learner`, the first is the setting's own.
class Draws {
 public:
  explicit Draws(const Settings& settings, std::uint64_t work = kWorkPerDraw);

  std::int64_t nextSeed();
  /// For each seed in its turn, whether it gave a new task.
  void record(bool found, std::uint64_t nodes);
  [[nodiscard]] bool exhausted() const;

 private:
  std::int64_t seed_;
  Random random_;
  std::uint64_t mostMisses_;
  std::uint64_t mostNodes_;
  // Since the last task that was found.
  std::uint64_t misses_ = 0;
  std::uint64_t nodes_ = 0;
};

struct DrawnTasks {
  std::vector<Draw> tasks;
  /// How many seeds it took.
  std::uint64_t tried = 0;
};

/// The first `count` distinct tasks. Throws an InputError unless all are found.
DrawnTasks drawTasks(const Settings& settings, int count, const std::function<bool()>& stopped = {});

}  // namespace stackyard
