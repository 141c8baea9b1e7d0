// Searches that several workers share.
#include <array>
#include <deque>
#include <utility>

#include "outcome.hpp"
#include "puzzles/hanoi/hanoi.hpp"
#include "puzzles/hanoi/search/searches.hpp"
#include "puzzles/solving.hpp"
#include "support/testing.hpp"

namespace stackyard::testing {
namespace {

/// Followers on this thread, which may be slow to start or die.
class ScriptedCrew final : public Crew {
 public:
  struct Script {
    /// How many messages pass before any reply gets through.
    int startsAfter = 0;
    /// The first follower dies at this message.
    int diesAt = 0;
  };

  ScriptedCrew(std::function<Answerer()> follow, Script script) : follow_(std::move(follow)), script_(script) {}
  ScriptedCrew(const Puzzle& puzzle, const Budget& budget, Script script)
      : ScriptedCrew(
            [&puzzle, budget]() -> Answerer {
              const auto following = std::make_shared<Following>(puzzle.shared_from_this(), budget, Solution());
              return [following](std::string_view message) { return following->answer(message); };
            },
            script) {}

  void start(int count) override {
    for (int i = 0; i < count; ++i) followers_.push_back(follow_());
  }

  void send(int follower, const std::string& message) override {
    ++messages_;
    if (follower == 0 && script_.diesAt > 0 && messages_ >= script_.diesAt) {
      if (!std::exchange(died_, true)) replies_.push_back({.follower = 0});
    } else if (std::string bytes = followers_[follower](message); !bytes.empty()) {
      replies_.push_back({follower, std::move(bytes)});
      ++answers_;
    }
  }

  std::optional<Reply> receive(double seconds) override {
    if (seconds > 0) script_.startsAfter = 0;
    if (replies_.empty() || messages_ < script_.startsAfter) return std::nullopt;
    Reply reply = std::move(replies_.front());
    replies_.pop_front();
    return reply;
  }

  [[nodiscard]] bool started() const { return !followers_.empty(); }
  [[nodiscard]] bool worked() const { return answers_ > std::ssize(followers_); }
  [[nodiscard]] bool died() const { return died_; }

