#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jobs/engine.hpp"
#include "player/given_list.hpp"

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

  /// `reading` overrides how the text is understood, or is empty.
  void check(std::string bytes, std::string_view reading);
  /// Checks the last text again.
  void reread(std::string_view reading);
  void accept(std::string_view offer);
  /// Follows the player. Call it after anything may have changed.
  void update();

  [[nodiscard]] bool busy() const { return ticket_ != nullptr; }
  /// Why the last check gave no verdict, if it didn't.
  [[nodiscard]] const Text& failure() const { return failure_; }
  /// The verdict in sentences, the main finding first; none until there is one.
  [[nodiscard]] Texts findings() const;
  [[nodiscard]] Tone tone() const;
  [[nodiscard]] std::vector<Offer> offers() const;
  /// How the text was read, in the form of an override; nothing for a link's list.
  [[nodiscard]] std::optional<std::string> reading() const;

 private:
  void checkAgainst(const Settings& settings);
  void judgeLinkedList();
  void run(const Message& request);
  void receiveSteps(const Message& reply);
  void conclude(const Message& reply);
  void show(const Count& step);

  Player& player_;
  std::string bytes_;
  std::string override_;
  /// The settings that the last text was checked against, before any inference.
  Settings asked_;
  Engine::Ticket ticket_;
  std::shared_ptr<const Puzzle> arrivingPuzzle_;
  std::shared_ptr<StoredPlan> arriving_;

  /// The player's load that the rest are about.
  int loads_ = -1;
  Message report_;
  Text failure_;
  std::optional<GivenList> list_;
  bool linkedListWaits_ = false;
};

/// How to write an override, for whoever offers a field for one.
// TRANSLATORS: The words in brackets, and those with an equals sign, are typed as they stand.
inline constexpr Phrase kReadingHelp = phrase(
    "List a move's fields in order (step, disc, from, to, direction or other), then pegs=0, pegs=1 or "
    "pegs=left/middle/right, and discs=0, discs=1 or discs=reversed. Leave it empty to have it worked out.");

}  // namespace stackyard
