#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "player/attempt.hpp"
#include "player/checker.hpp"
#include "player/experiment.hpp"
#include "player/files.hpp"
#include "player/given_list.hpp"
#include "player/recent_tasks.hpp"
#include "player/search.hpp"
#include "player/timeline.hpp"

namespace stackyard {

/// In the order of the `mode` setting's choices.
enum class Mode : std::uint8_t { watch, play, exercise, experiment };

enum class Tone : std::uint8_t { plain, good, warning, bad };

/// A message to the user; nothing if its text is empty.
struct Notice {
  Tone tone = Tone::plain;
  std::string text;
};

/// What is loaded, and which plan the timeline shows. There is always a working puzzle: bad input leaves the
/// present one in place and becomes the notice. Methods that take input return whether it was good.
class Player {
 public:
  explicit Player(Engine& engine);
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  /// Replaces all settings, the page's too.
  bool load(const Settings& settings);
  bool openLink(std::string_view link);
  /// Replaces the puzzle, keeping the page's settings that aren't about the old one.
  bool loadPuzzle(const Settings& settings);
  void openExample(const Example& example);
  /// Changes one setting, as a control does.
  bool change(std::string_view name, std::string_view value);
  /// Gives one of the page's settings its default again.
  void restoreDefault(const Setting& row) { changePageSetting(row, std::nullopt); }
  /// Runs `action`, turning an InputError into the notice.
  bool guarded(const std::function<void()>& action);

  /// Shows that side for dragging, or with nothing returns to the timeline.
  void setEditing(std::optional<Side> side);
  bool edit(const Edit& edit);

  /// For the user's own moves along the timeline, after which a better plan no longer replaces the shown one unasked.
  Timeline& steer();
  /// Unlike the timeline's, this one remembers the step until a search has found a plan.
  void seek(const Count& step);
  /// Likewise waits for a plan.
  void play();
  void togglePlay();
  /// Does nothing during an attempt.
  void showBestPlan();
  /// Shows someone's steps, from their last legal one.
  void showList(GivenList list);
  void markWasted(const std::optional<Count>& step);
  void cancelSearch() { search_->cancel(); }
  void setReducedMotion(bool reduced) { timeline_.setReducedMotion(reduced); }
  void tick(double seconds);

  /// Goes on to the experiment's next task or page.
  void advanceExperiment();
  /// Charts a file of the experiment beside those before it.
  bool addResults(std::string_view fileName, std::string_view bytes);

  void notify(Tone tone, std::string text);

  [[nodiscard]] Engine& engine() const { return engine_; }
  [[nodiscard]] Files& files() { return files_; }
  [[nodiscard]] Checker& checker() { return checker_; }
  /// With any settings that the solver chose.
  [[nodiscard]] const Puzzle& puzzle() const { return *puzzle_; }
  /// As it was asked for.
  [[nodiscard]] const Puzzle& task() const { return *task_; }
  /// The task's settings as they were given, those at their defaults included.
  [[nodiscard]] const Settings& given() const { return given_; }
  [[nodiscard]] Settings budget() const;
  /// The page's settings, the search budget and `base`.
  [[nodiscard]] const Settings& page() const { return page_; }
  [[nodiscard]] Mode mode() const;
  [[nodiscard]] std::string view() const;
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] const Moment& moment() const { return attempt_ ? attempt_->moment() : timeline_.moment(); }
  [[nodiscard]] const Search& search() const { return *search_; }
  /// The plan being watched, or when playing the best one, with all that is proven about it.
  [[nodiscard]] const Solution& solution() const { return shown_; }
  [[nodiscard]] bool betterPlanWaits() const;
  /// While each better plan of a search replaces the shown one: the step that will be shown of it.
  [[nodiscard]] std::optional<Count> awaitedStep() const;
  /// Whether the solver's plan, hints and the meter may be shown.
  [[nodiscard]] bool helpAllowed() const;
  /// Null when watching.
  [[nodiscard]] Attempt* attempt() { return attempt_.get(); }
  [[nodiscard]] const Attempt* attempt() const { return attempt_.get(); }
  [[nodiscard]] const std::optional<Experiment>& experiment() const { return experiment_; }
  [[nodiscard]] const std::optional<GivenList>& list() const { return list_; }
  [[nodiscard]] std::optional<Side> editing() const { return editing_; }
  [[nodiscard]] const Notice& notice() const { return notice_; }

  // Each counts up, so that a watcher can tell one event from the next.
  [[nodiscard]] int loads() const { return loads_; }
  [[nodiscard]] int notices() const { return notices_; }

 private:
  void open(const Settings& settings);
  void changePageSetting(const Setting& row, std::optional<std::string_view> value);
  void changeMode(Mode before);
  void setAttemptAside();
  void enterMode(std::span<const Step> steps);
  void beginExperiment();
  void searchChanged();
  void adopt(const Solution& solution);
  void applySpeed();

  Engine& engine_;
  Files files_{*this};
  Checker checker_{*this};
  Settings given_;
  Settings page_;
  std::shared_ptr<const Puzzle> task_;
  std::shared_ptr<const Puzzle> puzzle_;
  std::optional<Search> search_;
  Solution shown_;
  Timeline timeline_;
  std::unique_ptr<Attempt> attempt_;
  /// An attempt waits here while its player watches.
  std::unique_ptr<Attempt> setAside_;
  RecentTasks recentTasks_;
  std::optional<Experiment> experiment_;
  std::optional<GivenList> list_;
  /// Present while the timeline follows the search: the step to show of each better plan.
  std::optional<Count> wantedStep_;
  bool wantsToPlay_ = false;
  std::optional<Side> editing_;
  Notice notice_;
  int loads_ = 0;
  int notices_ = 0;
};

}  // namespace stackyard
