#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "player/comparison.hpp"
#include "player/search.hpp"
#include "player/states.hpp"

namespace stackyard {

/// How a task comes from `difficulty`, `tasks` or `learner`.
struct TaskDraw {
  /// Those settings with the puzzle's, as they were given; empty for any other task.
  Settings request;
  bool assignment = false;
  /// The job's reply.
  Message result{Message::Kind::record};
  /// Until then the puzzle only stands in for the task, and these are all the settings that are to be opened.
  Settings waiting;
  Text failure;
};

/// A puzzle as it was asked for, and the best that is known about it.
struct OpenTask {
  /// Its settings as they were given, those at their defaults included.
  Settings given;
  std::shared_ptr<const Puzzle> puzzle;
  std::optional<Search> search;
  TaskDraw draw;
};

/// All that Undo brings back. Entries share a task where only the steps on the timeline changed.
struct HistoryEntry {
  std::shared_ptr<OpenTask> task;
  /// The task with any open resource fixed at what `shown`, or the steps on the timeline, need.
  std::shared_ptr<const Puzzle> rules;
  /// The plan being watched, or when playing the best one.
  Solution shown;
  State state;
  /// An attempt waits here while its player watches.
  std::shared_ptr<Attempt> setAside;
  /// While there is one, it has the stage and the transport, and the state waits as it is.
  std::shared_ptr<Comparison> comparison;
  /// The page's settings, the search budget and `base`.
  Settings page;
  /// Typed settings that the task doesn't fit yet.
  Settings draft;
  /// Entries with the same number share one program, so that Undo never takes back what was typed.
  int program = 0;
  /// The timeline's, when the entry was left.
  Count step;
};

/// The entries before and after the current one, which the player holds itself. No id is used twice.
class History {
 public:
  [[nodiscard]] int current() const { return places_[index_].id; }
  [[nodiscard]] std::optional<int> previous() const;
  [[nodiscard]] std::optional<int> next() const;
  [[nodiscard]] bool has(int id) const;

  /// Forgets every entry; the current one gets a new id.
  void clear();
  /// Keeps the entry that is being left, and begins a new one in place of any that were undone.
  void push(HistoryEntry left);
  /// Keeps the entry that is being left, and hands over another that it `has`.
  HistoryEntry exchange(int id, HistoryEntry left);

 private:
  struct Place {
    int id = 0;
    HistoryEntry entry;
  };

  std::deque<Place> places_{1};
  std::size_t index_ = 0;
  int lastId_ = 0;
};

}  // namespace stackyard
