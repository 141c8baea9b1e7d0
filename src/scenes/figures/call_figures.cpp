#include "scenes/figures/call_figures.hpp"

#include "core/characters.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"

namespace stackyard::figures {
namespace {

/// These make the font's line a whole number of pixels, which keeps it sharp.
constexpr double kLargeCodeSize = 14.4;
constexpr double kCodeSize = 12.9;
constexpr double kSmallCodeSize = 11.4;
/// The width of a monospaced character, in ems.
constexpr double kColumn = 0.6;
constexpr double kCodeMargin = 6;

constexpr double kNodeHeight = 18;
constexpr double kNodeText = 11;
/// What the tree needs in order to show every call.
constexpr double kPixelsPerEvent = 2;
constexpr double kNarrowestNode = 2 * kPixelsPerEvent;

/// How many bytes of the text fit. Arrows and ideographs come from other fonts, and take up to two columns.
std::size_t fittingBytes(std::string_view text, double width, double size) {
  double used = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!continuesCharacter(text[at])) used += static_cast<unsigned char>(text[at]) >= 0xE0 ? 1.85 : 1;
    if (used * kColumn * size > width) return at;
  }
  return text.size();
}

void writeCode(Picture& picture, const Rect& row, std::string_view text, Colour colour, double size) {
  picture.add(Label{.at = row.at(0, 0.5),
                    .text = verbatim(text),
                    .colour = colour,
                    .size = size,
                    .align = Align::left,
                    .mono = true});
}

/// Smaller if need be, and then cut short.
void fitCode(Picture& picture, const Rect& row, std::string text, Colour colour) {
  const double size = fittingBytes(text, row.width, kCodeSize) == text.size() ? kCodeSize : kSmallCodeSize;
  if (fittingBytes(text, row.width, size) < text.size()) {
    text = text.substr(0, fittingBytes(text, row.width - size, size)) + "…";
  }
  writeCode(picture, row, text, colour, size);
}

void writeFold(Picture& picture, const Rect& row, Text text) {
  picture.add(Label{.at = row.at(0, 0.5) + Point{kCodeMargin, 0},
                    .text = std::move(text),
                    .colour = picture.colours().accent,
                    .size = kCodeSize,
                    .align = Align::left,
                    .mostWidth = row.width - kCodeMargin});
}

Colour tint(const Palette& colours) { return mix(colours.panel, colours.accent, colours.dark ? 0.2 : 0.12); }

int rowsIn(const Rect& box) { return static_cast<int>(box.height / kLineHeight + 0.01); }

/// The fullest name of the call that fits: "hanoi(3, A, C, B)", "hanoi(3)", "3" or nothing.
std::string nodeLabel(const Call& call, double room) {
  const std::string first = call.arguments.substr(0, call.arguments.find(','));
  for (const std::string& text : {call.text(), concat(call.name, "(", first, ")")}) {
    if (textWidth(text, kNodeText) + 14 <= room) return text;
  }
  return textWidth(first, kNodeText) + 8 <= room ? first : "";
}

/// Each call keeps to the part of the width that its events take up, so those of one level never overlap.
class TreeDrawing {
 public:
  TreeDrawing(Picture& picture, const Rect& box, const CallTrace& trace, const CallState& state, const Call& root,
              std::vector<CallBox>& drawn, double levelHeight)
      : picture_(picture),
        box_(box),
        trace_(trace),
        state_(state),
        root_(root),
        drawn_(drawn),
        levelHeight_(levelHeight) {}

