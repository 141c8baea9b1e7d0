#include "platform/desktop/thread_engine.hpp"

#include "jobs/perform.hpp"
#include "search/budget.hpp"
#include "search/desktop/threads.hpp"

namespace stackyard {

ThreadEngine::~ThreadEngine() {
  for (auto& [job, running] : running_) {
    running.cancelled = true;
    running.thread.join();
  }
}

void ThreadEngine::start(int job, const Message& request) {
  Running& running = running_[job];
  const auto reply = [this, job](const Message& message) {
    const std::scoped_lock lock(mutex_);
    replies_.emplace_back(job, message);
    wake_();
  };
  // One core is left for drawing, if there are more than two.
  const int cores = coresOfMachine() - (coresOfMachine() > 2 ? 1 : 0);
  running.thread =
      std::thread(perform, request,
                  Workplace{.reply = reply, .memory = kSearchMemory, .cores = cores, .cancelled = &running.cancelled});
}

void ThreadEngine::cancel(int job) { running_.at(job).cancelled = true; }

void ThreadEngine::deliverReplies() {
  std::vector<std::pair<int, Message>> replies;
  {
    const std::scoped_lock lock(mutex_);
    replies.swap(replies_);
  }
  for (const auto& [job, reply] : replies) {
    deliver(job, reply);
    if (!reply.has("done")) continue;
    running_.at(job).thread.join();
    running_.erase(job);
  }
}

}  // namespace stackyard
