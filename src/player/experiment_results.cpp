#include "player/experiment_results.hpp"

#include <utility>

#include "jobs/codec.hpp"

namespace stackyard {

void ExperimentResults::update(Message run) {
  run_ = std::move(run);
  start();
}

void ExperimentResults::add(std::string_view rows) {
  kept_ = storage_.keep(key_, Message(concat(storage_.recall(key_).text(), rows)));
  start();
}

void ExperimentResults::whenReady(std::function<void()> action) {
  if (!failure_.empty()) start();
  if (busy()) {
    waiting_ = std::move(action);
  } else {
    action();
  }
}

void ExperimentResults::erase() {
  ticket_.reset();
  storage_.keep(key_, Message(Message::Kind::text));
}

void ExperimentResults::start() {
  failure_ = {};
  Message rows = storage_.recall(key_);
  if (rows.text().empty() && run_["rounds"].items().empty()) return;
  Message request = run_;
  request.set("task", "results").set("rows", std::move(rows));
  ticket_ = engine_.run(request, [this](const Message& reply) { receive(reply); });
}

void ExperimentResults::receive(const Message& reply) {
  ticket_.reset();
  failure_ = textFrom(reply["error"]);
  const auto action = std::exchange(waiting_, nullptr);
  if (!failure_.empty()) return;
  report_ = reply;
  kept_ = storage_.keep(key_, reply["merged"]);
  if (action) action();
}

}  // namespace stackyard
