#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <utility>

#include "jobs/engine.hpp"
#include "jobs/perform.hpp"
#include "search/budget.hpp"

namespace stackyard::testing {

/// Holds jobs until the test lets them run. Cancelled ones run too, as a slow worker's would.
class QueuedEngine final : public Engine {
 public:
  /// `work`, if given, is every job's budget, whatever it asks for.
  explicit QueuedEngine(std::optional<std::uint64_t> work = std::nullopt) : work_(work) {}

  [[nodiscard]] std::size_t waiting() const { return queue_.size(); }

  void runAll() {
    while (!queue_.empty()) {
      const auto [job, request] = queue_.front();
      queue_.pop_front();
      perform(request, {.reply = [&](const Message& reply) { deliver(job, reply); }, .memory = kSearchMemoryInPage});
    }
  }

  void killNext() {
    const int job = queue_.front().first;
    queue_.pop_front();
    deliver(job, Message().flag("done").set("error", "The worker died."));
  }

 private:
  void start(int job, const Message& request) override {
    Message& queued = queue_.emplace_back(job, Message()).second;
    for (const std::string& name : request.names()) {
      queued.set(name, name == "settings" && work_ ? withWork(request[name].settings()) : request[name]);
    }
  }
  void cancel(int /*job*/) override {}

  [[nodiscard]] Message withWork(Settings settings) const {
    settings.set("work", concat(*work_));
    return Message(settings);
  }

  std::optional<std::uint64_t> work_;
  std::deque<std::pair<int, Message>> queue_;
};

}  // namespace stackyard::testing
