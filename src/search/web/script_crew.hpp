#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <utility>

#include "search/crew.hpp"

namespace stackyard {

/// A copy, which stays valid when the memory grows.
inline emscripten::val toByteArray(std::string_view bytes) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return emscripten::val(emscripten::typed_memory_view(bytes.size(), data)).call<emscripten::val>("slice");
}

/// The `HostCrew` of web/src/wasm.d.ts.
class ScriptCrew final : public Crew {
 public:
  explicit ScriptCrew(emscripten::val crew) : crew_(std::move(crew)) {}
  ScriptCrew(const ScriptCrew&) = delete;
  ScriptCrew& operator=(const ScriptCrew&) = delete;
  ~ScriptCrew() override { crew_.call<void>("end"); }

  void start(int count) override { crew_.call<void>("start", count); }
  void send(int follower, const std::string& message) override {
    crew_.call<void>("send", follower, toByteArray(message));
  }
  std::optional<Reply> receive(double seconds) override {
    const auto reply = crew_.call<emscripten::val>("receive", seconds);
    if (reply.isUndefined()) return std::nullopt;
    return Reply{reply["follower"].as<int>(), reply["bytes"].as<std::string>()};
  }

 private:
  emscripten::val crew_;
};

}  // namespace stackyard
