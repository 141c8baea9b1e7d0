#include "platform/web/page_host.hpp"

#include "platform/web/values.hpp"

namespace stackyard {

using emscripten::val;

bool PageHost::prefersDark() const { return page_.call<bool>("prefersDark"); }
bool PageHost::hasTouchScreen() const { return page_.call<bool>("hasTouchScreen"); }

std::optional<GlyphImage> PageHost::drawGlyph(char32_t character, double size, bool bold) {
  const val image = page_.call<val>("drawGlyph", static_cast<unsigned>(character), size, bold);
  if (image.isNull()) return std::nullopt;
  const auto coverage = image["coverage"].as<std::string>();
  return GlyphImage{.width = image["width"].as<int>(),
                    .height = image["height"].as<int>(),
                    .offset = {image["left"].as<double>(), image["top"].as<double>()},
                    .advance = image["advance"].as<double>(),
                    .coverage = {coverage.begin(), coverage.end()}};
}

bool PageHost::editText(std::string_view label, const Rect& box, std::string_view text) {
  page_.call<void>("editText", std::string(label), toJavaScript(box), std::string(text));
  return true;
}

void PageHost::askFor(Reading reading) {
  page_.call<void>("askFor", std::string(kReadingNames[std::to_underlying(reading)]));
}

bool PageHost::canFillScreen() const { return page_.call<bool>("canFillScreen"); }
void PageHost::fillScreen() { page_.call<void>("fillScreen"); }

std::string PageHost::lessonAddress() const { return page_.call<std::string>("lessonAddress"); }
bool PageHost::openPage(std::string_view address) { return page_.call<bool>("openPage", std::string(address)); }

void PageHost::share() { page_.call<void>("share"); }

void PageHost::save(std::string_view fileName, std::string_view content) {
  page_.call<void>("save", std::string(fileName), std::string(content));
}

void PageHost::start(int job, const Message& request) { page_.call<void>("startJob", job, toJavaScript(request)); }
void PageHost::cancel(int job) { page_.call<void>("cancelJob", job); }

Message PageStorage::recall(std::string_view key) const {
  return fromJavaScript(page_.call<val>("recall", std::string(key)));
}

bool PageStorage::keep(std::string_view key, const Message& value) {
  return page_.call<bool>("keep", std::string(key), toJavaScript(value));
}

val toJavaScript(const Rect& box) {
  val value = val::object();
  value.set("left", box.left);
  value.set("top", box.top);
  value.set("width", box.width);
  value.set("height", box.height);
  return value;
}

}  // namespace stackyard
