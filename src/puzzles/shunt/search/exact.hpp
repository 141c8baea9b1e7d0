#pragma once

#include <cstdint>
#include <memory>

#include "puzzles/shunt/yard.hpp"
#include "search/job.hpp"

namespace stackyard::shunt {

/// The two-way search from the start and from every layout that meets the goal. Each layer that it completes raises
/// the job's lower bound, and it ends by giving the job a shortest plan or proving the yard unsolvable.
class ExactSearch {
 public:
  ExactSearch() = default;
  ExactSearch(const ExactSearch&) = delete;
  ExactSearch& operator=(const ExactSearch&) = delete;
  virtual ~ExactSearch() = default;

  /// Searches for about `nodes` more nodes. Does nothing once memory has run out.
  virtual void advance(std::uint64_t nodes) = 0;
};

/// Picks the implementation whose states are just wide enough for the yard, and lists the goal layouts.
std::unique_ptr<ExactSearch> makeExactSearch(const Yard& yard, const Position& start, Job& job);

}  // namespace stackyard::shunt
