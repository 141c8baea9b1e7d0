#include "player/checker.hpp"

#include "core/common_settings.hpp"
#include "core/ranges.hpp"
#include "formats/lines.hpp"
#include "formats/link_settings.hpp"
#include "formats/packed_plan.hpp"
#include "jobs/codec.hpp"
#include "player/player.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

constexpr std::string_view kReadAs = "read:";

/// The simulator's own refusal, which a picture may reword, unless only the text shows the fault.
Refusal refusalOf(const Puzzle& puzzle, Position position, Step step, const Message& illegal) {
  const std::optional<Refusal> refusal = takeStep(puzzle, position, step);
  const Text sentence = textFrom(illegal["sentence"]);
  if (refusal && refusal->sentence == sentence) return *refusal;
  return {.rule = "faulty-text", .sentence = sentence, .move = moveFrom(illegal["move"])};
}

/// The settings of the puzzle that a list was held against, with what the user left open still open.
Settings asAsked(const Puzzle& puzzle, const Settings& asked, bool inferred) {
  Settings settings = settingsOf(puzzle);
  if (!asked.has(puzzle.family().resource)) settings.erase(puzzle.family().resource);
  for (const auto& [name, value] : puzzle.settings()) {
    if (inferred && !asked.has(name)) settings.set(setting::kInferred.name, name);
  }
  return settings;
}

}  // namespace

void Checker::check(std::string bytes, std::string_view reading, Message run) {
  bytes_ = std::move(bytes);
  run_ = std::move(run);
  pattern_.clear();
  reread(reading);
}

void Checker::reread(std::string_view reading) {
  update();
  override_ = reading;
  checkAgainst(chosenSettings(player_.given()));
}

void Checker::match(std::string_view pattern) {
  pattern_ = pattern;
  reread({});
}

void Checker::goToLine(int line) {
  update();
  if (text_.size() == 0) return;
  line = std::clamp(line, 1, text_.size());
  if (const int step = text_[line].step; step > 0 && list_) show(std::min(Count(step), list_->replayed.plan->length()));
  chosenLine_ = line;
  chosenAt_ = player_.timeline().step();
}

int Checker::currentLine() const {
  const Count& step = player_.timeline().step();
  if (chosenLine_ > 0 && chosenAt_ == step) return chosenLine_;
  if (!list_ || player_.list() == nullptr) return text_.lineOf(0);
  return faultyLine() > 0 && step == list_->replayed.plan->length() ? faultyLine() : text_.lineOf(step.toInt());
}

void Checker::checkAgainst(const Settings& settings) {
  asked_ = settings;
  Settings all = settings;
  all.merge(player_.budget());
  Message request;
  request.set("task", "check").set("settings", Message(all)).set("reading", override_).set("bytes", Message(bytes_));
  if (run_.has("ending")) request.set("run", run_);
  run(request.set("pattern", pattern_));
}

void Checker::judgeLinkedList() {
  const Solution& best = player_.search().solution();
  const Puzzle& puzzle = player_.task();
  Settings all = settingsOf(puzzle);
  all.merge(player_.budget());
  Message request;
  request.set("task", "judge").set("settings", Message(all)).set("plan", list_->packed(puzzle));
  run(request.set("solution", toMessage(puzzle, best)));
}

void Checker::run(const Message& request) {
  failure_ = {};
  linkedListWaits_ = false;
  arriving_.reset();
  arrivingCalls_.reset();
  arrivingText_ = {};
  ticket_ = player_.engine().run(request, [this](const Message& reply) {
    if (loads_ != player_.loads()) {
      update();
    } else if (reply.has("done")) {
      ticket_.reset();
      conclude(reply);
      arriving_.reset();
    } else if (reply.has("lines")) {
      arrivingText_.add(reply);
    } else if (reply.has("calls")) {
      receiveCalls(reply["calls"].text());
    } else {
      receiveSteps(reply);
    }
  });
}

void Checker::receiveSteps(const Message& reply) {
  if (!arriving_) {
    arrivingPuzzle_ = openPuzzle(reply["settings"].settings());
    arriving_ = std::make_shared<StoredPlan>(*arrivingPuzzle_);
  }
  for (const Step& step : unpackPlan(*arrivingPuzzle_, reply["steps"].text()).steps) arriving_->append(step);
}

void Checker::receiveCalls(std::string_view lines) {
  if (!arrivingCalls_) arrivingCalls_ = std::make_shared<RecordedTrace>("program");
  for (Lines each(lines); each.next();) {
    const std::vector<std::string_view> fields = split(each.text(), '\t');
    const auto number = [&fields](int index) { return static_cast<int>(parseInteger(fields[index]).value_or(0)); };
    if (fields.size() == 1) {
      arrivingCalls_->addReturn(number(0));
    } else if (fields.size() == 2) {
      arrivingCalls_->addLine(number(1), number(0));
    } else {
      arrivingCalls_->addCall(fields[3], fields[4], number(2), number(1), number(0));
    }
  }
}

