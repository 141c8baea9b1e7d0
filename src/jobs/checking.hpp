#pragma once

#include "formats/program/run.hpp"
#include "jobs/perform.hpp"
#include "search/budget.hpp"

/// The tasks `check` and `judge` of jobs/perform.hpp. Each returns its last reply.
namespace stackyard {

/// It refers to the request's texts.
program::Run runIn(const Message& request);

Message performCheck(const Message& request, const Budget& budget, const Workplace& workplace);
Message performCheckOfRun(const Message& request, const Budget& budget, const Workplace& workplace);
Message performJudge(const Message& request, const Budget& budget);

}  // namespace stackyard
