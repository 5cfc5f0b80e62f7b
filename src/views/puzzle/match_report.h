// What the child's team did in a match, and what of that explains a loss.
#pragma once

#include "views/view.h"

// How long the team's members did something, added up, and when one first kept at it for a while.
typedef struct {
    int32_t ticks, run, noticed_at;
} Habit;

// All zero before the match.
typedef struct {
    Habit standing[MOST_STATES];  // still, in this state
    Habit hoarding[MOST_STATES];  // with a gem, in a state that does not bring it home
    int32_t robbed_at, bumped_at; // for the first time
    int32_t members, brought[MATCH_SIDES];
    bool has_carried, has_guarded;
    MatchState match; // as it stands
} MatchReport;

void report_follow(MatchReport *report, const World *world); // after each tick
// One true sentence about the chief cause, and a question that leads on.
const char *say_report(const View *view, const MatchReport *report);
int32_t report_moment(const MatchReport *report); // a tick at which that cause can be seen
