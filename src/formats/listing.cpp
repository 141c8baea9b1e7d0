#include "formats/listing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/characters.hpp"
#include "core/error.hpp"
#include "formats/json.hpp"
#include "formats/link.hpp"
#include "formats/move_table.hpp"
#include "formats/pairs.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

constexpr std::uint64_t kMostStepsListed = std::uint64_t{1} << 32U;

std::string onOneLine(std::string_view text) { return withoutControls(text) + "\n"; }

class Listing {
 public:
  Listing(const Puzzle& puzzle, const Solution& solution, const Excerpt& excerpt, const TextSink& sink)
      : puzzle_(puzzle.rulesFor(solution)),
        settings_(settingsOf(*puzzle_)),
        solution_(solution),
        plan_(solution.plan ? solution.plan : excerpt.attempt),
        first_(excerpt.from),
        sink_(sink) {
    if (!plan_) return;
    const Count length = plan_->length();
    if (first_ > length) {
      reject("The setting from accepts 0 to ", readable(length), ", the plan's length, not ", readable(first_), ".");
    }
    tooLong_ = !excerpt.count && length > kMostStepsListed;
    count_ = std::min(length - first_, excerpt.count.value_or(length)).toUint64();
  }

  void writeText() const {
    sink_(onOneLine(concat(puzzle_->family().title, settingsInWords())));
    sink_(onOneLine(standing(solution_, puzzle_->stepNoun()) + movesInWords()));
    if (!solution_.remark.empty()) sink_(onOneLine(solution_.remark));
    if (tooLong_) return sink_("That is too many to list; choose some with --from and --count.\n");
    if (count_ > 0) sink_("\n");
    forEachStep([this](const std::string& number, std::span<const Move> step) {
      sink_(onOneLine(concat(number, ". ", describeStep(*puzzle_, step))));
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
    head.add("startPosition", writePosition(*puzzle_, puzzle_->start()));
    addSummary(head);
    if (plan_ && count_ != plan_->length()) head.add("from", first_.toString());
    sink_(concat("{", head.members(), ",\"steps\":["));
    const char* separator = "\n";
    forEachStep([&](const std::string& /*number*/, std::span<const Move> step) {
      sink_(concat(std::exchange(separator, ",\n"), stepAsJson(step)));
    });
    sink_("\n]}\n");
  }

  void writeSummary() const {
    JsonObject summary;
    addSummary(summary);
    sink_(summary.text() + "\n");
  }

 private:
  void requireListable() const {
    if (!tooLong_) return;
    reject("The plan has ", counted(plan_->length(), puzzle_->stepNoun()),
           ", past the limit of 2^32 for a whole listing. Choose some with --from and --count.");
  }

  template <class Visitor>
  void forEachStep(const Visitor& visit) const {
    if (count_ == 0) return;
    Count number = first_;
    plan_->list(first_, count_, [&](const StepBlock& block) {
      for (std::size_t index = 0; index < block.size(); ++index) visit((number += 1).toString(), block[index]);
    });
  }

  [[nodiscard]] std::string settingsInWords() const {
    constexpr std::size_t kLongestShown = 60;
    std::vector<std::string> parts;
    for (const auto& [name, value] : settings_) {
      if (name != puzzleSetting().name && value.size() <= kLongestShown) parts.push_back(concat(name, "=", value));
    }
    return parts.empty() ? "" : concat(" (", join(parts, " "), ")");
  }

  [[nodiscard]] std::string movesInWords() const {
    if (!solution_.plan || !puzzle_->isParallel()) return {};
    return concat(" (", counted(solution_.plan->moveCount(), "move"), " in all)");
  }

  void addSummary(JsonObject& object) const {
    object.add("status", nameOf(solution_.status()));
    object.addCount("length", solution_.plan ? std::optional(solution_.plan->length()) : std::nullopt);
    object.addCount("lowerBound", solution_.lowerBound).add("method", solution_.method);
    if (const std::string_view name = puzzle_->family().resource; !name.empty()) {
      object.addCount(name, Count::parse(settings_.raw(name)));
    }
    if (!solution_.remark.empty()) object.add("remark", solution_.remark);
  }

  /// Written by hand, since a JsonObject for each of a million moves would take most of the time.
  [[nodiscard]] std::string stepAsJson(std::span<const Move> step) const {
    std::string json = "[";
    for (const Move& move : step) {
      json += &move == step.data() ? "{" : ",{";
      const auto add = [&json](std::string_view name, const std::string& value) {
        json.append(json.back() == '{' ? "\"" : ",\"").append(name).append("\":").append(value);
      };
      if (move.from != kUnstated) add("from", std::to_string(move.from));
      if (move.to != kUnstated) add("to", std::to_string(move.to));
      if (move.item != kUnstated) {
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
  Count first_;
  std::uint64_t count_ = 0;
  bool tooLong_ = false;
  const TextSink& sink_;
};

}  // namespace

void writeListing(ListingFormat format, const Puzzle& puzzle, const Solution& solution, const TextSink& sink,
                  const Excerpt& excerpt) {
  constexpr std::array kWriters{&Listing::writeText, &Listing::writePairs, &Listing::writeCsv, &Listing::writeJson,
                                &Listing::writeSummary};
  (Listing(puzzle, solution, excerpt, sink).*kWriters[std::to_underlying(format)])();
}

}  // namespace stackyard
