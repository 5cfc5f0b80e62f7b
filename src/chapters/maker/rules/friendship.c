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

TOY_STRUCT(Pet);
static const ToyValue VALUES[] = {
    TOY_WHOLE("snack_worth", snacks.worth, 0, 100),
    TOY_WHOLE("most_snacks", snacks.most, 0, 99),
    TOY_WHOLE("step_worth", steps.worth, 0, 100),
    TOY_WHOLE("most_steps", steps.most, 0, 99),
    TOY_WHOLE("good_skill", good_skill, 0, BEST_SKILL),
    TOY_WHOLE("skill_worth", skill_worth, 0, 100),
    TOY_WHOLE("friend_at", friend_at, 0, 999),
    TOY_WHOLE("dislikes", dislikes, 0, SNACK_COUNT),
    TOY_WHOLE("company", company, 0, MEADOW_LENGTH),
    TOY_KNOB("beat", beat, 0, 2, 0.1f),
    TOY_KNOB("leeway", leeway, 0, 1, 0.05f),
    TOY_WHOLE("must_drum", must_drum, 0, 1),
    TOY_RESULT("next_note_in", next_note_in),
    TOY_RESULT("next_drum", next_drum),
    TOY_COMMAND("give", pet_give, SNACK_COUNT),
    TOY_COMMAND("drum", pet_drum, DRUM_COUNT),
    TOY_KNOB("walk_to", walk_to, 0, MEADOW_LENGTH, 0.1f),
    TOY_WHOLE("skill", skill, 1, BEST_SKILL),
    TOY_WHOLE("walker_x", hero_x, 0, MEADOW_LENGTH),
    TOY_WHOLE("pet_x", x, 0, MEADOW_LENGTH),
    TOY_RESULT("pet_pace", pace),
    TOY_RESULT("pet_walked", walked),
    TOY_RESULT("offered", offered),
    TOY_RESULT("offered_at", offered_at),
    TOY_RESULT("is_snack_flying", is_snack_flying),
    TOY_RESULT("is_song_on", is_song_on),
    TOY_RESULT("song_at", song_at),
    TOY_RESULT("notes_hit", notes_hit),
    TOY_RESULT("score", score),
    TOY_RESULT("strike", strike),
    TOY_RESULT("struck_drum", struck_drum),
    TOY_RESULT("struck_at", struck_at),
    TOY_RESULT("songs", songs),
    TOY_RESULT("snacks", snacks.count),
    TOY_RESULT("steps_together", steps.count),
    TOY_RESULT("from_snacks", points[FROM_SNACKS]),
    TOY_RESULT("from_steps", points[FROM_STEPS]),
    TOY_RESULT("from_skill", points[FROM_SKILL]),
    TOY_RESULT("friendship", friendship),
};

bool pet_likes(const Pet *toy, int snack) {
    return snack + 1 != toy->dislikes;
}

bool pet_has_company(const Pet *toy) {
    return fabsf(toy->hero_x - toy->x) <= toy->company;
}

int song_drum(int note) {
    static const int SONG[SONG_NOTES] = {0, 0, 1, 1, 0, 1, 0, 1, 1, 0};
    return SONG[note];
}

float song_seconds_to(const World *world, int note) {
    const Pet *toy = toy_of(world);
    return (float)(BEATS_BEFORE_SONG + note) * toy->beat - seconds_of(world->tick - toy->song_at);
}

bool song_was_hit(const Pet *toy, int note) {
    return (toy->notes_hit >> note & 1U) != 0;
}

// Uses up the note that it hits.
static Strike hit_note(World *world, int drum) {
    Pet *toy = toy_state(world);
    for (int note = 0; note < SONG_NOTES; note++) {
        const float off = fabsf(song_seconds_to(world, note));
        if (off <= CLOSE_WITHIN + toy->leeway && song_drum(note) == drum &&
            !song_was_hit(toy, note)) {
            toy->notes_hit |= 1U << note;
            return off <= PERFECT_WITHIN + toy->leeway / 2 ? STRIKE_PERFECT : STRIKE_CLOSE;
        }
    }
    return STRIKE_STRAY;
}

