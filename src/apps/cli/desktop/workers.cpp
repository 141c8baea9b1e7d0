// os::Workers on POSIX threads.
#include <atomic>
#include <deque>
#include <system_error>
#include <utility>

#include "batch/work.hpp"
#include "os.hpp"
#include "search/desktop/threads.hpp"

namespace stackyard::cli::os {

int cores() { return coresOfMachine(); }

std::unique_ptr<Crew> crewFor(const Message& /*request*/) { return nullptr; }

struct Workers::State {
  std::size_t mostThreads = 1;
  std::atomic<bool> ending = false;
  Mailbox<Message> jobs;
  Mailbox<Message> results;
  /// Last, so that they are joined first.
  std::deque<SearchThread> threads;

  void startThread() {
    try {
      threads.emplace_back([this] {
        while (const auto job = jobs.take()) results.put(performJob(*job, [this] { return ending || interrupted(); }));
      });
    } catch (const std::system_error&) {
      if (threads.empty()) throw;
      mostThreads = threads.size();
    }
  }
};

Workers::Workers(int count) : state_(std::make_unique<State>()) { state_->mostThreads = count; }

Workers::~Workers() {
  state_->ending = true;
  state_->jobs.close();
}

void Workers::give(Message job) {
  if (state_->threads.size() < state_->mostThreads) state_->startThread();
  state_->jobs.put(std::move(job));
}

std::optional<Message> Workers::take(double seconds) { return state_->results.take(seconds); }

}  // namespace stackyard::cli::os
