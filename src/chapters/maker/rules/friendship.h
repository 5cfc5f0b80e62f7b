// A pet whose friendship is the sum of snacks, steps walked together and a drumming skill.
#pragma once

#include "sim/world.h"

enum { MEADOW_LENGTH = 10, SNACK_COUNT = 3, DRUM_COUNT = 2, SONG_NOTES = 10, BEST_SKILL = 100 };

typedef enum { STRIKE_NONE, STRIKE_STRAY, STRIKE_CLOSE, STRIKE_PERFECT } Strike;

typedef enum { FROM_SNACKS, FROM_STEPS, FROM_SKILL, FRIENDSHIP_PARTS } FriendshipPart;

// Things that each add to the friendship, up to a limit.
typedef struct {
    float worth, most, count;
} Treats;

typedef struct {
    Treats snacks, steps;
    float skill;                   // a slider sets it, and so does each song that was played
    float good_skill, skill_worth; // above the first, drumming is worth the second
    float points[FRIENDSHIP_PARTS], friendship, friend_at;

    float x, hero_x, walk_to, walked;
    float pace;            // -1, 0 or 1
    float company;         // it follows a hero who is no further away than this
    int dislikes, offered; // snacks, counted from 1
    int32_t offered_at;

    float beat;         // seconds from note to note
    float leeway;       // seconds by which a strike may be further off than usual
    float next_note_in; // seconds
    int next_drum;      // counted from 1; 0 if no note is to come
    float score;
    unsigned notes_hit; // one bit for each
    Strike strike;
    int struck_drum; // counted from 1
    int32_t song_at, struck_at;
    int songs;      // those in which a note was hit
    bool must_drum; // there is no slider, and the best song counts
    bool is_song_on, is_snack_flying;
} Pet;

extern const float SNACK_FLIGHT_SECONDS;

void pet_give(World *world, int snack);
void pet_drum(World *world, int drum);

bool pet_likes(const Pet *toy, int snack);
bool pet_has_company(const Pet *toy);

int song_drum(int note);
float song_seconds_to(const World *world, int note); // negative once the note is past
bool song_was_hit(const Pet *toy, int note);
