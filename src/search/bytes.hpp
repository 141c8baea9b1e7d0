#pragma once

#include <cstddef>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

/// Values as bytes, between two copies of one program. A value is plain data, an optional, a string or a vector of
/// values, or a struct whose static `fields` ties its members.
namespace stackyard::bytes {

template <class Value>
concept Plain = std::is_trivially_copyable_v<Value>;

template <class Value>
void write(std::string& out, const Value& value) {
  if constexpr (Plain<Value>) {
    out.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else if constexpr (requires { value.has_value(); }) {
    write(out, value.has_value());
    if (value) write(out, *value);
  } else if constexpr (requires { value.data(); }) {
    write(out, value.size());
    if constexpr (Plain<typename Value::value_type>) {
      if (!value.empty()) out.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof value[0]);
    } else {
      for (const auto& element : value) write(out, element);
    }
  } else {
    std::apply([&out](const auto&... field) { (write(out, field), ...); }, Value::fields(value));
  }
}

inline void take(std::string_view& in, void* target, std::size_t size) {
  if (size > in.size()) throw std::logic_error("A worker's message is cut short.");
  if (size > 0) std::memcpy(target, in.data(), size);
  in.remove_prefix(size);
}

template <class Value>
Value read(std::string_view& in) {
  Value value{};
  if constexpr (Plain<Value>) {
    take(in, &value, sizeof value);
  } else if constexpr (requires { value.has_value(); }) {
    if (read<bool>(in)) value = read<typename Value::value_type>(in);
  } else if constexpr (requires { value.data(); }) {
    value.resize(read<std::size_t>(in));
    if constexpr (Plain<typename Value::value_type>) {
      take(in, value.data(), value.size() * sizeof value[0]);
    } else {
      for (auto& element : value) element = read<typename Value::value_type>(in);
    }
  } else {
    std::apply([&in]<class... Field>(Field&... field) { ((field = read<Field>(in)), ...); }, Value::fields(value));
  }
  return value;
}

template <class Value>
std::string of(const Value& value) {
  std::string out;
  write(out, value);
  return out;
}

template <class Value>
Value to(std::string_view in) {
  return read<Value>(in);
}

}  // namespace stackyard::bytes
