#include "chapters/maker/rules/friendship.h"

enum { BEATS_BEFORE_SONG = 2 };

const float SNACK_FLIGHT_SECONDS = 0.4f;

// The hero is quicker, so keeping company means waiting for the pet.
static const float HERO_SPEED = 2.6f;
static const float PET_SPEED = 1.8f;
static const float ELBOW_ROOM = 1.4f;
static const float STEP_LENGTH = 0.6f;

// How far from its beat a strike may be, in seconds.
static const float PERFECT_WITHIN = 0.12f;
static const float CLOSE_WITHIN = 0.28f;

static const Field VALUES[PET_VALUE_COUNT] = {
    TOY_WHOLE("snack_worth", 0, 100),
    TOY_WHOLE("most_snacks", 0, 99),
    TOY_WHOLE("step_worth", 0, 100),
    TOY_WHOLE("most_steps", 0, 99),
    TOY_WHOLE("good_skill", 0, BEST_SKILL),
    TOY_WHOLE("skill_worth", 0, 100),
    TOY_WHOLE("friend_at", 0, 999),
    TOY_WHOLE("dislikes", 0, SNACK_COUNT),
    TOY_WHOLE("company", 0, MEADOW_LENGTH),
    TOY_KNOB("beat", 0, 2, 0.1f),
    TOY_BUTTONS("give", SNACK_COUNT),
    TOY_BUTTONS("drum", DRUM_COUNT),
    TOY_KNOB("walk_to", 0, MEADOW_LENGTH, 0.1f),
    TOY_WHOLE("skill", 1, BEST_SKILL),
    TOY_WHOLE("walker_x", 0, MEADOW_LENGTH),
    TOY_WHOLE("pet_x", 0, MEADOW_LENGTH),
    TOY_RESULT("pet_pace"),
    TOY_RESULT("pet_walked"),
    TOY_RESULT("offered"),
    TOY_RESULT("offered_at"),
    TOY_RESULT("is_snack_flying"),
    TOY_RESULT("is_song_on"),
    TOY_RESULT("song_at"),
    TOY_RESULT("notes_hit"),
    TOY_RESULT("score"),
    TOY_RESULT("strike"),
    TOY_RESULT("struck_drum"),
    TOY_RESULT("struck_at"),
    TOY_RESULT("songs"),
    TOY_RESULT("snacks"),
    TOY_RESULT("steps_together"),
    TOY_RESULT("from_snacks"),
    TOY_RESULT("from_steps"),
    TOY_RESULT("from_skill"),
    TOY_RESULT("friendship"),
};

bool pet_likes(const Toy *toy, int snack) {
    return snack + 1 != (int)toy->values[PET_DISLIKES];
}

bool pet_has_company(const Toy *toy) {
    return fabsf(toy->values[PET_HERO_X] - toy->values[PET_X]) <= toy->values[PET_COMPANY];
}

int song_drum(int note) {
    static const int SONG[SONG_NOTES] = {0, 0, 1, 1, 0, 1, 0, 1, 1, 0};
    return SONG[note];
}

float song_seconds_to(const World *world, int note) {
    return (float)(BEATS_BEFORE_SONG + note) * world->toy.values[PET_BEAT] -
           toy_since(world, PET_SONG_AT);
}

bool song_was_hit(const Toy *toy, int note) {
    return ((unsigned)toy->values[PET_NOTES_HIT] >> note & 1U) != 0;
}

// Uses up the note that it hits.
static Strike hit_note(World *world, int drum) {
    for (int note = 0; note < SONG_NOTES; note++) {
        const float off = fabsf(song_seconds_to(world, note));
        if (off <= CLOSE_WITHIN && song_drum(note) == drum && !song_was_hit(&world->toy, note)) {
            world->toy.values[PET_NOTES_HIT] += (float)(1U << note);
            return off <= PERFECT_WITHIN ? STRIKE_PERFECT : STRIKE_CLOSE;
        }
    }
    return STRIKE_STRAY;
}

