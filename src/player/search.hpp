#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/puzzle.hpp"
#include "jobs/engine.hpp"

namespace stackyard {

/// What is known about one puzzle: at once by formula, and then from a job for as long as this object lives.
class Search {
 public:
  /// The best plan's length and the bound at some time; or where time counts, its seconds or the blockers it leaves.
  struct Sample {
    double seconds = 0;
    /// Negative while there is no plan.
    double length = -1;
    double bound = 0;
  };

  static Sample sampleOf(const Solution& solution, double seconds);

  /// `puzzle` is what `settings` open, perhaps from another position. They also hold the budget.
  /// `onChange` follows each better result, and the job's end. The search goes on from a `known` plan.
  Search(Engine& engine, const Puzzle& puzzle, Solution constructed, Settings settings, std::function<void()> onChange,
         const Solution& known = {});
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  [[nodiscard]] const Solution& solution() const { return solution_; }
  [[nodiscard]] bool running() const { return ticket_ != nullptr; }
  /// Whether formula alone fell short.
  [[nodiscard]] bool wasNeeded() const { return needed_; }
  /// The bound on the steps that was known before any search.
  [[nodiscard]] const Count& firstBound() const { return firstBound_; }
  [[nodiscard]] bool wasCancelled() const { return cancelled_; }
  [[nodiscard]] double seconds() const { return seconds_; }
  /// The share of the budget that is gone.
  [[nodiscard]] double spent() const { return spent_; }
  [[nodiscard]] const std::vector<Sample>& history() const { return history_; }
  /// Why the job died, if it did. The best result until then stands.
  [[nodiscard]] const Text& failure() const { return failure_; }

  /// Keeps a plan from elsewhere, if it is better than any so far.
  void offer(const Solution& found);
  void cancel();
  /// Stops without a word, until `resume` runs the job again.
  void suspend();
  void resume();
  /// With another `time` or `work`. It goes on from the best plan so far.
  void runAgain(const Settings& budget);

 private:
  void run();
  void receive(const Message& reply);
  void record();

  Engine& engine_;
  std::shared_ptr<const Puzzle> puzzle_;
  Settings settings_;
  std::function<void()> onChange_;
  Solution solution_;
  Count firstBound_;
  std::vector<Sample> history_;
  bool needed_ = false;
  bool cancelled_ = false;
  bool suspended_ = false;
  /// Of all runs, and of those before this one.
  double seconds_ = 0;
  double earlierSeconds_ = 0;
  double spent_ = 0;
  Text failure_;
  Engine::Ticket ticket_;
};

}  // namespace stackyard