void Checker::conclude(const Message& reply) {
  failure_ = textFrom(reply["error"]);
  if (!failure_.empty()) {
    report_ = Message();
    text_ = {};
    return;
  }
  // While the job ran, the user may have begun an exercise.
  if (!player_.runsAllowed()) return;
  if (arriving_) {
    const Settings settings = asAsked(*arrivingPuzzle_, asked_, reply.has("inferred"));
    if (settingsOf(*openPuzzle(settings)) == settingsOf(player_.task())) {
      player_.checkpoint();
    } else if (!player_.loadPuzzle(settings)) {
      failure_ = player_.notice().text;
      return;
    }
    loads_ = player_.loads();
    list_ = {.replayed = {.plan = arriving_}, .calls = std::move(arrivingCalls_), .run = run_["number"].integer()};
    if (const Message& illegal = reply["illegal"]; reply.has("illegal")) {
      for (const Message& move : illegal["moves"].items()) list_->illegal.push_back(moveFrom(move));
      list_->replayed.refusal = refusalOf(*arrivingPuzzle_, arriving_->lastPosition(), list_->illegal, illegal);
    }
  } else if (reply.has("reading")) {
    list_.reset();
  }
  report_ = reply;
  text_ = std::move(arrivingText_);
  chosenLine_ = 0;
  if (!list_) return;
  if (reply.has("wasted")) list_->firstWasted = reply["wasted"].count();
  if (arriving_) {
    if (list_->replayed.solves() && list_->firstWasted && !reply.has("failed")) return show(*list_->firstWasted);
    showEnd();
  } else {
    player_.markWasted(list_->firstWasted);
  }
}

void Checker::show(const Count& step) {
  player_.showList(*list_);
  player_.seek(step);
}

void Checker::showEvent(const Count& event) {
  const Count step = list_->calls->stateAt(event).event.step;
  player_.showList(*list_);
  player_.seekEvent(step, (event - list_->calls->eventOfStep(step)).toInt());
}

/// That is where an illegal step or a program's fault is.
void Checker::showEnd() { list_->calls ? showEvent(list_->calls->size() - 1) : show(list_->replayed.plan->length()); }

void Checker::accept(std::string_view offer) {
  update();
  if (!contains(offers(), offer, &Offer::id)) return;
  if (offer == "cancel") ticket_.reset();
  if (offer == "illegal") showEnd();
  if (offer == "call") showEvent(report_["faultyCall"].count());
  if (offer == "wasted") show(*list_->firstWasted - 1);
  if (offer == "switch") checkAgainst(report_["neighbour"].settings());
  if (offer == "again") reread(override_);
  if (offer.starts_with(kReadAs)) reread(offer.substr(kReadAs.size()));
}

void Checker::update() {
  if (loads_ != player_.loads()) {
    loads_ = player_.loads();
    ticket_.reset();
    arriving_.reset();
    report_ = Message();
    failure_ = {};
    list_ = player_.list() != nullptr ? std::optional(*player_.list()) : std::nullopt;
    linkedListWaits_ = list_.has_value();
  }
  if (!linkedListWaits_ || player_.search().running()) return;
  linkedListWaits_ = false;
  judgeLinkedList();
}

Texts Checker::findings() const { return textsFrom(report_["findings"]); }

Tone Checker::tone() const {
  if (report_.has("failed")) return Tone::bad;
  if (report_.has("shortest")) return Tone::good;
  return list_ && !list_->replayed.solves() ? Tone::bad : Tone::warning;
}

std::vector<Checker::Offer> Checker::offers() const {
  if (busy()) return {{.id = "cancel", .label = tr("Cancel")}};
  std::vector<Offer> offers;
  const Phrase& noun = player_.puzzle().stepNoun().word;
  if (!report_.has("findings")) {
    if (!bytes_.empty() && failure_.empty())
      offers.push_back({.id = "again", .label = tr("Check the last list again")});
    return offers;
  }
  if (list_ && list_->replayed.refusal)
    offers.push_back({.id = "illegal", .label = tr("Show the illegal {step}", noun)});
  if (list_ && list_->calls && report_.has("faultyCall"))
    offers.push_back({.id = "call", .label = tr("Show that call")});
  if (list_ && list_->firstWasted) offers.push_back({.id = "wasted", .label = tr("Show the wasted {step}", noun)});
  if (report_.has("neighbour")) offers.push_back({.id = "switch", .label = tr("Switch to that puzzle")});
  if (report_.has("suggestion")) {
    offers.push_back({.id = concat(kReadAs, report_["suggestion"].text()), .label = tr("Read it that way")});
  }
  const auto offerEach = [&](std::string_view readings, const Text& label) {
    for (const Message& other : report_[readings].items()) {
      offers.push_back({.id = concat(kReadAs, other["value"].text()),
                        .label = label,
                        .detail = capitalized(textFrom(other["words"]))});
    }
  };
  offerEach("alternatives", tr("Read it this way"));
  offerEach("lists", tr("Judge this list instead"));
  return offers;
}

std::optional<std::string> Checker::reading() const {
  if (!failure_.empty() && !bytes_.empty()) return override_;
  return report_.has("reading") ? std::optional(report_["reading"].text()) : std::nullopt;
}

}  // namespace stackyard
