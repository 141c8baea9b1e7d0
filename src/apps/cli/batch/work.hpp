#pragma once

#include <functional>

#include "jobs/message.hpp"

/// What a batch does on each core. It touches no file or stream, and shares nothing with the other cores.
namespace stackyard::cli {

/// Asked now and then during a search.
using StopSignal = std::function<bool()>;

/// A job has a `number`, a `command`, `settings` and `options` from the flags, and what its command adds.
/// The result has the same `number`, and is flagged `dropped` if the job was stopped before it had one.
Message performJob(const Message& job, const StopSignal& stopped);

}  // namespace stackyard::cli
