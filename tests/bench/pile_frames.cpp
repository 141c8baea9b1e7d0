// bench_pile_frames ELEMENTS: for each view of a random pile, a line of JSON with the time that it takes to lay the
// scene out, and the median time to turn a moment in mid-move into a picture.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

#include "core/text.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/solve.hpp"
#include "scenes/scene.hpp"

int main(int count, char** arguments) {
  using namespace stackyard;
  using Clock = std::chrono::steady_clock;
  const auto since = [](Clock::time_point began) {
    return std::chrono::duration<double, std::milli>(Clock::now() - began).count();
  };
  const auto task = openPuzzle({{"puzzle", "pile"}, {"elements", count > 1 ? arguments[1] : "2000"}, {"seed", "1"}});
  const Solution solution = solve(*task, {.work = 300'000});
  const auto puzzle = task->rulesFor(solution);
  const Plan& plan = *solution.plan;
  constexpr int kFrames = 100;
  for (const char* view : {"slabs", "graphs", "union"}) {
    auto began = Clock::now();
    const auto scene = makeScene(*puzzle, view);
    const double layout = since(began);
    std::vector<double> frames;
    std::size_t shapes = 0;
    for (int frame = 0; frame < kFrames; ++frame) {
      // The start has the most to draw.
      const Moment moment{.before = plan.positionAfter(frame),
                          .moves = plan.step(frame),
                          .after = plan.positionAfter(frame + 1),
                          .fraction = 0.5};
      began = Clock::now();
      Picture picture(palette(false));
      scene->draw(picture, {.width = 1240, .height = 480}, moment, {});
      frames.push_back(since(began));
      shapes += picture.layers().front().shapes.size();
    }
    std::ranges::sort(frames);
    std::puts(concat(R"({"view":")", view, R"(","layout ms":)", decimal(layout, 1), R"(,"frame ms":)",
                     decimal(frames[kFrames / 2], 2), R"(,"shapes":)", shapes / kFrames, "}")
                  .c_str());
  }
}
