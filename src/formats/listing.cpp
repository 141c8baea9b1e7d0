#include "formats/listing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/characters.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/bay/lifts.hpp"
#include "formats/json.hpp"
#include "formats/link.hpp"
#include "formats/move_table.hpp"
#include "formats/pairs.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

constexpr std::uint64_t kMostStepsListed = std::uint64_t{1} << 32U;

class Listing {
 public:
  Listing(const Puzzle& puzzle, const Solution& solution, const Excerpt& excerpt, const TextSink& sink,
          const Catalogue& catalogue)
      : puzzle_(puzzle.rulesFor(solution)),
        settings_(settingsOf(*puzzle_)),
        solution_(solution),
        plan_(solution.plan ? solution.plan : excerpt.attempt),
        illegal_(excerpt.illegal),
        first_(excerpt.from),
        sink_(sink),
        catalogue_(catalogue) {
    if (!plan_) return;
    const Count length = plan_->length();
    if (first_ > length) {
      reject("The setting from accepts 0 to {length}, the plan's length, not {given}.", readable(length),
             readable(first_));
    }
    tooLong_ = !excerpt.count && length > kMostStepsListed;
    count_ = std::min(length - first_, excerpt.count.value_or(length)).toUint64();
  }

  void writeText() const {
    writeLine(heading());
    writeLine(standingWithMoves());
    if (!solution_.remark.empty()) writeLine(solution_.remark);
    if (tooLong_) return writeLine(tr("That is too many to list; choose some with --from and --count."));
    if (count_ > 0) sink_("\n");
    forEachStep([this](const std::string& number, std::span<const Move> step) {
      sink_(concat(number, ". ", withoutControls(catalogue_.render(describeStep(*puzzle_, step))), "\n"));
    });
  }

  void writePairs() const {
    requireListable();
    PairWriter writer(*puzzle_, sink_);
    if (count_ > 0) plan_->list(first_, count_, [&writer](const StepBlock& block) { writer.write(block); });
    writer.flush();
  }

  void writeCsv() const {
    requireListable();
    if (puzzle_->craneAtStart()) {
      return bay::writeTimedLifts(*puzzle_, plan_.get(), first_.toInt(), static_cast<int>(count_), sink_);
    }
    const MoveTable table(*puzzle_, count_ > 0 && plan_->step(first_).front().load != kUnstated);
    sink_(table.heads());
    forEachStep([&](const std::string& number, std::span<const Move> step) {
      for (const Move& move : step) sink_(table.row(number, move));
    });
  }

  void writeJson() const {
    requireListable();
    JsonObject head;
    head.addNumber("v", kFormatVersion).add(puzzleSetting().name, puzzle_->family().name);
    for (const auto& [name, value] : settings_) head.add(name, value);
    if (solution_.resource) head.add(setting::kInferred.name, puzzle_->family().resource);
    head.add("startPosition", writePosition(*puzzle_, puzzle_->start()));
    if (settings_.has(setting::kSeed.name)) {
      const Settings spelt = puzzle_->effectiveSettings();
      if (!spelt.raw(setting::kGoal.name).empty()) head.add("goalPosition", spelt.raw(setting::kGoal.name));
    }
    addSummary(head, *puzzle_, solution_, catalogue_);
    if (plan_ && count_ != plan_->length()) head.add("from", first_.toString());
    sink_(concat("{", head.members(), ",\"steps\":["));
    const char* separator = "\n";
    forEachStep([&](const std::string& /*number*/, std::span<const Move> step) {
      sink_(concat(std::exchange(separator, ",\n"), stepAsJson(step)));
    });
    if (!illegal_.empty() && first_ + count_ == plan_->length()) sink_(concat(separator, stepAsJson(illegal_, false)));
    sink_("\n]}\n");
  }

  void writeSummary() const {
    JsonObject summary;
    addSummary(summary, *puzzle_, solution_, catalogue_);
    sink_(summary.text() + "\n");
  }

 private:
  void writeLine(const Text& text) const { sink_(withoutControls(catalogue_.render(text)) + "\n"); }

  void requireListable() const {
    if (!tooLong_) return;
    reject("The plan has {steps}, past the limit of 2^32 for a whole listing. Choose some with --from and --count.",
           counted(plan_->length(), puzzle_->stepNoun()));
  }

