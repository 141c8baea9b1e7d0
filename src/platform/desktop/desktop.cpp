#include "platform/desktop/desktop.hpp"

#include <SDL.h>

#include <chrono>
#include <filesystem>
#include <fstream>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/decode.hpp"
#include "formats/link.hpp"
#include "interface/presenting.hpp"
#include "interface/remote.hpp"
#include "platform/desktop/system.hpp"
#include "platform/desktop/thread_engine.hpp"
#include "platform/window.hpp"
#include "player/linking.hpp"

namespace stackyard {
namespace {

using SdlText = std::unique_ptr<char, decltype(&SDL_free)>;

/// A desktop has no dialogs of ours: text comes from the clipboard, and files are dropped on the window.
class DesktopHost final : public Host {
 public:
  explicit DesktopHost(Stage& stage) : player_(stage.player()), interface_(stage, *this) {}

  [[nodiscard]] Interface& interface() { return interface_; }

  [[nodiscard]] bool prefersDark() const override { return false; }
  [[nodiscard]] std::string_view fallbackFont() const override { return fallbackFont_; }

  void askFor(Reading reading) override {
    const SdlText clipboard(SDL_GetClipboardText(), SDL_free);
    if (trim(clipboard.get()).empty()) {
      player_.notify(Tone::plain, tr("Copy the text to the clipboard first, or drop a file on this window."));
    } else {
      read(reading, "clipboard", clipboard.get());
    }
  }

  void share() override {
    player_.guarded([this] {
      const std::string base = player_.page().text(setting::kBase);
      SDL_SetClipboardText(writeLink(base.empty() ? "index.html" : base, settingsToShare(player_)).c_str());
      player_.notify(Tone::plain, tr("The link is on the clipboard."));
    });
  }

  void save(std::string_view fileName, std::string_view content) override {
    std::filesystem::path path = std::filesystem::absolute(fileName);
    for (int copy = 2; std::filesystem::exists(path); ++copy) path.replace_filename(concat(copy, "-", fileName));
    const bool saved = !(std::ofstream(path, std::ios::binary) << content).flush().fail();
    player_.notify(saved ? Tone::plain : Tone::bad,
                   saved ? tr("Saved {file}.", path.string()) : tr("Couldn't write {file}.", path.string()));
  }

  void openFile(const std::filesystem::path& path) {
    player_.guarded([&] {
      std::ifstream file(path, std::ios::binary);
      if (!file || !std::filesystem::is_regular_file(path))
        reject("The file {file} can't be read.", inQuotes(path.string()));
      // One byte past the limit is enough for the reader to refuse it.
      std::string bytes(std::min<std::uintmax_t>(std::filesystem::file_size(path), kLargestFile + 1), '\0');
      file.read(bytes.data(), std::ssize(bytes));
      const std::optional<Reading> reading = readingOf(player_, bytes);
      if (!reading) reject("No file can be opened here.");
      read(*reading, path.filename().string(), std::move(bytes));
    });
  }

 private:
  void read(Reading reading, std::string_view name, std::string bytes) {
    constexpr std::array kCalls{"openFile", "check", "addResults"};
    Message text;
    text.set("name", name).set("bytes", Message(std::move(bytes)));
    if (reading == Reading::results) text = Message().set("files", Message(Message::Kind::list).push(text));
    callRemote(interface_, kCalls[std::to_underlying(reading)], text);
  }

  Player& player_;
  Interface interface_;
  std::string fallbackFont_ = systemChineseFont();
};

void wakeMainLoop() {
  SDL_Event event{.type = SDL_USEREVENT};
  SDL_PushEvent(&event);
}

}  // namespace

void runDesktop(std::string_view source) {
  ThreadEngine engine(wakeMainLoop);
  Player player(engine);
  player.setDefaultLanguage(systemLanguage());
  Stage stage(player);
  DesktopHost host(stage);
  Window window(host.interface());
  SDL_GL_SetSwapInterval(1);
  if (std::error_code ignored; source.contains('=') && !std::filesystem::exists(source, ignored)) {
    player.openLink(source);
  } else if (!source.empty()) {
    host.openFile(source);
  }

  using Clock = std::chrono::steady_clock;
  Clock::time_point last = Clock::now();
  for (bool open = true; open;) {
    if (!window.wantsFrame()) {
      SDL_WaitEvent(nullptr);
      last = Clock::now();
    }
    window.handleEvents([&](const SDL_Event& event) {
      if (event.type == SDL_QUIT) open = false;
      if (event.type == SDL_DROPFILE) host.openFile(SdlText(event.drop.file, SDL_free).get());
    });
    engine.deliverReplies();
    const Clock::time_point previous = std::exchange(last, Clock::now());
    player.tick(std::chrono::duration<double>(last - previous).count());
    window.setFullScreen(isPresenting(player));
    window.draw();
    if (player.transport().running()) window.invalidate();
  }
}

}  // namespace stackyard
