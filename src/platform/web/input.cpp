#include "platform/web/input.hpp"

#include <SDL.h>

namespace stackyard::input {
namespace {

void push(SDL_Event event) { SDL_PushEvent(&event); }

SDL_Keycode keycodeOf(std::string_view key) {
  if (key == "Enter") return SDLK_RETURN;
  if (key.starts_with("Arrow")) key.remove_prefix(std::string_view("Arrow").size());
  return SDL_GetKeyFromName(std::string(key).c_str());
}

}  // namespace

void pushPointer(unsigned window, const std::string& kind, int x, int y, bool finger) {
  const Uint32 device = finger ? SDL_TOUCH_MOUSEID : 0;
  constexpr int kNowhere = -100'000;
  if (kind == "leave") x = y = kNowhere;
  push({.motion = {.type = SDL_MOUSEMOTION, .windowID = window, .which = device, .x = x, .y = y}});
  if (kind != "down" && kind != "up") return;
  const Uint32 type = kind == "down" ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
  push({.button = {.type = type, .windowID = window, .which = device, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
}

void pushWheel(unsigned window, float notches) {
  push({.wheel = {.type = SDL_MOUSEWHEEL, .windowID = window, .preciseY = notches}});
}

void pushKey(unsigned window, const std::string& key, bool control, bool shift) {
  SDL_Keysym symbol{.sym = keycodeOf(key),
                    .mod = static_cast<Uint16>((control ? KMOD_LCTRL : 0) | (shift ? KMOD_LSHIFT : 0))};
  if (key == "?") symbol.scancode = SDL_SCANCODE_SLASH;
  if (key == "+" || key == "=") symbol.scancode = SDL_SCANCODE_EQUALS;
  if (key == "-") symbol.scancode = SDL_SCANCODE_MINUS;
  for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP})
    push({.key = {.type = type, .windowID = window, .keysym = symbol}});
}

}  // namespace stackyard::input
