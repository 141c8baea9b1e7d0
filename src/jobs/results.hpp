#pragma once

#include "jobs/message.hpp"

/// The experiment's jobs, which keep its files and statistics out of the page's first load.
namespace stackyard {

/// Takes `files`, each with a `name` and `bytes`. Gives the good ones' `rows` as one CSV text, how many were `added`,
/// and `failures`, the sentences about the others.
Message performReadResults(const Message& request);

/// Takes the `rows` so far, and a run: its `participant`, `run`, `name` of the task, `design`, finished `rounds` and
/// `tries`. Gives the run's `own` rows, the `merged` ones, the number of `runs`, and `charts`, one for each task.
///
/// A chart has a `title`, a `remark`, a `table` in words, and `measures`, each with a `title` and a bar for each
/// picture: its `label`, `values`, `mean` and the interval's `margin`. The run's own chart comes first.
Message performResults(const Message& request);

}  // namespace stackyard
