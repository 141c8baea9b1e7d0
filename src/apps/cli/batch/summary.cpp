#include "batch/summary.hpp"

#include <algorithm>

#include "core/characters.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard::cli {
namespace {

constexpr std::size_t kMostGroups = 1000;

Text nameOf(const Group& group) {
  if (!group.folder.empty()) return verbatim(withoutControls(group.folder));
  const auto family = std::ranges::find(families(), group.puzzle, &Family::name);
  if (family == families().end()) return tr("Other tasks");
  return withCommas({verbatim(group.puzzle), counted(group.size, (*family)->itemNoun)});
}

Text meanOf(const Count& sum, std::uint64_t parts) {
  constexpr std::uint64_t kTooLargeForDecimals = 1'000'000'000'000;
  return sum < kTooLargeForDecimals ? readable(sum.toDouble() / static_cast<double>(parts), 2) : readable(sum / parts);
}

Text accuracyOf(const Tally& tally) {
  // Rounded down, so that 100% means all.
  const std::uint64_t thousandths = 1000 * tally.solved / tally.tasks;
  return tr("solved {solved} of {tasks} ({percent}%), shortest {shortest}, wrong {wrong}, unreadable {unreadable}",
            readable(tally.solved), readable(tally.tasks), readable(static_cast<double>(thousandths) / 10, 1),
            readable(tally.shortest), readable(tally.tasks - tally.solved - tally.unreadable),
            readable(tally.unreadable));
}

Text plansOf(const Tally& tally) {
  Texts parts{tr("solved {solved} of {tasks}, optimal {optimal}", readable(tally.solved), readable(tally.tasks),
                 readable(tally.shortest))};
  if (tally.unsolvable > 0)
    parts.push_back(trn("{count} proven unsolvable", "{count} proven unsolvable", tally.unsolvable));
  if (tally.unreadable > 0) parts.push_back(trn("{count} error", "{count} errors", tally.unreadable));
  if (tally.solved > 0) {
    parts.push_back(tr("mean length {length}, bound {bound}, gap {gap}", meanOf(tally.length, tally.solved),
                       meanOf(tally.bound, tally.solved), meanOf(tally.length - tally.bound, tally.solved)));
  }
  parts.push_back(tr("mean time {seconds} s", readable(tally.seconds / static_cast<double>(tally.tasks), 4)));
  return withSemicolons(std::move(parts));
}

}  // namespace

Tally& Tally::operator+=(const Tally& other) {
  tasks += other.tasks;
  solved += other.solved;
  shortest += other.shortest;
  unsolvable += other.unsolvable;
  unreadable += other.unreadable;
  length += other.length;
  bound += other.bound;
  seconds += other.seconds;
  return *this;
}

Message toMessage(const Group& group) {
  return Message().set("folder", group.folder).set("puzzle", group.puzzle).set("size", group.size);
}

Message toMessage(const Tally& tally) {
  Message message;
  message.set("tasks", tally.tasks).set("solved", tally.solved).set("shortest", tally.shortest);
  message.set("unreadable", tally.unreadable).set("length", tally.length).set("bound", tally.bound);
  return message.set("unsolvable", tally.unsolvable).set("seconds", decimal(tally.seconds, 6));
}

void Summary::add(const Message& result) {
  const Message& sums = result["tally"];
  const auto number = [&sums](std::string_view name) { return sums[name].count().toUint64(); };
  const Tally tally{number("tasks"),      number("solved"),       number("shortest"),    number("unsolvable"),
                    number("unreadable"), sums["length"].count(), sums["bound"].count(), sums["seconds"].number()};
  const Group group{result["group"]["folder"].text(), result["group"]["puzzle"].text(),
                    result["group"]["size"].integer()};
  groups_[groups_.size() < kMostGroups || groups_.contains(group) ? group : Group()] += tally;
  all_ += tally;
}

Texts Summary::lines(bool verdicts, double seconds) const {
  const auto figures = verdicts ? accuracyOf : plansOf;
  Texts lines;
  for (const auto& [group, tally] : groups_) lines.push_back(tr("{label}: {value}", nameOf(group), figures(tally)));
  // The rest sort first, but read better last.
  if (groups_.contains({})) std::ranges::rotate(lines, lines.begin() + 1);
  const Text whole =
      trn("{count} task in {seconds} s", "{count} tasks in {seconds} s", all_.tasks, readable(seconds, 2));
  lines.push_back(groups_.size() > 1 ? tr("{label}: {value}", whole, figures(all_)) : whole);
  return lines;
}

}  // namespace stackyard::cli
