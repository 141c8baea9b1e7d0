#pragma once

#include <pthread.h>

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace stackyard {

int coresOfMachine();

/// Like std::jthread, whose stack on macOS is too small for the searches.
class SearchThread {
 public:
  /// Throws std::system_error if the system refuses.
  explicit SearchThread(std::function<void()> run);
  SearchThread(const SearchThread&) = delete;
  SearchThread& operator=(const SearchThread&) = delete;
  ~SearchThread() { pthread_join(thread_, nullptr); }

 private:
  std::function<void()> run_;
  pthread_t thread_{};
};

/// A queue between threads.
template <class Item>
class Mailbox {
 public:
  void put(Item item) {
    {
      const std::scoped_lock lock(mutex_);
      if (!closed_) items_.push_back(std::move(item));
    }
    changed_.notify_one();
  }

  /// Waits for the next item, for ever unless told otherwise. Nothing once the box is closed.
  std::optional<Item> take(std::optional<double> seconds = {}) {
    std::unique_lock lock(mutex_);
    const auto hasNews = [this] { return closed_ || !items_.empty(); };
    const auto sleepsAt = std::chrono::steady_clock::now() + kWakeful;
    while (seconds != 0.0 && !hasNews() && std::chrono::steady_clock::now() < sleepsAt) {
      lock.unlock();
      std::this_thread::yield();
      lock.lock();
    }
    if (!seconds) changed_.wait(lock, hasNews);
    if (seconds > 0.0) changed_.wait_for(lock, std::chrono::duration<double>(*seconds), hasNews);
    if (closed_ || items_.empty()) return std::nullopt;
    Item item = std::move(items_.front());
    items_.pop_front();
    return item;
  }

  void close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    changed_.notify_all();
  }

 private:
  /// Most waits between a search's rounds are shorter than a sleeping core takes to wake.
  static constexpr std::chrono::milliseconds kWakeful{1};

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Item> items_;
  bool closed_ = false;
};

}  // namespace stackyard
