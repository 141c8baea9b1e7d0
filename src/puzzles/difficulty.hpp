#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "core/puzzle.hpp"
#include "core/random.hpp"

/// Random tasks with a proven optimum. Only nodes and draws are counted, so every machine finds the same ones.
namespace stackyard {

/// The nodes in which a drawn task's optimum must be proven.
inline constexpr std::uint64_t kWorkPerDraw = 10'000'000;

/// The optima that are wanted, both ends included.
struct Difficulty {
  Count least = 1;
  std::optional<Count> most;
};

/// Without the setting, any task that takes a step. Throws an InputError.
Difficulty readDifficulty(const Settings& settings);

/// Whether the seed has a say in the task. Throws an InputError for bad settings.
bool dependsOnSeed(const Settings& settings);

/// What one seed gave.
struct Draw {
  /// Null unless its optimum is proven and wanted. Any resource that the task left open is fixed at the least.
  std::shared_ptr<const Puzzle> puzzle;
  Count optimum;
  /// The search ended before it could tell.
  bool undecided = false;
  std::uint64_t nodes = 0;
};

/// `stopped` is asked now and then during a search. Throws an InputError for bad settings.
Draw drawTask(Settings settings, std::int64_t seed, std::uint64_t work, const std::function<bool()>& stopped = {});

/// The seeds to try in turn, beginning with the setting's own, and when to give up.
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

/// The settings with `difficulty` replaced by a `seed` that meets it, if they describe a random task.
/// Throws an InputError if none is found.
Settings withDifficultyMet(Settings settings, const std::function<bool()>& stopped = {});

}  // namespace stackyard