void pet_drum(World *world, int drum) {
    // A stray strike costs, or banging away would hit every note.
    static const float SHARES[] = {
        [STRIKE_STRAY] = -0.5f, [STRIKE_CLOSE] = 0.7f, [STRIKE_PERFECT] = 1};
    Pet *toy = toy_state(world);
    Strike strike = STRIKE_NONE;
    if (toy->is_song_on) {
        strike = hit_note(world, drum);
    } else {
        toy->is_song_on = true;
        toy->notes_hit = 0;
        toy->score = 0;
        toy->song_at = world->tick;
    }
    toy->score = max_float(0, toy->score + roundf(SHARES[strike] * BEST_SKILL / SONG_NOTES));
    toy->strike = strike;
    toy->struck_drum = drum + 1;
    toy->struck_at = world->tick;
}

static void land_snack(Pet *toy) {
    if (toy->is_snack_flying && pet_likes(toy, toy->offered - 1)) {
        toy->snacks.count = min_float(toy->snacks.count + 1, toy->snacks.most);
    }
    toy->is_snack_flying = false;
}

void pet_give(World *world, int snack) {
    Pet *toy = toy_state(world);
    land_snack(toy);
    toy->offered = snack + 1;
    toy->is_snack_flying = true;
    toy->offered_at = world->tick;
}

static void find_next_note(const World *world, Pet *toy) {
    toy->next_drum = 0;
    toy->next_note_in = 0;
    for (int note = SONG_NOTES - 1; toy->is_song_on && note >= 0; note--) {
        if (!song_was_hit(toy, note) && song_seconds_to(world, note) > 0) {
            toy->next_drum = song_drum(note) + 1;
            toy->next_note_in = song_seconds_to(world, note);
        }
    }
}

static void update(World *world) {
    Pet *toy = toy_state(world);
    find_next_note(world, toy);
    toy->steps.count = min_float(floorf(toy->walked / STEP_LENGTH), toy->steps.most);
    toy->points[FROM_SNACKS] = toy->snacks.count * toy->snacks.worth;
    toy->points[FROM_STEPS] = toy->steps.count * toy->steps.worth;
    toy->points[FROM_SKILL] = toy->skill > toy->good_skill ? toy->skill_worth : 0;
    toy->friendship = toy->points[FROM_SNACKS] + toy->points[FROM_STEPS] + toy->points[FROM_SKILL];
}

static void walk(Pet *toy) {
    const float stride = HERO_SPEED * TICK_SECONDS;
    toy->hero_x += clamp_float(toy->walk_to - toy->hero_x, -stride, stride);
    const float ahead = toy->hero_x - toy->x;
    const bool follows = pet_has_company(toy) && fabsf(ahead) > ELBOW_ROOM;
    toy->pace = follows ? copysignf(1, ahead) : 0;
    toy->x += toy->pace * PET_SPEED * TICK_SECONDS;
    toy->walked += fabsf(toy->pace) * PET_SPEED * TICK_SECONDS;
}

static void tick(World *world) {
    Pet *toy = toy_state(world);
    walk(toy);
    if (seconds_of(world->tick - toy->offered_at) >= SNACK_FLIGHT_SECONDS) {
        land_snack(toy);
    }
    // The song lasts a beat longer than its notes, so that a late strike does not start another.
    if (toy->is_song_on && song_seconds_to(world, SONG_NOTES) < 0) {
        toy->is_song_on = false;
        // A song that was begun by a slip of the hand, and never played, costs no friendship.
        if (toy->notes_hit != 0) {
            toy->skill = max_float(toy->must_drum ? toy->skill : 1, toy->score);
            toy->songs++;
        }
    }
}

const ToyKind FRIENDSHIP_TOY = {"friendship", VALUES, COUNT_OF(VALUES), .update = update,
                                .tick = tick};
