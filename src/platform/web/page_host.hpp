#pragma once

#include <emscripten/val.h>

#include <utility>

#include "interface/host.hpp"
#include "jobs/engine.hpp"
#include "player/storage.hpp"

namespace stackyard {

/// The browser, as the `PageHost` object of web/src/wasm.d.ts offers it.
class PageHost final : public Host, public Engine {
 public:
  explicit PageHost(emscripten::val page) : page_(std::move(page)) {}

  [[nodiscard]] bool prefersDark() const override;
  [[nodiscard]] bool hasTouchScreen() const override;
  std::optional<GlyphImage> drawGlyph(char32_t character, double size, bool bold) override;
  bool editText(std::string_view label, const Rect& box, std::string_view text) override;
  [[nodiscard]] bool runsPrograms() const override { return true; }
  void askFor(Reading reading) override;
  [[nodiscard]] bool canFillScreen() const override;
  void fillScreen() override;
  [[nodiscard]] std::string lessonAddress() const override;
  bool openPage(std::string_view address) override;
  void share() override;
  void save(std::string_view fileName, std::string_view content) override;

 private:
  void start(int job, const Message& request) override;
  void cancel(int job) override;

  emscripten::val page_;
};

/// The browser's storage, through the same object.
class PageStorage final : public Storage {
 public:
  explicit PageStorage(emscripten::val page) : page_(std::move(page)) {}

  [[nodiscard]] Message recall(std::string_view key) const override;
  bool keep(std::string_view key, const Message& value) override;

 private:
  emscripten::val page_;
};

emscripten::val toJavaScript(const Rect& box);

}  // namespace stackyard