static void strike_drum(World *world, int drum) {
    // A stray strike costs, or banging away would hit every note.
    static const float SHARES[] = {
        [STRIKE_STRAY] = -0.5f, [STRIKE_CLOSE] = 0.7f, [STRIKE_PERFECT] = 1};
    float *values = world->toy.values;
    Strike strike = STRIKE_NONE;
    if (values[PET_IS_SONG_ON] != 0) {
        strike = hit_note(world, drum);
    } else {
        values[PET_IS_SONG_ON] = 1;
        values[PET_NOTES_HIT] = values[PET_SCORE] = 0;
        toy_stamp(world, PET_SONG_AT);
    }
    values[PET_SCORE] =
        max_float(0, values[PET_SCORE] + roundf(SHARES[strike] * BEST_SKILL / SONG_NOTES));
    values[PET_STRIKE] = (float)strike;
    values[PET_STRUCK_DRUM] = (float)(drum + 1);
    toy_stamp(world, PET_STRUCK_AT);
}

static void land_snack(Toy *toy) {
    float *values = toy->values;
    if (values[PET_IS_SNACK_FLYING] != 0 && pet_likes(toy, (int)values[PET_OFFERED] - 1)) {
        values[PET_SNACKS] = min_float(values[PET_SNACKS] + 1, values[PET_MOST_SNACKS]);
    }
    values[PET_IS_SNACK_FLYING] = 0;
}

static void throw_snack(World *world, int snack) {
    land_snack(&world->toy);
    world->toy.values[PET_OFFERED] = (float)(snack + 1);
    world->toy.values[PET_IS_SNACK_FLYING] = 1;
    toy_stamp(world, PET_OFFERED_AT);
}

static void add_up(float *values) {
    values[PET_STEPS] = min_float(floorf(values[PET_WALKED] / STEP_LENGTH), values[PET_MOST_STEPS]);
    values[PET_FROM_SNACKS] = values[PET_SNACKS] * values[PET_SNACK_WORTH];
    values[PET_FROM_STEPS] = values[PET_STEPS] * values[PET_STEP_WORTH];
    values[PET_FROM_SKILL] =
        values[PET_SKILL] > values[PET_GOOD_SKILL] ? values[PET_SKILL_WORTH] : 0;
    values[PET_FRIENDSHIP] =
        values[PET_FROM_SNACKS] + values[PET_FROM_STEPS] + values[PET_FROM_SKILL];
}

static void update(World *world, PathFinder *finder) {
    (void)finder;
    const int snack = toy_take_press(&world->toy, PET_GIVE);
    const int drum = toy_take_press(&world->toy, PET_DRUM);
    if (snack != NOT_PRESSED) {
        throw_snack(world, snack);
    }
    if (drum != NOT_PRESSED) {
        strike_drum(world, drum);
    }
    add_up(world->toy.values);
}

static void walk(Toy *toy) {
    float *values = toy->values;
    const float stride = HERO_SPEED * TICK_SECONDS;
    values[PET_HERO_X] += clamp_float(values[PET_WALK_TO] - values[PET_HERO_X], -stride, stride);
    const float ahead = values[PET_HERO_X] - values[PET_X];
    const bool follows = pet_has_company(toy) && fabsf(ahead) > ELBOW_ROOM;
    values[PET_PACE] = follows ? copysignf(1, ahead) : 0;
    values[PET_X] += values[PET_PACE] * PET_SPEED * TICK_SECONDS;
    values[PET_WALKED] += fabsf(values[PET_PACE]) * PET_SPEED * TICK_SECONDS;
}

static void tick(World *world) {
    float *values = world->toy.values;
    walk(&world->toy);
    if (toy_since(world, PET_OFFERED_AT) >= SNACK_FLIGHT_SECONDS) {
        land_snack(&world->toy);
    }
    // The song lasts a beat longer than its notes, so that a late strike does not start another.
    if (values[PET_IS_SONG_ON] != 0 && song_seconds_to(world, SONG_NOTES) < 0) {
        values[PET_IS_SONG_ON] = 0;
        // A song that was begun by a slip of the hand, and never played, costs no friendship.
        if (values[PET_NOTES_HIT] != 0) {
            values[PET_SKILL] = max_float(1, values[PET_SCORE]);
            values[PET_SONGS]++;
        }
    }
}

const ToyKind FRIENDSHIP_TOY = {"friendship", VALUES, PET_VALUE_COUNT, .update = update,
                                .tick = tick};
