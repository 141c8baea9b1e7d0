#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "puzzles/bay/search/block/beam_layer.hpp"
#include "puzzles/bay/search/block/greedy_retrieval.hpp"
#include "search/job.hpp"

namespace stackyard::bay::block {

/// A beam search for retrieval, which judges a position by its greedy completion.
class RetrievalBeam {
 public:
  RetrievalBeam(const Task& task, Job& job);

  /// Searches as widely as about that many nodes allow. Says whether it found a better plan.
  bool advance(std::uint64_t nodes);
  /// False once the memory allows no wider pass.
  [[nodiscard]] bool canAdvance() const { return width_ < widest_; }
  /// At first the greedy one, if that finds room.
  [[nodiscard]] const std::optional<Moves>& plan() const { return plan_; }

 private:
  using Layer = BeamLayer<Amount>;

  /// An unrestricted crane's own moves widen the choice, but also crowd the beam, so a pass may leave them out.
  void search(int width, bool tidies);
  void listLandings(const State& state, bool tidies);
  /// False if the job is over.
  bool judgeChildren(const Layer& layer, int index);
  /// Keeps the plan that `begun` gives when it is finished greedily.
  void keep(Moves begun);

  const Task& task_;
  Job& job_;
  GreedyRetrieval greedy_;
  const State start_;
  State scratch_;
  std::optional<Moves> plan_;
  Amount cost_ = kEndless;
  int width_ = 0;
  int widest_ = 1;
  std::uint64_t nodesPerWidth_ = 1;
  std::vector<GreedyRetrieval::Landing> landings_;
  std::vector<Layer::Child> children_;
};

}  // namespace stackyard::bay::block
