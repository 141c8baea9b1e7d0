#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace stackyard {

/// How a search's leader reaches other workers. Each passes its messages, in order, to a `Follower` on the same task.
class Crew {
 public:
  struct Reply {
    int follower = 0;
    /// Empty if the follower is lost.
    std::string bytes;
  };

  /// Ends the followers.
  virtual ~Crew() = default;

  /// Starts that many followers, numbered from 0, without waiting for them. One that can't start is lost.
  virtual void start(int count) = 0;
  virtual void send(int follower, const std::string& message) = 0;
  /// A host that can't block returns at once.
  virtual std::optional<Reply> receive(double seconds) = 0;
};

/// Answers a follower's message, or returns nothing where no answer is due.
using Answerer = std::function<std::string(std::string_view message)>;

/// A crew of this process's threads, each of which calls `follow` once. Null in WebAssembly, which has none.
std::unique_ptr<Crew> crewOfThreads(std::function<Answerer(const std::atomic<bool>& cancelled)> follow);

}  // namespace stackyard
