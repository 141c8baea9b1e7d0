// os::Workers on POSIX threads.
#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <utility>

#include "batch/work.hpp"
#include "os.hpp"

namespace stackyard::cli::os {

int cores() { return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U)); }

struct Workers::State {
  std::size_t mostThreads = 1;
  std::vector<pthread_t> threads;
  std::atomic<bool> ending = false;

  std::mutex mutex;
  std::condition_variable jobGiven;
  std::condition_variable jobDone;
  std::deque<Message> jobs;
  std::deque<Message> results;

  /// Not a std::thread, whose stack on macOS is too small for the searches.
  void startThread() {
    constexpr std::size_t kStackSize = std::size_t{8} << 20U;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, kStackSize);
    const auto run = [](void* state) -> void* {
      static_cast<State*>(state)->work();
      return nullptr;
    };
    if (pthread_t thread{}; pthread_create(&thread, &attributes, run, this) == 0) {
      threads.push_back(thread);
    } else {
      mostThreads = threads.size();
    }
    pthread_attr_destroy(&attributes);
    if (threads.empty()) throw std::runtime_error("The system refuses to start a thread.");
  }

  void work() {
    for (std::unique_lock lock(mutex);;) {
      jobGiven.wait(lock, [this] { return ending || !jobs.empty(); });
      if (ending) return;
      const Message job = std::move(jobs.front());
      jobs.pop_front();
      lock.unlock();
      Message result = performJob(job, [this] { return ending || interrupted(); });
      lock.lock();
      results.push_back(std::move(result));
      jobDone.notify_one();
    }
  }
};

Workers::Workers(int count) : state_(std::make_unique<State>()) { state_->mostThreads = count; }

Workers::~Workers() {
  {
    const std::scoped_lock lock(state_->mutex);
    state_->ending = true;
  }
  state_->jobGiven.notify_all();
  for (const pthread_t thread : state_->threads) pthread_join(thread, nullptr);
}

void Workers::give(Message job) {
  if (state_->threads.size() < state_->mostThreads) state_->startThread();
  const std::scoped_lock lock(state_->mutex);
  state_->jobs.push_back(std::move(job));
  state_->jobGiven.notify_one();
}

std::optional<Message> Workers::take(double seconds) {
  std::unique_lock lock(state_->mutex);
  const auto hasResult = [this] { return !state_->results.empty(); };
  if (seconds > 0) state_->jobDone.wait_for(lock, std::chrono::duration<double>(seconds), hasResult);
  if (!hasResult()) return std::nullopt;
  Message result = std::move(state_->results.front());
  state_->results.pop_front();
  return result;
}

}  // namespace stackyard::cli::os