  template <class Visitor>
  void forEachStep(const Visitor& visit) const {
    if (count_ == 0) return;
    Count number = first_;
    plan_->list(first_, count_, [&](const StepBlock& block) {
      for (std::size_t index = 0; index < block.size(); ++index) visit((number += 1).toString(), block[index]);
    });
  }

  [[nodiscard]] Text heading() const {
    constexpr std::size_t kLongestShown = 60;
    std::vector<std::string> parts;
    for (const auto& [name, value] : settings_) {
      if (name != puzzleSetting().name && value.size() <= kLongestShown) parts.push_back(concat(name, "=", value));
    }
    const Phrase& title = puzzle_->family().title;
    return parts.empty() ? Text(title) : tr("{puzzle} ({settings})", title, join(parts, " "));
  }

  [[nodiscard]] Text standingWithMoves() const {
    const Noun& noun = puzzle_->stepNoun();
    if (solution_.plan && puzzle_->craneAtStart() && !puzzle_->countsTime()) {
      return sentences({asSentence(standing(solution_, noun)),
                        asSentence(tr("Crane time: {time}", timeInWords(craneTimeOf(*plan_))))});
    }
    if (!solution_.plan || !puzzle_->isParallel()) return standing(solution_, noun);
    return standing(solution_, noun,
                    trn("{steps} ({count} move in all)", "{steps} ({count} moves in all)", solution_.plan->moveCount(),
                        counted(solution_.plan->length(), noun)));
  }

  /// Written by hand, since a JsonObject for each of a million moves would take most of the time.
  [[nodiscard]] std::string stepAsJson(std::span<const Move> step, bool legal = true) const {
    std::string json = "[";
    for (const Move& move : step) {
      json += &move == step.data() ? "{" : ",{";
      const auto add = [&json](std::string_view name, const std::string& value) {
        json.append(json.back() == '{' ? "\"" : ",\"").append(name).append("\":").append(value);
      };
      if (move.from != kUnstated) add("from", std::to_string(move.from));
      if (move.to != kUnstated) add("to", std::to_string(move.to));
      if (move.item != kUnstated && !legal && stackHolding(puzzle_->start(), move.item) == kUnstated) {
        add("item", quotedJson("?"));
      } else if (move.item != kUnstated) {
        add("item", quotedJson(puzzle_->itemName(move.item)));
        if (const std::string id = puzzle_->itemId(move.item); !id.empty()) add("id", quotedJson(id));
      }
      if (move.load != kUnstated) add("load", std::to_string(move.load));
      json += '}';
    }
    return json += ']';
  }

  std::shared_ptr<const Puzzle> puzzle_;
  Settings settings_;
  const Solution& solution_;
  std::shared_ptr<const Plan> plan_;
  Step illegal_;
  Count first_;
  std::uint64_t count_ = 0;
  bool tooLong_ = false;
  const TextSink& sink_;
  const Catalogue& catalogue_;
};

}  // namespace

void addSummary(JsonObject& object, const Puzzle& puzzle, const Solution& solution, const Catalogue& catalogue) {
  object.add("status", nameOf(solution.status()));
  object.addCount("length", solution.plan ? std::optional(solution.plan->length()) : std::nullopt);
  object.addCount("lowerBound", solution.lowerBound).add("method", solution.method);
  if (const std::string_view name = puzzle.family().resource; !name.empty()) {
    object.addCount(name, Count::parse(puzzle.rulesFor(solution)->settings().raw(name)));
  }
  bay::addCraneTime(object, puzzle, solution.plan.get(), solution.timeBound);
  if (!solution.remark.empty()) object.add("remark", catalogue.render(solution.remark));
}

void writeListing(ListingFormat format, const Puzzle& puzzle, const Solution& solution, const TextSink& sink,
                  const Excerpt& excerpt, const Catalogue& catalogue) {
  constexpr std::array kWriters{&Listing::writeText, &Listing::writePairs, &Listing::writeCsv, &Listing::writeJson,
                                &Listing::writeSummary};
  (Listing(puzzle, solution, excerpt, sink, catalogue).*kWriters[std::to_underlying(format)])();
}

}  // namespace stackyard
