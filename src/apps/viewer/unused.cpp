// Parts of the libraries that the page can't reach, though the linker can't tell. These take their place, which
// makes the first load about a twelfth smaller.

#include <SDL.h>
#include <imgui_internal.h>

#include <cstdlib>

// It closes tables, tab bars and other widgets that were left open. We use none of them.
void ImGui::ErrorRecoveryTryToRecoverState(const ImGuiErrorRecoveryState* /*state*/) {}
void ImGui::ErrorRecoveryTryToRecoverWindowState(const ImGuiErrorRecoveryState* /*state*/) {}
void ImGui::TableSettingsAddSettingsHandler() {}

// For ImGui's switching between windows; there is only one.
bool ImGui::Selectable(const char* /*label*/, bool /*selected*/, ImGuiSelectableFlags /*flags*/,
                       const ImVec2& /*size*/) {
  return false;
}

// Text is edited in a box of the browser's.
bool ImGui::InputTextEx(const char* /*label*/, const char* /*hint*/, char* /*buffer*/, int /*capacity*/,
                        const ImVec2& /*size*/, ImGuiInputTextFlags /*flags*/, ImGuiInputTextCallback /*callback*/,
                        void* /*data*/) {
  std::abort();
}

// NOLINTBEGIN(readability-identifier-naming, bugprone-reserved-identifier): the names are the libraries'.
extern "C" {

// No game controller is ever opened.
int SDL_NumJoysticks() { return 0; }
SDL_bool SDL_IsGameController(int /*index*/) { return SDL_FALSE; }
SDL_GameController* SDL_GameControllerOpen(int /*index*/) { return nullptr; }
void SDL_GameControllerClose(SDL_GameController* /*controller*/) {}
Uint8 SDL_GameControllerGetButton(SDL_GameController* /*controller*/, SDL_GameControllerButton /*button*/) { return 0; }
Sint16 SDL_GameControllerGetAxis(SDL_GameController* /*controller*/, SDL_GameControllerAxis /*axis*/) { return 0; }

// All drawing is through GL, and fingers arrive as a mouse.
SDL_Surface* SDL_ConvertSurface(SDL_Surface* /*surface*/, const SDL_PixelFormat* /*format*/, Uint32 /*flags*/) {
  return nullptr;
}
SDL_Renderer* SDL_CreateRenderer(SDL_Window* /*window*/, int /*index*/, Uint32 /*flags*/) { return nullptr; }
void SDL_DestroyRenderer(SDL_Renderer* /*renderer*/) {}
void SDL_GestureProcessEvent(SDL_Event* /*event*/) {}

// The C library's reader of decimals, which sscanf brings along.
long double __floatscan(void* /*file*/, int /*precision*/, int /*partial*/) { std::abort(); }
}
// NOLINTEND(readability-identifier-naming, bugprone-reserved-identifier)
