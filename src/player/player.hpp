#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/catalogue.hpp"
#include "player/checker.hpp"
#include "player/files.hpp"
#include "player/history.hpp"
#include "player/memory_storage.hpp"
#include "player/recent_tasks.hpp"
#include "player/search_playback.hpp"
#include "player/timeline.hpp"

namespace stackyard {

struct Loaded;

/// In the order of the `mode` setting's choices.
enum class Mode : std::uint8_t { watch, play, exercise, experiment };

enum class Tone : std::uint8_t { plain, good, warning, bad };

/// A message to the user; nothing if its text is empty.
struct Notice {
  Tone tone = Tone::plain;
  Text text;
};

/// The task, its history, and the state that decides what the timeline shows. There is always a working puzzle: bad
/// input leaves the present one in place and becomes the notice. Methods that take input return whether it was good.
class Player {
 public:
  explicit Player(Engine& engine, std::shared_ptr<Storage> storage = std::make_shared<MemoryStorage>());
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  // Whoever hosts the player replaces all settings with these, and begins a new history.
  bool load(const Settings& settings);
  bool openLink(std::string_view link);

  // Each of the user's changes to the task is one entry in the history.
  /// Replaces all settings, as typing an address does.
  bool visitLink(std::string_view link);
  /// Replaces the puzzle, keeping the page's settings that aren't about the old one.
  bool loadPuzzle(const Settings& settings);
  void openExample(const Example& example);
  /// Changes one setting, as a control does. One of the page's makes no entry.
  bool change(std::string_view name, std::string_view value);
  /// Changes settings of the task, together with the draft if they complete it. Text that doesn't fit joins the draft.
  bool revise(const Settings& changes);
  bool edit(const Edit& edit);
  void discardDraft();
  /// Begins an entry with the same task, for a change that replaces the steps on the timeline.
  void checkpoint();
  /// Goes back or forward to an entry, if the history still has it.
  bool restore(int id);

  /// Gives one of the page's settings its default again.
  void restoreDefault(const Setting& row) { changePageSetting(row, std::nullopt); }
  /// Runs `action`, turning an InputError into the notice.
  bool guarded(const std::function<void()>& action);
  void notify(Tone tone, Text text);

  // After any of these moves along the timeline, a better plan no longer replaces the shown one unasked.
  void stepForward() { takeTransport().stepForward(); }
  void stepBack() { takeTransport().stepBack(); }
  void pause() { takeTransport().pause(); }
  /// Ends any animation at once.
  void settle() { takeTimeline().seek(timeline_.step()); }
  /// Remembers the step until a search has found a plan.
  void seek(const Count& step);
  /// Likewise waits for a plan.
  void play();
  void togglePlay() { transport().playing() ? pause() : play(); }
  /// To a call event that follows a step. A neighbouring step is animated.
  void seekEvent(const Count& step, int event);
  /// Seeks along the `transport`.
  void scrub(const Count& place);

  /// Shows that side for dragging, or with nothing returns to the timeline.
  void setEditing(std::optional<Side> side);
  /// Does nothing during an attempt.
  void showBestPlan();
  /// Shows someone's steps, from their last legal one.
  void showList(GivenList list);
  void markWasted(const std::optional<Count>& step);
  /// Starts an attempt from the step being watched. Undo brings back any list or earlier attempt that it replaces.
  /// Throws an InputError where too many steps lie behind.
  void takeOver();
  /// Begins the attempt again; Undo brings the old one back.
  void restartAttempt();
  /// Shows a second plan beside the present one, or with `none` stops that. It makes an entry in the history.
  void compare(Comparison::With with);
  /// Whoever watches the solver then sees its best plan.
  void cancelSearch();
  void setReducedMotion(bool reduced) { timeline_.setReducedMotion(reduced); }
  /// For as long as the `lang` setting is absent. An unknown code means English.
  void setDefaultLanguage(std::string_view code);
  void tick(double seconds);

  /// Opens another of an assignment's tasks, or another learner's, in place of this entry. An empty value erases.
  void reopenAssignment(const Settings& changes);
  /// What links to the assignment hold as `answers` from now on.
  void keepAnswers(std::string_view answers);
  /// Goes back to the task before, or else makes do with the one that the seed alone gives.
  void abandonDraw(Text reason);

  /// Goes on to the experiment's next task or page.
  void advanceExperiment();
  /// For an experiment that asks who is doing it.
  void identifyParticipant(std::string_view id);
  /// Names what the next moves are made with, for the experiment's file. It must be a literal.
  void setDevice(std::string_view device) { device_ = device; }
  // Each of these makes an entry in the history.
  /// Opens the teacher's page for the present task.
  void setUpExperiment();
  /// Goes to a value of the setting `sheet`.
  void showSheet(std::string_view sheet);
  void leaveExperiment();
  /// Adds the rows of that many files to the experiment's results, and shows those unless a task is under way.
  void addResults(std::string_view rows, int files);

