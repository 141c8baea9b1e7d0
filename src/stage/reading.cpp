#include "stage/reading.hpp"

#include <algorithm>

#include "core/common_settings.hpp"
#include "player/loading.hpp"

namespace stackyard {
namespace {

/// Whether most lines are like "Move disk 1 from A to C" or "A -> C", as those of no puzzle file are.
bool looksLikeMoves(std::string_view start) {
  const auto isMove = [](std::string_view line) {
    const bool mayBeData = line.find_first_of("#,;\t/") != std::string_view::npos;
    return !mayBeData && (line.contains(" to ") || line.contains("->") || line.contains("=>"));
  };
  const auto lines = split(start, '\n');
  const auto moves = std::ranges::count_if(lines, isMove);
  return moves > 2 && moves * 2 > std::ssize(lines) && !start.contains('{') && !start.starts_with('/');
}

}  // namespace

std::optional<Reading> readingOf(const Player& player, std::string_view bytes) {
  // Without quotes, byte-order marks and the zeros of UTF-16, the start is the same however the file was saved.
  std::string start(bytes.substr(0, 400));
  std::erase_if(start, [](unsigned char byte) { return byte == 0 || byte > '~' || byte == '"'; });
  start = lowercase(trim(start));
  if (start.starts_with("stackyard_experiment")) return Reading::results;
  if (!player.helpAllowed()) return std::nullopt;

  const bool opens = isOnOffer(player.page(), "settings");
  const bool link = start.starts_with("http") || start.starts_with("file:") || start.contains("#v=");
  const bool checking = player.page().text(setting::kTab) == "check" || !opens || looksLikeMoves(start);
  if (checking && !link && isOnOffer(player.page(), "check")) return Reading::moves;
  return opens ? std::optional(Reading::puzzle) : std::nullopt;
}

}  // namespace stackyard
