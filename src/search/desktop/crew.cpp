#include "search/crew.hpp"

#include <exception>
#include <system_error>

#include "search/desktop/threads.hpp"

namespace stackyard {
namespace {

class ThreadCrew final : public Crew {
 public:
  explicit ThreadCrew(std::function<Answerer(const std::atomic<bool>&)> follow) : follow_(std::move(follow)) {}
  ThreadCrew(const ThreadCrew&) = delete;
  ThreadCrew& operator=(const ThreadCrew&) = delete;

  ~ThreadCrew() override {
    ending_ = true;
    for (Mailbox<std::string>& inbox : inboxes_) inbox.close();
  }

  void start(int count) override {
    inboxes_.resize(count);
    for (int follower = 0; follower < count; ++follower) {
      try {
        threads_.emplace_back([this, follower] { serve(follower); });
      } catch (const std::system_error&) {
        replies_.put({.follower = follower});
      }
    }
  }

  void send(int follower, const std::string& message) override { inboxes_[follower].put(message); }
  std::optional<Reply> receive(double seconds) override { return replies_.take(seconds); }

 private:
  void serve(int follower) {
    try {
      const Answerer answer = follow_(ending_);
      while (const auto message = inboxes_[follower].take()) {
        if (std::string bytes = answer(*message); !bytes.empty()) replies_.put({follower, std::move(bytes)});
      }
    } catch (const std::exception&) {
      // The leader takes the pieces over, and meets any fault of theirs itself.
      replies_.put({.follower = follower});
    }
  }

  std::function<Answerer(const std::atomic<bool>&)> follow_;
  std::atomic<bool> ending_ = false;
  std::deque<Mailbox<std::string>> inboxes_;
  Mailbox<Reply> replies_;
  /// Last, so that they are joined first.
  std::deque<SearchThread> threads_;
};

}  // namespace

std::unique_ptr<Crew> crewOfThreads(std::function<Answerer(const std::atomic<bool>& cancelled)> follow) {
  return std::make_unique<ThreadCrew>(std::move(follow));
}

}  // namespace stackyard
