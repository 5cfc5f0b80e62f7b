// A pet whose friendship is the sum of snacks, steps walked together and a drumming skill.
#pragma once

#include "chapters/maker/rules/inputs.h"

enum { MEADOW_LENGTH = 10, SNACK_COUNT = 3, DRUM_COUNT = 2, SONG_NOTES = 10, BEST_SKILL = 100 };

typedef enum { STRIKE_NONE, STRIKE_STRAY, STRIKE_CLOSE, STRIKE_PERFECT } Strike;

typedef enum {
    // The page's numbers.
    PET_SNACK_WORTH,
    PET_MOST_SNACKS,
    PET_STEP_WORTH,
    PET_MOST_STEPS,
    PET_GOOD_SKILL, // above this, drumming is good
    PET_SKILL_WORTH,
    PET_FRIEND_AT,
    PET_DISLIKES, // a snack, counted from 1
    PET_COMPANY,  // it follows a hero who is no further away than this
    PET_BEAT,     // seconds from note to note
    // What the child does.
    PET_GIVE,
    PET_DRUM,
    PET_WALK_TO,
    PET_SKILL, // a slider sets it, and so does each song that was played
    // The meadow.
    PET_HERO_X,
    PET_X,
    PET_PACE, // -1, 0 or 1
    PET_WALKED,
    PET_OFFERED, // the last snack, counted from 1
    PET_OFFERED_AT,
    PET_IS_SNACK_FLYING,
    // The song.
    PET_IS_SONG_ON,
    PET_SONG_AT,
    PET_NOTES_HIT, // one bit for each
    PET_SCORE,
    PET_STRIKE,
    PET_STRUCK_DRUM,
    PET_STRUCK_AT,
    PET_SONGS, // those in which a note was hit
    // The sum.
    PET_SNACKS,
    PET_STEPS,
    PET_FROM_SNACKS,
    PET_FROM_STEPS,
    PET_FROM_SKILL,
    PET_FRIENDSHIP,
    PET_VALUE_COUNT
} PetValue;

extern const float SNACK_FLIGHT_SECONDS;

bool pet_likes(const Toy *toy, int snack);
bool pet_has_company(const Toy *toy);

int song_drum(int note);
float song_seconds_to(const World *world, int note); // negative once the note is past
bool song_was_hit(const Toy *toy, int note);
