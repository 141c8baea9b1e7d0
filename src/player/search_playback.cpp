#include "player/search_playback.hpp"

#include <algorithm>

#include "player/time_slice.hpp"

namespace stackyard {
namespace {

/// Gives a timeline a length, and nothing else.
class EmptySteps final : public Plan {
 public:
  explicit EmptySteps(int length) : length_(length) {}

  [[nodiscard]] Count length() const override { return length_; }
  [[nodiscard]] Step step(const Count& /*index*/) const override { return {}; }
  [[nodiscard]] Position positionAfter(const Count& /*steps*/) const override { return {}; }

 private:
  int length_;
};

}  // namespace

SearchPlayback::SearchPlayback() {
  timeline_.setReducedMotion(true);
  setLength(GraphSearches::kLimits.vertices);
}

void SearchPlayback::setLength(int expansions) {
  const bool playing = timeline_.playing();
  timeline_.show(std::make_shared<EmptySteps>(expansions), timeline_.step());
  if (playing && !timeline_.atEnd()) timeline_.play();
}

void SearchPlayback::follow(const Puzzle* puzzle, int method) {
  wanted_ = puzzle != nullptr;
  if (!wanted_) return;
  method_ = static_cast<SearchMethod>(method);
  if (searches_ && &searches_->graph().puzzle() == puzzle) return;
  searches_ = std::make_unique<GraphSearches>(*puzzle);
  // A link's place waits within the longest possible search until the true length is known.
  setLength(GraphSearches::kLimits.vertices);
}

void SearchPlayback::tick(double seconds) {
  // Ticks of no time follow every call from the page, and would add up within a frame.
  if (!usable() || seconds == 0) return;
  if (searches_->done()) return timeline_.tick(seconds);
  if (TimeSlice(3).finish([this] { return searches_->prepare() && !searches_->done(); }) && searches_->done()) {
    setLength(searches_->mostExpansions());
  }
}

int SearchPlayback::expansions() const {
  return searches_->done() ? std::min(timeline_.step().toInt(), searches_->run(method_).expansions()) : 0;
}

const Moment& SearchPlayback::moment() const {
  const int count = expansions();
  moment_ = Moment::at(searches_->graph().position(count == 0 ? 0 : searches_->run(method_).order[count - 1]));
  return moment_;
}

Text SearchPlayback::inWords() const {
  const Phrase& title = kSearchTitles[std::to_underlying(method_)];
  const int count = expansions();
  if (count == 0) return tr("{search}: nothing expanded yet", title);
  const SearchRun& run = searches_->run(method_);
  const Noun& noun = searches_->graph().puzzle().stepNoun();
  if (count == run.expansions()) {
    return run.path.empty() ? tr("{search}: the goal can't be reached", title)
                            : tr("{search} has found a path of {steps}", title, counted(run.path.size() - 1, noun));
  }
  const SearchRun::Visit& visit = run.visits[run.order[count - 1]];
  const Text steps = counted(visit.steps, noun);
  return visit.backward ? tr("Expansion {number}: {steps} back from the goal", readable(count), steps)
                        : tr("Expansion {number}: reached in {steps}", readable(count), steps);
}

Text SearchPlayback::countsInWords() const {
  if (preparing()) return tr("Exploring the graph…");
  return tr("Expanded: {expanded}; frontier: {frontier}", readable(expansions()),
            readable(searches_->run(method_).frontier[expansions()]));
}

}  // namespace stackyard
