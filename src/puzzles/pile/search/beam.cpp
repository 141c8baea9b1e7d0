#include "puzzles/pile/search/beam.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace stackyard::pile {
namespace {

/// A dig, and the one before it as an index into the trail.
struct Link {
  Item target = kUnstated;
  int previous = kUnstated;
};

struct Candidate {
  /// Lower is better.
  std::array<int, 3> rank{};
  int peak = 0;
  int unforced = 0;
  Link link;
  State state;
};

class Beam {
 public:
  Beam(Model& model, Objective objective, int places, std::size_t width)
      : model_(model), objective_(objective), places_(places), width_(width), levels_(model.size() + 1) {
    levels_[model.first().removed.size()].push_back({.state = model.first()});
  }

  std::optional<Schedule> run(Job& job) {
    for (std::vector<Candidate>& level : levels_) {
      for (const Candidate& candidate : std::exchange(level, {})) {
        if (Model::isDone(candidate.state)) return model_.scheduleOf(targetsUpTo(candidate.link));
        expand(candidate);
        if (!job.spend(model_.takeWork())) return std::nullopt;
      }
    }
    return std::nullopt;
  }

 private:
  void expand(const Candidate& parent) {
    trail_.push_back(parent.link);
    std::vector<Dig> digs = model_.digs(parent.state, places_);
    const auto costsNothing =
        std::ranges::find_if(digs, [](const Dig& dig) { return dig.safe && dig.unforced == 0 && dig.parkings == 1; });
    if (costsNothing != digs.end()) digs = {*costsNothing};
    for (const Dig& dig : digs) {
      child_.state = parent.state;
      model_.dig(child_.state, dig.target);
      child_.peak = std::max(parent.peak, parent.state.parked + dig.parkings);
      child_.unforced = parent.unforced + dig.unforced;
      child_.link = {.target = dig.target, .previous = static_cast<int>(trail_.size()) - 1};
      child_.rank = objective_ == Objective::fewSteps ? std::array{child_.unforced, dig.parked, child_.peak}
                                                      : std::array{dig.parked, child_.peak, child_.unforced};
      admit(levels_[child_.state.removed.size()]);
    }
  }

  /// Inserts `child_`, keeping the level sorted, free of duplicate states, and within the width.
  void admit(std::vector<Candidate>& level) {
    if (level.size() == width_ && child_.rank >= level.back().rank) return;
    const auto twin = std::ranges::find_if(level, [this](const Candidate& other) {
      return other.state.parked == child_.state.parked && other.state.built.isWithin(child_.state.built);
    });
    if (twin != level.end()) {
      if (child_.rank >= twin->rank) return;
      level.erase(twin);
    }
    level.insert(std::ranges::upper_bound(level, child_.rank, {}, &Candidate::rank), child_);
    if (level.size() > width_) level.pop_back();
  }

  [[nodiscard]] std::vector<Item> targetsUpTo(Link link) const {
    std::vector<Item> targets;
    for (; link.target != kUnstated; link = trail_[link.previous]) targets.push_back(link.target);
    std::ranges::reverse(targets);
    return targets;
  }

  Model& model_;
  Objective objective_;
  int places_;
  std::size_t width_;
  std::vector<std::vector<Candidate>> levels_;
  std::vector<Link> trail_;
  Candidate child_;
};

}  // namespace

std::optional<Schedule> beamSearch(Model& model, Job& job, Objective objective, int places, std::size_t width) {
  return Beam(model, objective, places, width).run(job);
}

std::size_t widestBeam(const Model& model, const Job& job) {
  // Past this width, keeping a level sorted costs more than filling it.
  constexpr std::size_t kWidest = 512;
  const std::size_t bytesEach = 2 * sizeof(Candidate) + 3 * model.first().built.words().size_bytes();
  return std::clamp<std::size_t>(
      std::min(job.budget().memory, kSearchMemoryInPage) / 4 / bytesEach / (model.size() + 1), 1, kWidest);
}

}  // namespace stackyard::pile
