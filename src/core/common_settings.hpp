#pragma once

#include <array>

#include "core/setting.hpp"
#include "generated/languages.hpp"
#include "generated/panel_names.hpp"

/// The rows of the settings table that every puzzle shares. Each family adds its own.
namespace stackyard::setting {

inline constexpr Setting kStart{.name = "start",
                                .label = phrasec("position", "Start"),
                                .form = phrase("stacks such as 3,2,1//"),
                                .help = phrase("The position to start from, in stack notation.")};
inline constexpr Setting kGoal{.name = "goal",
                               .label = phrase("Goal"),
                               .form = phrase("stacks such as //3,2,1"),
                               .help = phrase("The position to reach, in stack notation."),
                               .optional = true};
inline constexpr Setting kSeed{.name = "seed",
                               .label = phrase("Seed"),
                               .type = SettingType::integer,
                               .most = 9'007'199'254'740'991,
                               .help = phrase("Draws a random task, the same one everywhere.")};
inline constexpr Setting kDifficulty{.name = "difficulty",
                                     .label = phrase("Difficulty"),
                                     .form = phrase("a range from low to high, such as 10..20"),
                                     .help = phrase("Draws a random task whose proven optimum lies in this range.")};
inline constexpr Setting kMethod{.name = "method",
                                 .form = phrase("the name of a construction"),
                                 .help = phrase("Pins a plan that is built by formula but not proven shortest.")};
inline constexpr Setting kPlan{
    .name = "plan", .form = phrase("a packed plan from a link"), .help = phrase("Steps to replay instead of solving.")};
inline constexpr Setting kBy{
    .name = "by",
    .type = SettingType::choice,
    .fallback = "person",
    .choices = "person,solver",
    .help = phrase("Whose steps the plan holds. The solver's are never taken for an attempt.")};
inline constexpr Setting kBest{
    .name = "best", .form = kPlan.form, .help = phrase("The best plan found so far, from which a search goes on.")};
inline constexpr Setting kOther{
    .name = "other", .form = kPlan.form, .help = phrase("The second of two plans that are compared.")};
inline constexpr Setting kIllegal{.name = "illegal",
                                  .type = SettingType::integer,
                                  .fallback = "0",
                                  .most = 1'000'000'000,
                                  .help = phrase("How many illegal moves an attempt has tried.")};
inline constexpr Setting kWasted{.name = "wasted",
                                 .form = phrase("packed marks from a link"),
                                 .help = phrase("Which of an attempt's steps were wasted.")};
inline constexpr Setting kAssisted{.name = "assisted",
                                   .type = SettingType::boolean,
                                   .fallback = "false",
                                   .help = phrase("Whether a hint or the solver helped with an attempt.")};
inline constexpr Setting kInferred{
    .name = "inferred",
    .form = phrase("the name of a setting"),
    .help = phrase("A setting that was worked out rather than chosen, and so stays open.")};
inline constexpr Setting kBase{.name = "base",
                               .form = phrase("an address"),
                               .help = phrase("The address that links point to; in the page, its own by default.")};

inline constexpr Setting kTasks{.name = "tasks",
                                .type = SettingType::integer,
                                .fallback = "1",
                                .least = 1,
                                .most = 100,
                                .help = phrase("Makes an assignment, with this many tasks for each learner.")};
inline constexpr Setting kLearner{.name = "learner",
                                  .form = phrase("any text"),
                                  .help = phrase("The name or id that draws a learner's tasks, together with seed.")};
inline constexpr Setting kCurrent{.name = "current",
                                  .type = SettingType::integer,
                                  .fallback = "1",
                                  .least = 1,
                                  .most = kTasks.most,
                                  .help = phrase("Which of those tasks is open.")};
inline constexpr Setting kProgrammed{.name = "programmed",
                                     .type = SettingType::boolean,
                                     .fallback = "false",
                                     .help = phrase("Whether an assignment's tasks are solved by a program.")};
inline constexpr Setting kAnswers{.name = "answers",
                                  .form = phrase("packed plans, joined by slashes"),
                                  .help = phrase("A learner's best try at each task.")};

inline constexpr Setting kTime{.name = "time",
                               .label = phrase("Seconds to search"),
                               .type = SettingType::number,
                               .fallback = "10",
                               .most = 1'000'000,
                               .help = phrase("The seconds that a search may take.")};
inline constexpr Setting kWork{
    .name = "work",
    .type = SettingType::integer,
    .most = 9'007'199'254'740'991,
    .help = phrase("A search budget in nodes instead of seconds, which gives the same plan on every machine.")};
inline constexpr Setting kThreads{.name = "threads",
                                  .type = SettingType::integer,
                                  .least = 1,
                                  .most = 1024,
                                  .help = phrase("How many cores a search or a batch uses; all by default.")};

inline constexpr Setting kStep{
    .name = "step", .type = SettingType::count, .fallback = "0", .help = phrase("How many steps have been taken.")};
inline constexpr Setting kView{.name = "view",
                               .form = phrase("the name of a picture"),
                               .help = phrase("The picture; each puzzle has its own, and opens on the first.")};
inline constexpr Setting kMode{
    .name = "mode",
    .type = SettingType::choice,
    .fallback = "watch",
    .choices = "watch,play,exercise,experiment",
    .help = phrase("Watch the plan, play, play without help, or run the classroom experiment.")};
inline constexpr Setting kSpeed{
    .name = "speed",
    .type = SettingType::number,
    .fallback = "2",
    .choices = "whole",
    .help = phrase("Steps a second when playing back; whole plays any plan in ten seconds.")};
inline constexpr Setting kPace{
    .name = "pace",
    .type = SettingType::number,
    .most = 100'000,
    .help = phrase("With a crane, plays this many of its seconds each second instead of by speed; 1 is true time.")};
inline constexpr Setting kAutoplay{.name = "autoplay",
                                   .type = SettingType::boolean,
                                   .fallback = "false",
                                   .help = phrase("Starts playback on opening.")};
inline constexpr std::array kThemeLabels{phrase("Auto"), phrase("Light"), phrase("Dark")};
inline constexpr Setting kTheme{.name = "theme",
                                .label = phrase("Theme"),
                                .type = SettingType::choice,
                                .fallback = "auto",
                                .choices = "auto,light,dark",
                                .choiceLabels = kThemeLabels,
                                .help = phrase("The colours; auto follows the system.")};
inline constexpr Setting kLang{.name = "lang",
                               .label = phrase("Language"),
                               .type = SettingType::choice,
                               .choices = STACKYARD_LANGUAGE_CODES,
                               .help = phrase("The language; by default that of the page around the player, or the "
                                              "browser's, and English on the command line.")};
inline constexpr Setting kCaption{
    .name = "caption", .form = phrase("any text"), .help = phrase("A line above the picture.")};
inline constexpr Setting kPanels{.name = "panels",
                                 .type = SettingType::list,
                                 .choices = "transport," STACKYARD_PANEL_NAMES ",none",
                                 .help = phrase("The parts to show beside the picture; by default all are on offer.")};
inline constexpr Setting kTab{
    .name = "tab",
    .type = SettingType::choice,
    .choices = STACKYARD_PANEL_NAMES ",none",
    .help = phrase("The side panel that is open; by default it depends on the puzzle and the room.")};
inline constexpr Setting kPresent{
    .name = "present",
    .type = SettingType::boolean,
    .fallback = "false",
    .help = phrase("Sizes everything for a projector, and steps with PageUp and PageDown.")};
inline constexpr Setting kProof{
    .name = "proof",
    .type = SettingType::integer,
    .least = 1,
    .most = 11,
    .help = phrase("The stage of the proof in the tab why. Without step, the timeline goes to that stage.")};
inline constexpr Setting kZoom{.name = "zoom",
                               .type = SettingType::number,
                               .fallback = "1",
                               .most = 64,
                               .help = phrase("How many times a large bay, pile or yard is enlarged.")};
inline constexpr Setting kPanX{.name = "panx",
                               .type = SettingType::number,
                               .fallback = "50",
                               .most = 100,
                               .help = phrase("The middle of a zoomed view, in percent from the picture's left.")};
inline constexpr Setting kPanY{.name = "pany",
                               .type = SettingType::number,
                               .fallback = "50",
                               .most = 100,
                               .help = phrase("The middle of a zoomed view, in percent from the picture's top.")};
inline constexpr Setting kCompare{
    .name = "compare",
    .type = SettingType::choice,
    .fallback = "none",
    .choices = "none,solver,objective",
    .help = phrase("Shows a second plan beside the first: the solver's, or the one for the crane's other objective.")};
inline constexpr Setting kLoop{.name = "loop",
                               .type = SettingType::boolean,
                               .fallback = "false",
                               .help = phrase("Shows the recursion panel's program as a loop.")};
inline constexpr Setting kProgram{.name = "program",
                                  .type = SettingType::choice,
                                  .fallback = "pseudocode",
                                  .choices = "pseudocode,python,java,c",
                                  .help = phrase("The language of the recursion panel's program.")};
inline constexpr Setting kEvent{
    .name = "event",
    .type = SettingType::integer,
    .fallback = "0",
    .most = 1'000'000'000,
    .help = phrase("How many calls, returns and other events of a program have followed that step.")};
inline constexpr Setting kBits{.name = "bits",
                               .type = SettingType::boolean,
                               .fallback = "false",
                               .help = phrase("Shows the move's number in binary and Gray code, under the recursion.")};
inline constexpr Setting kSearch{.name = "search",
                                 .type = SettingType::choice,
                                 .fallback = "none",
                                 .choices = "breadth-first,depth-first,two-way,a-star,none",
                                 .help = phrase("The search that colours the state graph.")};
inline constexpr Setting kExpanded{.name = "expanded",
                                   .type = SettingType::integer,
                                   .fallback = "0",
                                   .most = 1'000'000'000,
                                   .help = phrase("How many positions that search has expanded.")};
inline constexpr Setting kScale{.name = "scale",
                                .type = SettingType::choice,
                                .fallback = "log",
                                .choices = "log,linear",
                                .help = phrase("The scale of the growth panel's chart.")};
inline constexpr Setting kRacer{
    .name = "racer",
    .type = SettingType::choice,
    .choices = "classic,relaxed,four-pegs,disjoint,simultaneous,batch",
    .help = phrase("The first rule set in the growth panel's race; by default the loaded one.")};
inline constexpr Setting kRival{
    .name = "rival",
    .type = SettingType::choice,
    .choices = kRacer.choices,
    .help = phrase("The second rule set in that race; by default classic, or else relaxed.")};
inline constexpr Setting kCode{
    .name = "code", .form = phrase("any text"), .help = phrase("A program for the tab code. It never runs unasked.")};
inline constexpr Setting kInterpreter{.name = "interpreter",
                                      .type = SettingType::choice,
                                      .fallback = "python",
                                      .choices = "python,javascript",
                                      .help = phrase("The language of the program in code.")};

inline constexpr Setting kInstructions{.name = "instructions",
                                       .label = phrase("Instructions"),
                                       .form = phrase("any text"),
                                       .help = phrase("What a teacher tells the class before each task.")};
inline constexpr Setting kPictures{.name = "pictures",
                                   .label = phrase("Pictures"),
                                   .type = SettingType::list,
                                   .fallback = "circles,towers,cups",
                                   .choices = "circles,towers,cups",
                                   .help = phrase("The pictures that the experiment compares.")};
inline constexpr std::array kDesignLabels{phrase("Within subjects"), phrase("Between subjects")};
inline constexpr Setting kDesign{.name = "design",
                                 .label = phrasec("of an experiment", "Design"),
                                 .type = SettingType::choice,
                                 .fallback = "within",
                                 .choices = "within,between",
                                 .choiceLabels = kDesignLabels,
                                 .help = phrase("Whether each participant meets all those pictures, or one.")};
inline constexpr Setting kPractice{.name = "practice",
                                   .label = phrase("Practice discs"),
                                   .type = SettingType::integer,
                                   .fallback = "0",
                                   .most = 8,
                                   .help = phrase("The discs of a practice task before the experiment; 0 is none.")};
inline constexpr std::array kParticipantLabels{phrase("Random id"), phrase("Ask for a number")};
inline constexpr Setting kParticipant{.name = "participant",
                                      .label = phrase("Participant"),
                                      .type = SettingType::choice,
                                      .fallback = "random",
                                      .choices = "random,ask",
                                      .choiceLabels = kParticipantLabels,
                                      .form = phrase("an id such as 12"),
                                      .help = phrase("Who does the experiment. Numbers take its orders in turn.")};
inline constexpr Setting kSheet{.name = "sheet",
                                .type = SettingType::choice,
                                .fallback = "tasks",
                                .choices = "tasks,setup,results",
                                .help = phrase("The experiment's page: the participant's, or one of the teacher's.")};

inline constexpr std::array kTaskSettings{&kStart, &kGoal, &kSeed, &kDifficulty, &kMethod, &kInferred, &kBase};
inline constexpr std::array kAssignmentSettings{&kTasks, &kLearner, &kCurrent, &kProgrammed, &kAnswers};
/// Steps, and what is known about them.
inline constexpr std::array kPlanSettings{&kPlan, &kBy, &kBest, &kOther, &kIllegal, &kWasted, &kAssisted};
inline constexpr std::array kSearchSettings{&kTime, &kWork, &kThreads};
/// They belong to the page, but are in a link only with that mode.
inline constexpr std::array kExperimentSettings{&kInstructions, &kPictures,    &kDesign,
                                                &kPractice,     &kParticipant, &kSheet};
inline constexpr std::array kZoomSettings{&kZoom, &kPanX, &kPanY};
inline constexpr std::array kPageSettings{
    &kStep,    &kView,        &kMode, &kSpeed,   &kAutoplay, &kTheme, &kLang,   &kCaption,  &kPanels, &kTab,
    &kPresent, &kProof,       &kLoop, &kProgram, &kEvent,    &kBits,  &kSearch, &kExpanded, &kScale,  &kRacer,
    &kRival,   &kInterpreter, &kCode, &kZoom,    &kPanX,     &kPanY,  &kPace,   &kCompare};

}  // namespace stackyard::setting
