#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <string>

#include "core/text.hpp"
#include "jobs/message.hpp"

namespace stackyard::cli {

/// The tasks that share a line of the summary: a folder's bays, or one size of one puzzle. Neither is all the rest.
struct Group {
  std::string folder;
  std::string puzzle;
  int size = 0;

  auto operator<=>(const Group&) const = default;
};

/// Sums over rows.
struct Tally {
  std::uint64_t tasks = 0;
  /// With a plan, or with an answer that solves the task.
  std::uint64_t solved = 0;
  std::uint64_t shortest = 0;
  std::uint64_t unsolvable = 0;
  /// With an error, or with an answer that can't be judged.
  std::uint64_t unreadable = 0;
  /// Of the tasks with a plan.
  Count length;
  Count bound;
  double seconds = 0;

  Tally& operator+=(const Tally& other);
};

Message toMessage(const Group& group);
Message toMessage(const Tally& tally);

/// What a batch says when it ends.
class Summary {
 public:
  /// Takes the `group` and `tally` of a job's result.
  void add(const Message& result);

  [[nodiscard]] std::uint64_t tasks() const { return all_.tasks; }
  /// A line for each group, and one for all. `verdicts` tells the rows of `check` from those of `solve`.
  [[nodiscard]] Texts lines(bool verdicts, double seconds) const;

 private:
  std::map<Group, Tally> groups_;
  Tally all_;
};

}  // namespace stackyard::cli
