#pragma once

#include <cstdint>

#include "search/job.hpp"

namespace stackyard::bay {

/// A share of a job's work, for one of the methods that take turns.
class WorkSlice {
 public:
  explicit WorkSlice(Job& job) : job_(job) {}

  void begin(std::uint64_t nodes) { end_ = job_.nodes() + nodes; }

  /// False once the slice or the job is over.
  bool spend(std::uint64_t nodes) { return job_.spend(nodes) && job_.nodes() < end_; }

  [[nodiscard]] bool over() const { return job_.nodes() >= end_ || job_.stopped(); }
  [[nodiscard]] bool jobIsOver() const { return job_.stopped(); }
  [[nodiscard]] std::uint64_t nodes() const { return job_.nodes(); }

 private:
  Job& job_;
  std::uint64_t end_ = 0;
};

}  // namespace stackyard::bay