 private:
  std::function<Answerer()> follow_;
  Script script_;
  std::vector<Answerer> followers_;
  std::deque<Reply> replies_;
  int messages_ = 0;
  int answers_ = 0;
  bool died_ = false;
};

/// Each outlasts the opening by some rounds.
const std::uint64_t kWork = 3 * WorkRound::opening({.work = 1});
constexpr std::array kLongTasks{
    "puzzle premarshal stacks 7 fill 6 tiers 8 seed 1",
    "puzzle premarshal stacks 10 fill 9 tiers 11 seed 1",
    "puzzle retrieve stacks 10 fill 8 tiers 10 seed 1",
    "puzzle retrieve stacks 10 fill 7 tiers 9 restricted false seed 2",
    "puzzle premarshal bays 3 stacks 18 fill 5 tiers 7 across false seed 1",
    "puzzle retrieve bays 3 stacks 18 fill 4 tiers 6 crane rmg objective time seed 1",
    "puzzle premarshal stacks 6 fill 4 tiers 6 crane rmg objective time seed 1",
    "puzzle pile elements 300 seed 1",
    "pegs 4 discs 17 seed 2",
};

TEST_CASE("one work budget gives one outcome on any number of threads") {
  for (const std::string task : kLongTasks) {
    INFO(task);
    const auto puzzle = puzzleOf(task);
    const std::string alone = outcomeOf(*puzzle, {.work = kWork});
    CHECK(outcomeOf(*puzzle, {.work = kWork, .memory = kSearchMemoryInPage, .threads = 3}) == alone);

    const Budget budget{.work = kWork, .threads = 2};
    ScriptedCrew crew(*puzzle, budget, {.startsAfter = 2});
    CHECK(outcomeOf(*puzzle, budget, &crew) == alone);
    CHECK(crew.worked());
  }
}

TEST_CASE("the leader does the pieces of a follower that dies") {
  const auto puzzle = puzzleOf(kLongTasks[0]);
  const Budget budget{.work = kWork, .threads = 3};
  const std::string alone = outcomeOf(*puzzle, {.work = kWork});
  for (const int diesAt : {1, 6, 7}) {
    ScriptedCrew crew(*puzzle, budget, {.diesAt = diesAt});
    CHECK(outcomeOf(*puzzle, budget, &crew) == alone);
    CHECK(crew.died());
  }
}

TEST_CASE("a proof by the clock goes on without a follower that starts late or dies") {
  for (const std::string task : {"puzzle premarshal stacks 5 fill 5 tiers 7 seed 3", "puzzle pile elements 140 seed 3",
                                 "puzzle retrieve stacks 8 fill 6 tiers 8 restricted false seed 5"}) {
    INFO(task);
    const auto puzzle = puzzleOf(task);
    const Budget budget{.seconds = 1000, .threads = 3};
    ScriptedCrew crew(*puzzle, budget, {.startsAfter = 3, .diesAt = 6});
    const Solution solution = solve(*puzzle, budget, {}, {}, &crew);
    CHECK(crew.died());
    CHECK(solution.status() == Status::optimal);
    CHECK(solution.bound() == solve(*puzzle, {.seconds = 1000}).bound());
  }
}

TEST_CASE("a pile's table of places against steps loses nothing to many lanes") {
  const auto puzzle = puzzleOf("puzzle pile elements 120 seed 1");
  const Budget budget{.seconds = 1000, .threads = 16};
  ScriptedCrew crew(*puzzle, budget, {});
  CHECK(solve(*puzzle, budget, {}, {}, &crew).notes == solve(*puzzle, {.seconds = 1000}).notes);
  CHECK(crew.started());
}

TEST_CASE("a small proof starts no follower") {
  const auto puzzle = puzzleOf("puzzle premarshal stacks 4 fill 3 tiers 5 seed 1");
  const Budget budget{.threads = 4};
  ScriptedCrew crew(*puzzle, budget, {});
  CHECK(outcomeOf(*puzzle, budget, &crew) == outcomeOf(*puzzle, {}));
  CHECK_FALSE(crew.started());
}

TEST_CASE("cancelling ends every thread and keeps the best plan") {
  std::atomic<bool> cancelled = false;
  const auto watch = [&](const Solution& /*best*/, const Progress& progress) { cancelled = progress.nodes > kWork; };
  const Solution solution =
      solve(*puzzleOf(kLongTasks[1]), {.seconds = 1000, .threads = 3}, {.onProgress = watch, .cancelled = &cancelled});
  CHECK(solution.status() == Status::feasible);
}

/// Skips the opening, so that even a small task is split from its first round.
Solution solvedInLanes(const Puzzle& puzzle, const Budget& budget) {
  struct Copy {
    Copy(const Puzzle& puzzle, const Budget& budget) : job(puzzle, budget) {
      job.spend(WorkRound::opening(budget));
      driver = driverFor(puzzle, job);
    }

    Job job;
    std::unique_ptr<Driver> driver;
  };
  ScriptedCrew crew(
      [&]() -> Answerer {
        const auto copy = std::make_shared<Copy>(puzzle, budget);
        const auto follower = std::make_shared<Follower>(copy->driver.get(), copy->job);
        return [copy, follower](std::string_view message) { return follower->answer(message); };
      },
      {});
  Copy own(puzzle, budget);
  for (Leader leader(own.driver.get(), own.job, &crew); leader.advance(0) != Leader::State::done;) {
  }
  return own.job.best();
}

TEST_CASE("a split search proves what a whole one does") {
  for (const std::string kind : {"puzzle premarshal stacks 4 fill 4 tiers 6", "puzzle retrieve stacks 6 fill 6 tiers 8",
                                 "puzzle retrieve stacks 5 fill 5 tiers 7 restricted false", "puzzle pile elements 60",
                                 "puzzle retrieve bays 2 stacks 4 fill 2 tiers 4 crane rmg objective time"}) {
    for (int seed = 1; seed <= 6; ++seed) {
      const auto puzzle = puzzleOf(concat(kind, " seed ", seed));
      INFO(kind, " seed ", seed);
      const Solution whole = solve(*puzzle, {.seconds = 1000});
      for (const Budget budget : {Budget{.seconds = 1000, .threads = 2 + (seed % 3)}, Budget{.work = 1U << 30U}}) {
        const Solution split = solvedInLanes(*puzzle, budget);
        REQUIRE(split.status() == whole.status());
        CHECK(split.bound() == whole.bound());
      }
    }
  }
}

TEST_CASE("the two ends of a four-peg search meet on a shortest way, also when they are apart") {
  for (const std::string graph : {"complete", "linear", "cyclic", "star"}) {
    for (int seed = 1; seed <= 8; ++seed) {
      INFO(graph, " seed ", seed);
      const auto puzzle = puzzleOf(concat("pegs 4 discs 8 graph ", graph, " seed ", seed));
      const hanoi::Task& task = static_cast<const hanoi::Hanoi&>(*puzzle).task();
      Job job(*puzzle, {.seconds = 1000, .threads = 2});
      const auto conclude = [&job](const hanoi::Outcome& outcome) {
        job.offer(outcome.steps, "search");
        job.raiseBound(outcome.steps.size());
      };
      runAlone(hanoi::searchFourPegsApart(task, job, kSearchMemory, conclude).get(), job);
      const Solution expected = solve(*puzzle, {.seconds = 1000});
      REQUIRE(job.best().status() == Status::optimal);
      CHECK(job.best().lowerBound == expected.lowerBound);
    }
  }
}

TEST_CASE("a four-peg search begins again when one of its ends is lost") {
  const auto puzzle = puzzleOf("pegs 4 discs 17 seed 2");
  const Budget budget{.work = kWork, .threads = 2};
  ScriptedCrew crew(*puzzle, budget, {.diesAt = 20});
  const Solution solution = solve(*puzzle, budget, {}, {}, &crew);
  CHECK(crew.died());
  CHECK(solution.lowerBound + 2 >= solve(*puzzle, {.work = kWork}).lowerBound);
}

}  // namespace
}  // namespace stackyard::testing