  void draw(const Call& call, Point parent) {
    const Palette& colours = picture_.colours();
    const int level = call.depth - root_.depth;
    const double left = x(call.firstEvent);
    const double room = x(call.lastEvent + 1) - left;
    const bool finished = call.lastEvent <= state_.index;
    const bool open = !finished && call.firstEvent <= state_.index;
    const Point at{left + room / 2, box_.top + kNodeHeight / 2 + level * levelHeight_};
    if (level > 0) picture_.line(parent, at, open ? 2.2 : 1, open ? colours.accent : colours.metal);
    // Three dots stand for calls that there is no room for.
    const bool cut = !drawInnerCalls(call, at);
    for (int dot = -1; cut && room > 12 && dot <= 1; ++dot) {
      picture_.circle(at + Point{4.0 * dot, 14}, 1, colours.mutedInk);
    }

    const std::string text = nodeLabel(call, room);
    const double height = text.empty() ? std::min(room, 9.0) : kNodeHeight;
    const double width = text.empty() ? height : std::min(std::max(textWidth(text, kNodeText) + 10, height), room - 1);
    const bool current = open && call.depth + 1 == std::ssize(state_.stack);
    const Rect node = Rect::around(at, width, height);
    Shape shape{.box = node, .fill = finished ? colours.line : colours.panel, .radius = height / 2};
    if (!finished) shape.stroke = open ? colours.accent : colours.metal;
    if (open) shape.fill = current ? colours.accent : tint(colours);
    if (call.lastEvent == state_.index) {
      shape.stroke = colours.good;
      shape.strokeWidth = 2;
    }
    picture_.add(shape);
    picture_.add(Label{.at = at,
                       .text = verbatim(text),
                       .colour = current ? colours.onAccent : (finished ? colours.mutedInk : colours.ink),
                       .size = kNodeText,
                       .bold = current});
    drawn_.push_back({Rect::around(at, width, kLevelHeight - 2), call});
  }

 private:
  [[nodiscard]] Count span() const { return root_.lastEvent - root_.firstEvent + 1; }
  [[nodiscard]] double x(const Count& event) const { return box_.at((event - root_.firstEvent).ratio(span()), 0).x; }

  /// Returns whether there was room for all.
  bool drawInnerCalls(const Call& call, Point at) {
    bool whole = true;
    for (std::optional<Call> inner = trace_.innerCall(call, call.firstEvent); inner;) {
      if (at.y + levelHeight_ > box_.bottom()) return false;
      Count next = inner->lastEvent + 1;
      if (x(next) - x(inner->firstEvent) >= kNarrowestNode - 0.01) {
        draw(*inner, at);
      } else {
        whole = false;
        // A loop may make a million small calls. No call that is wide enough ends within this stretch.
        next += span().scaled(kNarrowestNode / 2 / box_.width);
      }
      inner = next < call.lastEvent ? trace_.innerCall(call, next) : std::nullopt;
    }
    return whole;
  }

  Picture& picture_;
  Rect box_;
  const CallTrace& trace_;
  const CallState& state_;
  const Call& root_;
  std::vector<CallBox>& drawn_;
  double levelHeight_;
};

}  // namespace

WrappedCode::WrappedCode(std::span<const Text> lines, const Catalogue& catalogue, double width) : size(kLargeCodeSize) {
  const double room = std::max(width - 2 * (kCodeMargin + 4), 120.0);
  for (const Text& line : lines) {
    rows.push_back({static_cast<int>(rows.size()) + 1, catalogue.render(line)});
    for (const double smaller : {kCodeSize, kSmallCodeSize}) {
      if (fittingBytes(rows.back().text, room, size) < rows.back().text.size()) size = std::min(size, smaller);
    }
  }
  for (auto& [line, text] : std::exchange(rows, {})) {
    const std::size_t indent = std::min<std::size_t>(text.find_first_not_of(' '), 8) + 4;
    for (std::size_t fits = 0; (fits = fittingBytes(text, room, size)) < text.size();) {
      const std::size_t comma = text.rfind(", ", fits - 1);
      const std::size_t blank = comma != std::string::npos && comma > fits / 2 ? comma + 1 : text.rfind(' ', fits);
      const bool breaks = blank != std::string::npos && blank > indent;
      rows.push_back({line, text.substr(0, breaks ? blank : fits)});
      text.replace(0, breaks ? blank + 1 : fits, indent, ' ');
    }
    rows.push_back({line, std::move(text)});
  }
}

