#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "puzzles/bay/search/block/retrieval_beam.hpp"

namespace stackyard::bay::block {

enum class Counting : bool { moves, time };
enum class Sizes : bool { ignored, kept };

/// Some of a task's stacks as a puzzle of their own, with the best that is known about it.
class Part {
 public:
  /// What a copy of a part on another worker needs to know after `improve`.
  struct Standing {
    std::optional<Moves> plan;
    std::string method;
    std::uint64_t lowerBound = 0;
    bool unsolvable = false;
    bool open = false;

    static auto fields(auto& self) {
      return std::tie(self.plan, self.method, self.lowerBound, self.unsolvable, self.open);
    }
  };

  /// To count time, the stacks must be whole bays in a row. Any time limit is left out.
  Part(const Task& whole, std::vector<int> stacks, Counting counting, Sizes sizes);

  [[nodiscard]] const std::vector<int>& stacks() const { return stacks_; }
  /// Null if the stacks are empty, or their goal has other containers.
  [[nodiscard]] const BayPuzzle* puzzle() const { return puzzle_.get(); }
  [[nodiscard]] const Solution& solution() const { return solution_; }
  /// In its own numbers for the stacks.
  [[nodiscard]] const std::optional<Moves>& plan() const { return plan_; }
  [[nodiscard]] bool canImprove() const { return open_; }

  /// Searches with about that many of the job's nodes, and says whether the plan is new. So many parts may be searched
  /// `atOnce`, and share the memory.
  bool improve(Job& job, std::uint64_t nodes, int atOnce = 1);
  [[nodiscard]] Standing standing() const;
  void adopt(const Standing& standing);

 private:
  std::vector<int> stacks_;
  std::shared_ptr<const BayPuzzle> puzzle_;
  Solution solution_;
  std::optional<Moves> plan_;
  bool open_ = false;
  /// For timed retrieval, where the beam alone is what gains.
  std::unique_ptr<Task> task_;
  std::unique_ptr<RetrievalBeam> beam_;
};

/// Parts that hold each stack once.
using Split = std::vector<Part>;

Split wholeAsOnePart(const Task& task, Sizes sizes);
Split splitIntoBays(const Task& task, Counting counting);
/// Runs of at least `bays` neighbouring bays, longer where they have no plan alone. Empty unless that gives several.
Split splitIntoRuns(const Task& task, int bays, Counting counting);
/// A part for each size, with the empty stacks going to those that lack room most.
Split splitBySize(const Task& task);

/// The parts' plans as one, if all have one. It may break a rule that the parts ignore.
std::optional<Moves> joinedPlan(const Task& task, const Split& split);

}  // namespace stackyard::bay::block
