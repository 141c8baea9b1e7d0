#include "interface/blocks.hpp"

namespace stackyard {

void Blocks::paragraphs(std::span<const Text> texts) {
  for (const Text& each : texts) text(each);
}

void Blocks::notes(std::span<const Note> notes) {
  for (const Note& note : notes) {
    heading(note.title);
    muted(note.text);
    if (!note.table.empty()) add({.kind = Block::Kind::table, .table = note.table});
  }
}

Block& Blocks::labelled(Control control) {
  Block& block = add({.kind = Block::Kind::labelled, .text = control.label});
  block.controls.push_back(std::move(control));
  return block;
}

void Blocks::figure(Figure figure, Controls controls, const std::function<void()>& textForm) {
  if (medium_ == Medium::canvas) {
    add({.kind = Block::Kind::figure, .controls = std::move(controls), .figure = std::move(figure)});
    return;
  }
  if (!controls.empty()) row(std::move(controls));
  textForm();
}

}  // namespace stackyard