Rect drawListing(Picture& picture, const Rect& box, const WrappedCode& code, int current, std::span<const Call> stack) {
  const Palette& colours = picture.colours();
  picture.add(Shape{.box = box, .fill = colours.stage, .radius = 8});
  Rect rest = box.inset(4);
  const auto count = static_cast<int>(code.rows.size());
  const int shown = rowsIn(rest) < count ? rowsIn(rest) - 1 : count;
  const auto rowOf = [&code](int line) {
    return static_cast<int>(std::ranges::lower_bound(code.rows, line, {}, &CodeRow::line) - code.rows.begin());
  };
  const int head = stack.empty() ? 0 : rowOf(std::min(stack.back().line, current));
  const int first = std::min(std::max(head, rowOf(current + 1) - shown), count - shown);

  for (const auto& [line, text] : std::span(code.rows).subspan(first, shown)) {
    const Rect row = rest.cutTop(kLineHeight);
    if (line == current || contains(stack, line, &Call::calledAt)) {
      picture.add(
          Shape{.box = row.inset(0, 0.5), .fill = line == current ? colours.accent : tint(colours), .radius = 5});
    }
    writeCode(picture, row.inset(kCodeMargin, 0), text, line == current ? colours.onAccent : colours.ink, code.size);
  }
  if (shown == count) return {};
  const int left = code.rows.back().line - (code.rows[first + shown - 1].line - code.rows[first].line + 1);
  writeFold(picture, rest, trn("… {count} more line", "… {count} more lines", left));
  return rest;
}

void drawVariables(Picture& picture, Rect box, std::span<const Text> variables) {
  for (const Text& text : variables) {
    fitCode(picture, box.cutTop(kLineHeight), picture.catalogue().render(text), picture.colours().ink);
  }
}

Rect drawStack(Picture& picture, const Rect& box, const Rect& visible, const CallState& state,
               std::vector<CallBox>& drawn) {
  const Palette& colours = picture.colours();
  const auto depth = static_cast<int>(state.stack.size());
  // A call that has just returned keeps its row for that event.
  const int count = depth + (state.returned ? 1 : 0);
  const int rows = std::min(count, rowsIn(box));
  Rect fold;
  for (int index = 0; index < rows; ++index) {
    Rect row{box.left, box.top + index * kLineHeight, box.width, kLineHeight};
    if (row.bottom() < visible.top || row.top > visible.bottom()) continue;
    if (index == 1 && rows < count) {
      writeFold(picture, fold = row, trn("… {count} more call", "… {count} more calls", count - rows + 1));
      continue;
    }
    const int level = index == 0 ? 0 : count - rows + index;
    const Call& call = level < depth ? state.stack[level] : *state.returned;
    drawn.push_back({row, call});
    const bool innermost = level == depth - 1;
    const Colour ink = innermost ? colours.onAccent : (level < depth ? colours.ink : colours.good);
    if (level < depth) {
      picture.add(Shape{.box = row.inset(0, 1), .fill = innermost ? colours.accent : tint(colours), .radius = 5});
    }
    row.cutLeft(kCodeMargin);
    fitCode(picture, row, level < depth ? call.text() : call.text() + " ✓", ink);
  }
  return fold;
}

int drawCallTree(Picture& picture, const Rect& box, const CallTrace& trace, const CallState& state,
                 std::vector<CallBox>& drawn, double levelHeight) {
  // A player that has just left its page gets one more frame, with no width.
  if (box.width < kNarrowestNode) return 0;
  const Call& focus = state.returned ? *state.returned : state.stack.back();
  const auto callAt = [&](int depth) -> const Call& { return depth < focus.depth ? state.stack[depth] : focus; };
  const auto eventsOf = [](const Call& call) { return call.lastEvent - call.firstEvent + 1; };
  // The root is the outermost call whose tree fits, or else the caller of the focus, so that it seldom changes.
  int root = std::max(0, focus.depth - static_cast<int>(box.height / levelHeight));
  while (root + 1 < focus.depth && eventsOf(callAt(root)).toDouble() * kPixelsPerEvent > box.width) ++root;
  if (eventsOf(focus).ratio(eventsOf(callAt(root))) * box.width < kNarrowestNode) root = focus.depth;
  TreeDrawing(picture, box, trace, state, callAt(root), drawn, levelHeight).draw(callAt(root), {});
  return root;
}

double callTreeHeight(int levels, double levelHeight) { return (levels - 1) * levelHeight + kNodeHeight + 8; }

}  // namespace stackyard::figures
