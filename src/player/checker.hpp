#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jobs/engine.hpp"
#include "player/checked_text.hpp"
#include "player/given_list.hpp"
#include "player/recorded_trace.hpp"

namespace stackyard {

class Player;
enum class Tone : std::uint8_t;

/// Has a job judge someone's list of moves, puts the list on the timeline, and keeps the verdict for as long as its
/// puzzle stays loaded. A list that came in a link is judged without being asked.
class Checker {
 public:
  /// Something that the user may do next.
  struct Offer {
    std::string id;
    Text label;
    /// What must be read before choosing it; usually empty.
    Text detail;
  };

  explicit Checker(Player& player) : player_(player) {}

  /// `reading` overrides how the text is understood, or is empty. With a `run`, the text is a program's output.
  void check(std::string bytes, std::string_view reading, Message run = Message());
  /// Checks the last text again.
  void reread(std::string_view reading);
  /// Likewise with a pattern, or with an empty one to have it inferred.
  void match(std::string_view pattern);
  /// Shows the position after the line's step, if it has one.
  void goToLine(int line);
  void accept(std::string_view offer);
  /// Drops the verdict, and leaves its list on the timeline.
  void forget() { report_ = Message(); }
  /// Follows the player. Call it after anything may have changed.
  void update();

  [[nodiscard]] bool busy() const { return ticket_ != nullptr; }
  /// Why the last check gave no verdict, if it didn't.
  [[nodiscard]] const Text& failure() const { return failure_; }
  /// The verdict in sentences, the main finding first; none until there is one.
  [[nodiscard]] Texts findings() const;
  [[nodiscard]] Tone tone() const;
  [[nodiscard]] std::vector<Offer> offers() const;
  /// As JSON; empty unless the verdict is on a program.
  [[nodiscard]] const std::string& verdictOnRun() const { return report_["verdict"].text(); }
  /// How the text was read, in the form of an override; nothing for a link's list.
  [[nodiscard]] std::optional<std::string> reading() const;
  [[nodiscard]] const std::string& pattern() const { return failure_.empty() ? report_["pattern"].text() : pattern_; }
  /// That of the verdict; empty for a link's list.
  [[nodiscard]] const CheckedText& text() const { return text_; }
  /// 0 unless a step is illegal.
  [[nodiscard]] int faultyLine() const { return std::max(report_["illegal"]["line"].integer(), 0); }
  /// The line of the timeline's step, unless the user has chosen another since that changed.
  [[nodiscard]] int currentLine() const;

 private:
  void checkAgainst(const Settings& settings);
  void judgeLinkedList();
  void run(const Message& request);
  void receiveSteps(const Message& reply);
  void receiveCalls(std::string_view lines);
  void conclude(const Message& reply);
  void show(const Count& step);
  void showEvent(const Count& event);
  void showEnd();

  Player& player_;
  std::string bytes_;
  Message run_;
  std::string override_;
  std::string pattern_;
  /// The settings that the last text was checked against, before any inference.
  Settings asked_;
  Engine::Ticket ticket_;
  std::shared_ptr<const Puzzle> arrivingPuzzle_;
  std::shared_ptr<StoredPlan> arriving_;
  std::shared_ptr<RecordedTrace> arrivingCalls_;
  CheckedText arrivingText_;

  /// The player's load that the rest are about.
  int loads_ = -1;
  Message report_;
  CheckedText text_;
  /// 0 unless the user has chosen one, with the timeline's step at that time.
  int chosenLine_ = 0;
  Count chosenAt_;
  Text failure_;
  std::optional<GivenList> list_;
  bool linkedListWaits_ = false;
};

/// How to write an override, for whoever offers a field for one.
// TRANSLATORS: The words in brackets, and those with an equals sign, are typed as they stand.
inline constexpr Phrase kReadingHelp = phrase(
    "List a move's fields in order (step, disc, from, to, direction or other), then pegs=0, pegs=1 or "
    "pegs=left/middle/right, and discs=0, discs=1 or discs=reversed. Leave it empty to have it worked out.");
// TRANSLATORS: "from", "to", "disc" and "step" are typed as they stand.
inline constexpr Phrase kPatternHelp = phrase(
    "Write a move as the text has it, with from, to and perhaps disc or step in braces. Leave it empty to have it "
    "worked out.");

}  // namespace stackyard
