#include "search/transposition_table.hpp"

#include "support/testing.hpp"

namespace stackyard {
namespace {

TEST_CASE("a fact answers to its whole fingerprint only, and can be replaced") {
  TranspositionTable table(0);
  table.store({.hash = 5, .check = 9}, 3);
  table.store({.hash = 5, .check = 9}, 2);
  CHECK(table.find({.hash = 5, .check = 9}) == 2);
  CHECK(table.find({.hash = 5, .check = 8}) == 0);
  CHECK(table.find({.hash = 5 + (std::uint64_t{1} << 63U), .check = 9}) == 0);
  table.clear();
  CHECK(table.find({.hash = 5, .check = 9}) == 0);
}

TEST_CASE("a table grows over many pages and keeps most facts, and a full one keeps the largest") {
  constexpr TranspositionTable::Value kFacts = 100'000;
  TranspositionTable roomy(std::size_t{64} << 20U);
  TranspositionTable tiny(0);
  tiny.store(Fingerprint::of(0), kFacts + 1);
  for (TranspositionTable::Value value = 1; value <= kFacts; ++value) {
    roomy.store(Fingerprint::of(value), value);
    tiny.store(Fingerprint::of(value), value);
  }
  TranspositionTable::Value kept = 0;
  TranspositionTable::Value forgotten = 0;
  for (TranspositionTable::Value value = 1; value <= kFacts; ++value) {
    kept += roomy.find(Fingerprint::of(value)) == value ? 1 : 0;
    forgotten += roomy.find(Fingerprint::of(value)) == 0 ? 1 : 0;
  }
  CHECK(kept + forgotten == kFacts);
  CHECK(forgotten < kFacts / 25);
  CHECK(tiny.find(Fingerprint::of(0)) == kFacts + 1);
  CHECK(tiny.find(Fingerprint::of(1)) == 0);
}

}  // namespace
}  // namespace stackyard
