// The four-peg search with a worker for each end. Neither has the other's positions, only the numbers of its pages. So
// after each layer one end sends its new positions on the pages that both have, and the other looks them up.
#include <algorithm>
#include <array>
#include <optional>
#include <tuple>
#include <utility>

#include "puzzles/hanoi/search/four_peg_side.hpp"
#include "puzzles/hanoi/search/searches.hpp"

namespace stackyard::hanoi {
namespace four {
namespace {

class SearchApart final : public Driver {
 public:
  SearchApart(Task task, Job& job, std::size_t memory, std::function<void(const Outcome&)> conclude)
      : task_(std::move(task)), job_(job), memory_(memory), conclude_(std::move(conclude)) {
    for (End& end : ends_) end.hasPage.resize(std::size_t{1} << (2 * (task_.discs - kDiscsInAPage)));
    ends_[0].root = encode(task_.start);
    ends_[1].root = encode(task_.goal);
  }

  bool next(WorkRound& round) override {
    round.splitAtOnce();
    // The budget may end between a round's two pieces.
    if (job_.stopped() || unmerged_ > 0) return false;
    unmerged_ = 2;
    if (ends_[0].lost || ends_[1].lost) return finish(searchAfterLoss());
    if (traced_) return finish(cutShort_ ? Outcome{.ending = *cutShort_} : joinHalves());
    if (meeting_) {
      traceHalves(round);
      return true;
    }
    // A layer that was cut short proves nothing.
    if (cutShort_) return finish({.ending = *cutShort_});
    job_.raiseBound(movesRuledOut_ + 1);
    if (movesRuledOut_ == depths() && (ends_[0].pagesToVisit == 0 || ends_[1].pagesToVisit == 0)) {
      return finish({.ending = Ending::unreachable});
    }
    addLayers(round);
    return true;
  }

  [[nodiscard]] int mostWorkers() const override { return 2; }

 private:
  struct Sample {
    PageNumber number = 0;
    Bitmap positions{};
  };

  /// What every worker knows of an end.
  struct End {
    Code root = 0;
    int depth = 0;
    std::size_t pagesToVisit = 1;
    std::size_t bytes = 0;
    std::uint32_t pages = 0;
    std::vector<bool> hasPage;
    /// The other end's last layer, for this one to look up.
    std::vector<Sample> samples;
    bool lost = false;
    /// From the start to the meeting, or from there to the goal.
    std::vector<Code> half;
  };

  struct Layer {
    /// A sample that it holds, in which case it hasn't grown.
    std::optional<Code> meeting;
    std::optional<Ending> cutShort;
    bool lost = false;
    std::size_t pagesToVisit = 0;
    std::size_t bytes = 0;
    std::vector<PageNumber> newPages;
    std::vector<Sample> samples;

    static auto fields(auto& self) {
      return std::tie(self.meeting, self.cutShort, self.lost, self.pagesToVisit, self.bytes, self.newPages,
                      self.samples);
    }
  };

  struct Half {
    std::vector<Code> way;
    Ending ending = Ending::found;

    static auto fields(auto& self) { return std::tie(self.way, self.ending); }
  };

  [[nodiscard]] int depths() const { return ends_[0].depth + ends_[1].depth; }

  bool finish(const Outcome& outcome) {
    conclude_(outcome);
    return false;
  }

  /// Both ends grow, unless one has far more to visit. In the first round they only tell their pages.
  void addLayers(WorkRound& round) {
    constexpr std::size_t kMostImbalance = 3;
    constexpr std::size_t kLargeLayer = 1U << 14U;
    const std::size_t larger = std::max(ends_[0].pagesToVisit, ends_[1].pagesToVisit);
    // A large layer waits a round for the samples to be looked up, as a meeting would make it needless.
    const bool waits = larger >= kLargeLayer && movesRuledOut_ < depths();
    std::array<bool, 2> grows{};
    for (const int side : {0, 1}) {
      const std::size_t own = ends_[side].pagesToVisit;
      grows[side] = !waits && ends_[side].pages > 0 && own > 0 && own <= kMostImbalance * ends_[1 - side].pagesToVisit;
    }
    const int sender = grows[0] ? 0 : 1;
    for (const int side : {0, 1}) {
      // Equal loads, so that the ends get different workers.
      round.add(
          {.nodes = waits ? 1 : larger, .home = side},
          [=, this] { return addLayer(side, grows[side], side == sender); },
          [=, this, checked = depths()](Layer layer) {
            merge(side, std::move(layer), grows[side]);
            if (side == 0) return;
            movesRuledOut_ = checked;
            for (const int each : {0, 1}) ends_[each].samples = std::exchange(sent_[1 - each], {});
          });
    }
  }

