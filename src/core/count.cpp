#include "core/count.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <limits>
#include <new>

#include "core/characters.hpp"

namespace stackyard {
namespace {

namespace mp = boost::multiprecision;
using Big = mp::number<mp::cpp_int_backend<>, mp::et_off>;

constexpr int kMantissaBits = std::numeric_limits<double>::digits;
// Decimal text is converted nine digits at a time, since Boost's own conversions bring in iostreams.
constexpr std::size_t kChunkDigits = 9;
constexpr std::uint32_t kChunkSize = 1'000'000'000;
// 10,000 discs along a line of ten pegs stay below this.
constexpr std::size_t kMostDigits = 20'000;

}  // namespace

struct Count::Value {
  Big number;
};

Count::Value& Count::value() { return *std::launder(reinterpret_cast<Value*>(storage_.data())); }
const Count::Value& Count::value() const { return *std::launder(reinterpret_cast<const Value*>(storage_.data())); }

Count::Count() noexcept {
  static_assert(sizeof(Value) <= sizeof(storage_) && alignof(Value) <= alignof(Count));
  new (storage_.data()) Value;
}
Count::Count(const Count& other) { new (storage_.data()) Value(other.value()); }
Count::Count(Count&& other) noexcept { new (storage_.data()) Value(std::move(other.value())); }
Count::~Count() { value().~Value(); }

Count& Count::operator=(const Count& other) {
  if (this != &other) value() = other.value();
  return *this;
}

Count& Count::operator=(Count&& other) noexcept {
  value() = std::move(other.value());
  return *this;
}

void Count::assign(std::int64_t number) noexcept { value().number = number; }
void Count::assign(std::uint64_t number) noexcept { value().number = number; }
int Count::compare(const Count& other) const { return value().number.compare(other.value().number); }

std::optional<Count> Count::parse(std::string_view digits) {
  if (digits.empty() || digits.size() > kMostDigits) return std::nullopt;
  Count count;
  for (std::size_t first = 0; first < digits.size(); first += kChunkDigits) {
    std::uint32_t chunk = 0;
    std::uint32_t scale = 1;
    for (const char digit : digits.substr(first, kChunkDigits)) {
      if (!isDigit(digit)) return std::nullopt;
      chunk = chunk * 10 + static_cast<std::uint32_t>(digit - '0');
      scale *= 10;
    }
    count.value().number *= scale;
    count.value().number += chunk;
  }
  return count;
}

std::string Count::toString() const {
  if (*this < 0) return "-" + (0 - *this).toString();
  std::string digits;
  Big rest = value().number;
  Big quotient;
  Big chunk;
  while (rest >= kChunkSize) {
    mp::divide_qr(rest, Big(kChunkSize), quotient, chunk);
    rest.swap(quotient);
    digits.insert(0, std::to_string(chunk.convert_to<std::uint32_t>() + kChunkSize), 1);
  }
  return std::to_string(rest.convert_to<std::uint32_t>()) + digits;
}

Count Count::fromDouble(double number) { return number < 0 ? 0 - Count(1).scaled(-number) : Count(1).scaled(number); }

Count Count::power(int base, int exponent) {
  Count count;
  count.value().number = mp::pow(Big(base), static_cast<unsigned>(exponent));
  return count;
}

Count& Count::operator+=(const Count& other) {
  value().number += other.value().number;
  return *this;
}

Count& Count::operator-=(const Count& other) {
  value().number -= other.value().number;
  return *this;
}

Count& Count::operator*=(const Count& other) {
  value().number *= other.value().number;
  return *this;
}

Count& Count::operator/=(const Count& other) {
  value().number /= other.value().number;
  return *this;
}

Count& Count::operator%=(const Count& other) {
  value().number %= other.value().number;
  return *this;
}

Count& Count::operator<<=(int bits) {
  value().number <<= static_cast<unsigned>(bits);
  return *this;
}

Count& Count::operator>>=(int bits) {
  value().number >>= static_cast<unsigned>(bits);
  return *this;
}

bool Count::bit(int index) const { return mp::bit_test(value().number, static_cast<unsigned>(index)); }
int Count::lowestBit() const { return static_cast<int>(mp::lsb(value().number)); }

int Count::bitWidth() const {
  return value().number.is_zero() ? 0 : static_cast<int>(mp::msb(mp::abs(value().number))) + 1;
}

std::uint64_t Count::toUint64() const {
  constexpr auto kLargest = std::numeric_limits<std::uint64_t>::max();
  if (value().number.sign() < 0) return 0;
  return value().number > kLargest ? kLargest : value().number.convert_to<std::uint64_t>();
}

int Count::toInt() const {
  using Limits = std::numeric_limits<int>;
  if (value().number < Limits::min()) return Limits::min();
  return value().number > Limits::max() ? Limits::max() : value().number.convert_to<int>();
}

double Count::toDouble() const { return value().number.convert_to<double>(); }

double Count::log10() const {
  const int dropped = std::max(0, bitWidth() - kMantissaBits);
  return std::log10((*this >> dropped).toDouble()) + dropped * std::log10(2.0);
}

Count Count::scaled(double factor) const {
  int exponent = 0;
  const auto mantissa = static_cast<std::int64_t>(std::ldexp(std::frexp(factor, &exponent), kMantissaBits));
  exponent -= kMantissaBits;
  return exponent >= 0 ? (*this * mantissa) << exponent : (*this * mantissa) >> -exponent;
}

double Count::ratio(const Count& whole) const {
  if (whole == 0) return 0;
  const int dropped = std::max(0, whole.bitWidth() - 2 * kMantissaBits);
  return (*this >> dropped).toDouble() / (whole >> dropped).toDouble();
}

}  // namespace stackyard
