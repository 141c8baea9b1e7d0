#include "core/count.hpp"

#include "core/text.hpp"
#include "support/testing.hpp"

namespace stackyard {

TEST_CASE("counts are exact past 64 bits") {
  const Count count = (Count(1) << 100) - 1;
  CHECK(count.toString() == "1267650600228229401496703205375");
  CHECK(Count::parse("1267650600228229401496703205375") == count);
  CHECK(Count::power(10, 27).toString() == "1000000000000000000000000000");
  CHECK(count.bitWidth() == 100);
  CHECK((count + 1).lowestBit() == 100);
  CHECK(count % 1000 == 375);
  CHECK(count.toUint64() == UINT64_MAX);
  CHECK((Count(3) - 5).toString() == "-2");
}

TEST_CASE("only decimal digits parse as a count") {
  for (const char* text : {"", "-1", "1e3", "0x10", " 1", "1.0"}) CHECK_FALSE(Count::parse(text));
  CHECK(Count::parse("010") == Count(10));
}

TEST_CASE("ratios and scaling work past the range of a double") {
  const Count whole = Count(1) << 5000;
  CHECK((whole >> 2).ratio(whole) == 0.25);
  CHECK(whole.scaled(0.75) == (whole >> 2) * 3);
  CHECK(whole.log10() == doctest::Approx(1505.15));
  CHECK(Count(7).ratio(0) == 0);
}

TEST_CASE("decimals have no trailing zeros") {
  CHECK(decimal(0.25, 3) == "0.25");
  CHECK(decimal(100, 0) == "100");
  CHECK(decimal(-1.96, 1) == "-2");
  CHECK(letterName(26) == "AA");
}

}  // namespace stackyard
