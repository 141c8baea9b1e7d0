#pragma once

#include <optional>

#include "jobs/perform.hpp"

namespace stackyard {

/// The job `draw`. It replies with the tasks, each with settings and optimum, and with tried and identity; outside an
/// assignment, only with the settings that have the task drawn.
Message performDraw(const Settings& settings);

/// Nothing unless the request's task is one of these.
///
///   task       the request's other fields             the replies' fields
///   choices    settings of a task                     the assignments `drawn` at its size, and `fixed` on it
///   survey     files                                  the commonest assignment, if any
///   mark       settings, lang, files                  the assignment; the marks of each file in turn
///   markRun    settings, optimum, lang, bytes, run    a task's mark
///   grades     marks, tasks, lang                     grades, csv
///
/// A file has a name, and its bytes or an error.
std::optional<Message> performOnAssignment(const Message& request, const Workplace& workplace);

}  // namespace stackyard