  Layer addLayer(int index, bool grows, bool sends) {
    const End& end = ends_[index];
    const End& other = ends_[1 - index];
    std::optional<SearchSide>& side = sides_[index];
    if (!side && end.pages > 0) return {.lost = true};
    if (!side) side.emplace(index == 0 ? task_.rules : task_.rules.reversed(), task_.discs).startAt(end.root);

    Layer layer{.meeting = nearestOf(*side, end.samples)};
    if (layer.meeting) return layer;
    const auto sample = [&](PageNumber number, const Bitmap& positions) -> std::optional<Code> {
      if (sends && other.hasPage[number]) layer.samples.push_back({number, positions});
      return std::nullopt;
    };
    const auto mayGoOn = [&] {
      if (side->bytes() + other.bytes >= memory_) layer.cutShort = Ending::outOfMemory;
      if (!job_.spend()) layer.cutShort = Ending::stopped;
      return !layer.cutShort;
    };
    if (grows) side->grow(sample, mayGoOn);
    layer.pagesToVisit = side->pagesToVisit();
    layer.bytes = side->bytes();
    layer.newPages.reserve(side->pageCount() - end.pages);
    for (std::uint32_t page = end.pages; page < side->pageCount(); ++page) {
      layer.newPages.push_back(side->numberOfPage(page));
    }
    return layer;
  }

  /// If both ends have grown, a position from before this one's last layer lies on a shorter way.
  static std::optional<Code> nearestOf(const SearchSide& side, const std::vector<Sample>& samples) {
    std::optional<Code> meeting;
    for (const Sample& sample : samples) {
      const auto held = side.anyOf(sample.number, sample.positions);
      if (!held) continue;
      if (const auto nearer = side.anyOf(sample.number, sample.positions, false)) return nearer;
      meeting = meeting.value_or(*held);
    }
    return meeting;
  }

  void merge(int side, Layer layer, bool grown) {
    End& end = ends_[side];
    if (layer.meeting) meeting_ = layer.meeting;
    end.depth += grown ? 1 : 0;
    end.pagesToVisit = layer.pagesToVisit;
    end.bytes = layer.bytes;
    if (layer.cutShort) cutShort_ = layer.cutShort;
    --unmerged_;
    end.lost = layer.lost;
    end.pages += static_cast<std::uint32_t>(layer.newPages.size());
    for (const PageNumber number : layer.newPages) end.hasPage[number] = true;
    sent_[side] = std::move(layer.samples);
  }

  void traceHalves(WorkRound& round) {
    traced_ = true;
    cutShort_.reset();
    for (auto& side : sides_) side.reset();
    for (const int side : {0, 1}) {
      const Code from = side == 0 ? ends_[0].root : *meeting_;
      const Code to = side == 0 ? *meeting_ : ends_[1].root;
      round.add(
          {.nodes = 1, .home = side},
          [=, this] {
            Half half{.way = {from}};
            if (from != to) half.ending = extendWay(task_, half.way, to, job_, memory_ / 2);
            return half;
          },
          [=, this](Half half) {
            ends_[side].half = std::move(half.way);
            if (half.ending != Ending::found) cutShort_ = half.ending;
            --unmerged_;
          });
    }
  }

  [[nodiscard]] Outcome joinHalves() const {
    std::vector<Code> way = ends_[0].half;
    way.insert(way.end(), ends_[1].half.begin() + 1, ends_[1].half.end());
    return {.ending = Ending::found, .steps = stepsAlong(way)};
  }

  /// An end's positions have gone with its worker.
  Outcome searchAfterLoss() {
    for (auto& side : sides_) side.reset();
    return searchFourPegs(task_, job_, memory_);
  }

  Task task_;
  Job& job_;
  std::size_t memory_;
  std::function<void(const Outcome&)> conclude_;
  std::array<End, 2> ends_;
  /// Each is only on its own worker.
  std::array<std::optional<SearchSide>, 2> sides_;
  std::array<std::vector<Sample>, 2> sent_;
  /// No way is as short. Samples are looked up a round after they are taken, so this lags behind the depths.
  int movesRuledOut_ = 0;
  std::optional<Code> meeting_;
  std::optional<Ending> cutShort_;
  bool traced_ = false;
  int unmerged_ = 0;
};

}  // namespace
}  // namespace four

bool suitsTwoWorkers(const Task& task) { return task.discs >= (task.rules.isComplete() ? 17 : 15); }

std::unique_ptr<Driver> searchFourPegsApart(const Task& task, Job& job, std::size_t memory,
                                            std::function<void(const Outcome&)> conclude) {
  return std::make_unique<four::SearchApart>(task, job, memory, std::move(conclude));
}

}  // namespace stackyard::hanoi
