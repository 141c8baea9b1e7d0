#include "batch/pipeline.hpp"

#include <utility>

#include "formats/decode.hpp"
#include "search/budget.hpp"

namespace stackyard::cli {
namespace {

/// So many that the other cores have work while one task takes long.
constexpr std::size_t kMostJobs = 1024;
constexpr double kSecondsToWait = 0.1;

}  // namespace

Pipeline::Pipeline(const Settings& settings, BatchProgress& progress, Consumer take)
    : progress_(progress), take_(std::move(take)), workers_(readThreads(settings, os::cores())) {}

void Pipeline::add(Message job, std::size_t bytes) {
  collect(0);
  while (isOpen() && !slots_.empty() && (slots_.size() >= kMostJobs || bytes_ + bytes > kLargestFile)) {
    collect(kSecondsToWait);
  }
  if (!isOpen()) return;
  job.set("number", taken_ + slots_.size());
  slots_.push_back({.bytes = bytes});
  bytes_ += bytes;
  workers_.give(std::move(job));
}

void Pipeline::drain() {
  while (!closed_ && !slots_.empty()) collect(kSecondsToWait);
  os::flush();
}

void Pipeline::whileIdle(const std::function<void()>& action) {
  drain();
  if (!isOpen()) return;
  os::catchInterrupt(false);
  action();
  os::catchInterrupt(true);
}

void Pipeline::collect(double seconds) {
  if (auto result = workers_.take(seconds)) {
    const std::uint64_t number = (*result)["number"].count().toUint64();
    slots_[static_cast<std::size_t>(number - taken_)].result = std::move(result);
  }
  for (; !closed_ && !slots_.empty() && slots_.front().result; ++taken_) {
    const Message result = *std::move(slots_.front().result);
    bytes_ -= slots_.front().bytes;
    slots_.pop_front();
    closed_ = result.has("dropped");
    if (!closed_) take_(result);
  }
  progress_.refresh();
}

}  // namespace stackyard::cli
