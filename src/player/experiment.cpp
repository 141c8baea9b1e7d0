#include "player/experiment.hpp"

#include <algorithm>
#include <random>

#include "core/common_settings.hpp"
#include "core/simulator.hpp"
#include "jobs/codec.hpp"

namespace stackyard {
namespace {

/// Instructions and the look of the page are no part of it, so that correcting them loses nothing.
std::string keyOf(const Puzzle& task, const Settings& page) {
  std::string key = concat("experiment ", nameOfTask(task));
  for (const Setting* row : {&setting::kPictures, &setting::kDesign, &setting::kPractice, &setting::kSeed}) {
    if (page.has(row->name)) key += concat("&", row->name, "=", page.text(*row));
  }
  return key;
}

}  // namespace

Experiment::Experiment(Engine& engine, Storage& storage, const Puzzle& task, const Settings& page)
    : storage_(storage),
      task_(task.shared_from_this()),
      page_(page),
      key_(concat(keyOf(task, page), " ", page.text(setting::kParticipant))),
      results_(engine, storage, keyOf(task, page)) {
  const Message stored = storage.recall(key_);
  if (stored.has("run")) {
    run_ = std::max(stored["run"].integer(), 1);
    revision_ = stored["revision"].integer();
    participant_ = stored["participant"].text();
    playing_ = resumed_ = stored.has("playing");
    tries_ = stored["tries"];
  } else {
    constexpr unsigned kLeastRun = 100'000'000;
    run_ = static_cast<int>(kLeastRun + std::random_device()() % (9 * kLeastRun));
    participant_ = page.text(setting::kParticipant);
    if (participant_.empty() || participant_ == "random") participant_ = concat("p", run_);
    if (participant_ == "ask") participant_.clear();
  }
  drawRounds();
  roundsDone_ = std::min<std::size_t>(std::max(stored["done"].integer(), 0), rounds_.size());
  // A reload mustn't draw another order.
  if (revision_ == 0 && phase() == Phase::briefing) save();
  if (phase() != Phase::setup) updateResults();
}

Experiment::Phase Experiment::phase() const {
  const std::string sheet = page_.text(setting::kSheet);
  if (sheet == "setup") return Phase::setup;
  if (sheet == "results" || isFinished()) return Phase::results;
  return playing_ ? Phase::playing : Phase::briefing;
}

bool Experiment::isStale() const { return std::max(storage_.recall(key_)["revision"].integer(), 0) != revision_; }

std::vector<Step> Experiment::resume(AttemptRecord& record) {
  recorded_ = 0;
  earlierSeconds_ = 0;
  std::vector<Step> steps;
  Position position = round().puzzle->start();
  for (const Message& tried : tries_.items()) {
    if (tried["round"].integer() != round().number || !playing_) continue;
    earlierSeconds_ = tried["seconds"].number();
    Step step;
    for (const Message& move : tried["moves"].items()) step.push_back(moveFrom(move));
    if (takeStep(*round().puzzle, position, step)) {
      ++record.refusals;
    } else {
      steps.push_back(step);
    }
  }
  return steps;
}

void Experiment::record(const Attempt& attempt, std::string_view device) {
  for (; recorded_ < attempt.tries().size(); ++recorded_) {
    const Try& tried = attempt.tries()[recorded_];
    addTry(tried.seconds, tried.step, device);
  }
  save();
}

void Experiment::advance(const Attempt& attempt) {
  if (playing_) {
    if (!attempt.steps().reachesGoal()) addTry(attempt.seconds(), {}, "");
    ++roundsDone_;
    updateResults();
  }
  playing_ = !playing_;
  resumed_ = false;
  save();
}

void Experiment::identify(std::string_view participant) {
  participant_ = trim(participant);
  drawRounds();
  save();
}

void Experiment::addTry(double seconds, const Step& step, std::string_view device) {
  Message moves(Message::Kind::list);
  for (const Move& move : step) moves.push(toMessage(move));
  Message tried;
  tried.set("round", round().number).set("seconds", decimal(earlierSeconds_ + seconds, 2)).set("device", device);
  tries_.push(tried.set("moves", std::move(moves)).flag("resumed", resumed_));
}

/// An id such as 12 or S012 has its turn among the orders, and any other draws one.
void Experiment::drawRounds() {
  const std::size_t digits = std::min(participant_.find_first_of("0123456789"), participant_.size());
  const std::int64_t number = parseInteger(std::string_view(participant_).substr(digits)).value_or(run_);
  constexpr int kOrders = 6;
  rounds_ = roundsOf(*task_, page_, static_cast<int>((number % kOrders + kOrders - 1) % kOrders));
}

void Experiment::save() {
  Message run;
  run.set("run", run_).set("revision", ++revision_).set("participant", participant_).set("done", roundsDone_);
  kept_ = storage_.keep(key_, run.flag("playing", playing_).set("tries", tries_));
}

void Experiment::updateResults() {
  Message rounds(Message::Kind::list);
  for (const Round& round : std::span(rounds_).first(roundsDone_)) {
    Message described;
    described.set("number", round.number).set("view", round.view).set("rotation", round.rotation);
    rounds.push(described.set("settings", Message(round.puzzle->settings())));
  }
  Message run;
  run.set("participant", participant_).set("run", run_).set("name", nameOfTask(*task_));
  run.set("design", page_.text(setting::kDesign)).set("rounds", std::move(rounds)).set("tries", tries_);
  results_.update(std::move(run));
}

}  // namespace stackyard
