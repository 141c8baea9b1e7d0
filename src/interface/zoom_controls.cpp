// The buttons that zoom a large picture.
#include "interface/bars.hpp"

namespace stackyard {

void describeZoom(const Context& context, Page& page) {
  constexpr double kZoomPerPress = 1.6;
  const Viewport& viewport = context.stage.viewport();
  if (context.medium != Medium::canvas || !viewport.isOffered()) return;
  const auto add = [&](Control control, Icon icon, Key key, double factor) {
    control.icon = icon;
    control.face = Control::Face::icon;
    control.emphasis = Emphasis::quiet;
    control.trailing = true;
    control.keys = {key};
    control.run = [&stage = context.stage, factor](const auto&) { stage.zoom(factor); };
    page.status.push_back(std::move(control));
  };
  add({.id = "enlarge",
       .label = tr("Zoom in"),
       .enabled = viewport.canZoomIn(),
       .tip = tr("Zoom in (+), then drag or use Shift and the arrows to look around")},
      Icon::plus, Key::plus, kZoomPerPress);
  if (!viewport.isZoomed()) return;
  add({.id = "shrink", .label = tr("Zoom out"), .tip = tr("Zoom out (−)")}, Icon::minus, Key::minus, 1 / kZoomPerPress);
  add({.id = "whole picture", .label = tr("Show the whole picture"), .tip = tr("Show the whole picture (0)")},
      Icon::fit, Key::zero, 0);
}

}  // namespace stackyard
