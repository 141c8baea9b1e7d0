// DOT, chains and tables of arcs. The content tells a file's format, so it is the seeds that aim this fuzzer.
#include "fuzz/harness.hpp"

void stackyard::fuzzing::fuzz(std::string_view input) { checkPuzzleFile(input); }