  [[nodiscard]] Engine& engine() const { return engine_; }
  [[nodiscard]] Files& files() { return files_; }
  [[nodiscard]] Checker& checker() { return checker_; }
  [[nodiscard]] const History& history() const { return history_; }
  /// The rules that the timeline follows.
  [[nodiscard]] const Puzzle& puzzle() const { return *now_.rules; }
  /// As it was asked for.
  [[nodiscard]] const Puzzle& task() const { return *now_.task->puzzle; }
  /// The task's settings as they were given, those at their defaults included.
  [[nodiscard]] const Settings& given() const { return now_.task->given; }
  [[nodiscard]] const Settings& draft() const { return now_.draft; }
  [[nodiscard]] Settings budget() const;
  /// The page's settings, the search budget and `base`.
  [[nodiscard]] const Settings& page() const { return now_.page; }
  /// The code of the language to speak, whether or not its catalogue has been added yet.
  [[nodiscard]] std::string_view language() const;
  [[nodiscard]] const Catalogue& catalogue() const { return catalogueFor(language()); }
  [[nodiscard]] Mode mode() const;
  [[nodiscard]] std::string view() const;
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  /// The same, or in a comparison that plan's place in it.
  [[nodiscard]] const Timeline& firstTimeline() const {
    return comparison() != nullptr ? comparison()->timelineOf(0) : timeline_;
  }
  [[nodiscard]] const SearchPlayback& searchPlayback() const { return searchPlayback_; }
  /// Whether the transport and the stage follow a search on the state graph rather than the steps.
  [[nodiscard]] bool showsSearch() const {
    return searchPlayback_.usable() && attempt() == nullptr && !editing() && comparison() == nullptr;
  }
  /// What playing, stepping and scrubbing move along: the timeline, a comparison's, or that search's expansions.
  [[nodiscard]] const Timeline& transport() const;
  /// Whether there is a list or an attempt to set beside the solver's plan.
  [[nodiscard]] bool hasOwnSteps() const;
  /// Sets `event` and `expanded`, which change too often to be kept in `page`.
  void addPlaces(Settings& page) const;
  [[nodiscard]] const Moment& moment() const;
  [[nodiscard]] const Search& search() const { return *now_.task->search; }
  /// The plan being watched, or when playing the best one, with all that is proven about it.
  [[nodiscard]] const Solution& solution() const { return now_.shown; }
  [[nodiscard]] bool betterPlanWaits() const { return attempt() == nullptr && search().solution().beats(now_.shown); }
  /// While each better plan of a search replaces the shown one: the step that will be shown of it.
  [[nodiscard]] std::optional<Count> awaitedStep() const;
  /// Whether the solver's plan, hints and the meter may be shown.
  [[nodiscard]] bool helpAllowed() const;
  /// Whether a program may be run and judged, as it may in a programmed assignment.
  [[nodiscard]] bool runsAllowed() const;
  [[nodiscard]] const TaskDraw& draw() const { return now_.task->draw; }
  [[nodiscard]] bool awaitsDraw() const { return !draw().waiting.empty(); }
  [[nodiscard]] const Notice& notice() const { return notice_; }

  // Each is null, or nothing, in a state that has none.
  [[nodiscard]] Attempt* attempt() const;
  [[nodiscard]] Experiment* experiment() const;
  [[nodiscard]] Comparison* comparison() const { return now_.comparison.get(); }
  [[nodiscard]] const GivenList* list() const;
  [[nodiscard]] std::optional<Side> editing() const;

  // Each counts up, so that a watcher can tell one event from the next.
  [[nodiscard]] int loads() const { return loads_; }
  /// The loads that someone asked for, which a draw's arrival is not.
  [[nodiscard]] int requests() const { return requests_; }
  [[nodiscard]] int notices() const { return notices_; }

 private:
  enum class Past : std::uint8_t { forgotten, kept, continued };

  // The task and its history, in player_task.cpp
  void open(const Settings& settings, Past past);
  void openTask(const Settings& settings, Past past);
  [[nodiscard]] Settings withPageSettings(const Settings& settings, bool keepView) const;
  HistoryEntry leaveEntry();
  void changePageSetting(const Setting& row, std::optional<std::string_view> value);
  void applySpeed();

  // Drawn tasks, in player_drawing.cpp
  void openByDraw(const Settings& settings, Past past);
  void openDrawn(const Settings& settings, TaskDraw draw, Past past);
  void followDraw();

  // Edits, in player_editing.cpp
  bool replaceTask(const Family& family, const std::function<Revision()>& revise, std::optional<Side> side);
  bool apply(const Settings& changes);
  void dismissFault();

  // The states, in player.cpp
  void begin(const Loaded& loaded);
  void enter(State state);
  void enterMode(Mode mode, std::span<const Step> steps = {}, const AttemptRecord& record = {});
  void switchMode(Mode wanted);
  void setAttemptAside();
  void adopt(const Solution& solution);
  void followSearch();
  void fitRules();
  Timeline& takeTimeline();
  Timeline& takeTransport();
  void followGraphSearch();
  void restorePlaces();
  /// Goes to the stage that the setting `proof` names. The last move on the way there `flies`, for the eye to follow.
  void followProof(bool flies);

  // Two plans side by side, in player_comparison.cpp
  /// `link` may hold the second plan. Throws an InputError if there is nothing to compare.
  void enterComparison(Comparison::With with, const Settings& link, const Count& step);
  void endComparison();
  void followComparison();

  // The experiment, in player_experiment.cpp
  /// Goes on with the stored run, or begins one.
  void enterExperiment();
  void enterRound(std::shared_ptr<Experiment> experiment);
  /// Returns whether another player had changed the run, which this one then shows afresh.
  bool catchUpWithRun();
  void recordTries();

  Engine& engine_;
  std::shared_ptr<Storage> storage_;
  Files files_{*this};
  Checker checker_{*this};
  Timeline timeline_;
  SearchPlayback searchPlayback_;
  HistoryEntry now_;
  History history_;
  Engine::Ticket drawTicket_;
  RecentTasks recentTasks_;
  Notice notice_;
  std::string_view defaultLanguage_ = languages().front().code;
  std::string_view device_;
  int loads_ = 0;
  int requests_ = 0;
  int notices_ = 0;
};

}  // namespace stackyard
