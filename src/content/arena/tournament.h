// Every pair of entries plays twice, once from each end, and the gems of both matches are added up.
// The work is done in slices, so that a window stays smooth: to stop, just do no more of it.
// Nothing depends on the order in which the entries came.
#pragma once

#include "base/buffer.h"
#include "content/arena/entry.h"
#include "content/formats/library.h"
#include "content/language/words.h"

enum { MOST_ENTRIES = 64, POINTS_FOR_A_WIN = 3, POINTS_FOR_A_DRAW = 1 };

extern const char TOURNAMENT_IS_FULL[]; // the `cause` of a problem

typedef struct Tournament Tournament;

Tournament *tournament_new(const Library *library); // which must outlive it
void tournament_free(Tournament *tournament);       // takes NULL

// Copies what it needs of the file. After a problem it is as before; otherwise the entries have new
// numbers, and all results are gone.
bool tournament_enter(Tournament *tournament, const File *file, Problem *problem);
// The same for a rival, counted from 0 and named in that language. False if there is no room for
// it.
bool tournament_invite(Tournament *tournament, int rival, Words *words);
void tournament_withdraw(Tournament *tournament, int entry); // the results are gone too

// Entries are numbered in the order of their names.
int tournament_size(const Tournament *tournament);
const Entry *tournament_entry(const Tournament *tournament, int entry);
const char *tournament_name(const Tournament *tournament, int entry); // a second Pip is "Pip (2)"
const Kind *tournament_kind(const Tournament *tournament, int entry); // for its portrait

// Plays on for this many ticks, of which a match has 3600. Returns whether work is left.
bool tournament_work(Tournament *tournament, int ticks);
float tournament_progress(const Tournament *tournament); // 0 to 1

// Two entries' matches, as the first of them sees it.
typedef struct {
    bool is_played; // both matches are
    int gems, foe_gems;
} Meeting;

Meeting tournament_meeting(const Tournament *tournament, int entry, int foe);

static inline bool meeting_is_won(Meeting meeting) {
    return meeting.is_played && meeting.gems > meeting.foe_gems;
}

typedef struct {
    int entry;
    int place; // from 1; the same for those with equal points and equal `lead`
    int won, drawn, lost, points;
    int lead; // its gems less its foes'
} Standing;

// The table so far, best first. The final is between its first two.
void tournament_table(const Tournament *tournament, Standing table[MOST_ENTRIES]);
void tournament_csv(const Tournament *tournament, Buffer *csv); // the same in every language

// That very match as a scene, with `left` as its first team. Its `tree` can be saved.
const Scene *tournament_match(const Tournament *tournament, int left, int right, Arena *arena);
