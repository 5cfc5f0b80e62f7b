// What a monster knows: its eyes and ears, and then every sense that a rule can ask about.
// Shown: as the reason for a switch, and as a rule's condition. "It" is the monster, "you" the
// hero. An {amount} is like "3 cells" or "less than 2 s".
#include "sim/senses.h"

#include "sim/actions.h"
#include "sim/attack.h"
#include "sim/combat.h"
#include "sim/gates.h"
#include "sim/hero.h"
#include "sim/vocabulary.h"
#include "sim/wild/needs.h"
#include "sim/wild/sky.h"

// A wall box cannot always get to the very spot: the hero may have stood in a corner.
static const float AT_THE_SPOT = 0.45f;

Eyes senses_eyes(const World *world, const Actor *me) {
    Eyes eyes = {.at = me->at, .facing = me->facing};
    if (is_blind(world, me)) {
        return eyes;
    }
    if (is_hunting(world, me)) {
        // A hunter watches all round, and much farther.
        eyes.view_angle = 360;
        eyes.range_ahead = stat(world, me, FIELD_GIVE_UP);
        eyes.range_around = eyes.range_ahead;
    } else {
        // A calm monster sees far only inside its cone.
        eyes.view_angle = stat(world, me, FIELD_VIEW_ANGLE);
        eyes.range_ahead = stat(world, me, FIELD_AGGRO);
        eyes.range_around = eyes.range_ahead * setting(world, SETTING_SIDE_SIGHT);
    }
    return eyes;
}

static bool has_left(const World *world, const Actor *actor) {
    return world->progress.outcome == OUTCOME_WON && is_played(world, actor) &&
           hero_is_at(world, THING_DOOR);
}

static Perception perceive(const World *world, const Actor *me, const Actor *other) {
    const Eyes eyes = senses_eyes(world, me);
    const bool is_there = is_foe(me, other) && !has_left(world, other);
    return (Perception){
        .sight = is_there ? sight_test(&world->map, &eyes, other->at) : SIGHT_TOO_FAR,
        .distance = vec_distance(me->at, other->at),
        .sight_range = eyes.range_ahead,
        .hearing = stat(world, me, FIELD_HEARING), // walls do not matter to ears
        .is_hero_up = is_there,
        .is_present = other->is_present,
        .is_dizzy = other->health == 0,
        .is_blind = is_blind(world, me),
    };
}

Perception senses_perceive(const World *world, const Actor *me) {
    return perceive(world, me, foe_of(world, me));
}

void senses_remember(const World *world, Actor *me, const Actor *foe, Vec2 at) {
    me->target = (int32_t)(foe - world->actors);
    me->last_seen = at;
    me->seen_step = vec(0, 0);
    me->seen_at = world->tick;
    me->has_seen = true;
}

// The nearest foe that it notices. With none, it keeps the one that it had.
static void choose_target(const World *world, Actor *me) {
    float nearest = INFINITY;
    for (int i = 0; i <= world->monster_count; i++) {
        const Actor *other = &world->actors[i];
        if (is_foe(me, other) && vec_distance(me->at, other->at) < nearest &&
            perception_notices(perceive(world, me, other))) {
            nearest = vec_distance(me->at, other->at);
            me->target = i;
        }
    }
}

void senses_tick(const World *world, Actor *me, bool is_deciding) {
    if (is_deciding && world->companion_count > 0 && !attack_is_coming(world, me)) {
        choose_target(world, me);
    }
    const Actor *foe = foe_of(world, me);
    const Perception perception = perceive(world, me, foe);

    // A calm monster looks up only when it decides. A hunter never looks away.
    const bool is_attentive = is_deciding || is_hunting(world, me);
    const bool feels = me->guardian != GUARDIAN_NONE && guardian_feels_hero(world, me);
    if (feels || (is_attentive && perception_notices(perception))) {
        senses_remember(world, me, foe, foe->at);
        me->seen_step = vec_sub(foe->at, foe->was_at);
    }

    // Half seeing: near enough, and no wall between, yet not noticed.
    const bool is_in_line = perception.sight == SIGHT_BEHIND || perception_sees(perception);
    me->glimpse_ticks = is_in_line ? me->glimpse_ticks + 1 : 0;
}

// The senses. A yes is 1 and a no is 0.
SENSE(sees, perception_sees(senses_perceive(world, me)));
SENSE(health_percent, 100 * (float)me->health / stat(world, me, FIELD_HEALTH));
SENSE(notices, perception_notices(senses_perceive(world, me)));
// Each action has words of its own for this.
SENSE(is_done, me->is_done);
SENSE(state_time, seconds_of(world->tick - me->last_switch.tick));
SENSE(distance, vec_distance(me->at, foe_of(world, me)->at));
SENSE(was_hit, me->was_hit);
SENSE(hears, perception_hears(senses_perceive(world, me)));
SENSE(in_reach, attack_reaches(world, me, foe_of(world, me)->at) && notices(world, me) != 0);
SENSE(is_ready, world->tick >= me->ready_at);
SENSE(unseen_time, seconds_of(world->tick - me->seen_at));
SENSE(at_last_seen, vec_distance(me->at, me->last_seen) <= AT_THE_SPOT);
SENSE(time_there, me->is_done ? seconds_of(world->tick - me->done_at) : -1);
SENSE(was_called, me->was_called);
SENSE(is_provoked, me->is_provoked);
SENSE(health_left, me->health);
SENSE(is_peaceful, combat_is_peace(world));
SENSE(at_gate, guardian_feels_hero(world, me));
SENSE(is_night, sky_is_night(world));
SENSE(bad_weather, world->wild.weather != WEATHER_CLEAR);
SENSE(in_hiding, is_hidden(world, me));
// Unlike a hit, this is still news at its next decision.
SENSE(was_hurt, me->hurt_at >= me->decided_at);
// For the last rule of all, which only gets its turn if no other is true.
SENSE(at_leisure, true);
SENSE(hunger, wildling_of(world, me)->needs[NEED_HUNGER]);
SENSE(thirst, wildling_of(world, me)->needs[NEED_THIRST]);
SENSE(tiredness, wildling_of(world, me)->needs[NEED_SLEEP]);
SENSE(suspicion, wildling_of(world, me)->suspicion);
SENSE(is_hungry, wildling_of(world, me)->wants[NEED_HUNGER]);
SENSE(is_thirsty, wildling_of(world, me)->wants[NEED_THIRST]);
SENSE(is_sleepy, wildling_of(world, me)->wants[NEED_SLEEP]);
SENSE(is_starving, wildling_of(world, me)->is_starving);
SENSE(is_trapped, wildling_of(world, me)->hold != HOLD_NONE);
SENSE(is_cornered, wildling_of(world, me)->is_cornered);
SENSE(followed_time, seconds_of(wildling_of(world, me)->followed_ticks));
SENSE(feels_watched, is_wary(world, me));
SENSE(is_found_out, wildling_of(world, me)->found_at > me->decided_at);
SENSE(wants_up, wildling_of(world, me)->wants_up);
SENSE(has_food, wildling_of(world, me)->carried != FOOD_NONE);
SENSE(swims, body_of(world, me) == BODY_SWIMMER);
SENSE(knows_cover, is_somewhere(wildling_of(world, me)->places[PLACE_COVER]));
SENSE(knows_bed, is_somewhere(wildling_of(world, me)->places[PLACE_BED]));
SENSE(knows_shelter, is_somewhere(wildling_of(world, me)->places[PLACE_SHELTER]));
SENSE(knows_water, is_somewhere(wildling_of(world, me)->places[PLACE_WATER]));
SENSE(knows_food, is_somewhere(wildling_of(world, me)->places[PLACE_FOOD]));
SENSE(knows_bait, is_somewhere(wildling_of(world, me)->places[PLACE_BAIT]));
SENSE(left_something, is_somewhere(wildling_of(world, me)->left));
SENSE(escape_time, seconds_of(world->tick - wildling_of(world, me)->escaped_at));

// Plainer words than a row's own, where there are some: a child wants to know what stood in the
// way.
// clang-format off
static const Tenses ABSENT = {TRANSLATABLE("You are not here."), TRANSLATABLE("You were not there.")};
static const Tenses DIZZY = {TRANSLATABLE("You are dizzy, so it leaves you alone."), TRANSLATABLE("You were dizzy, so it left you alone.")};
static const Tenses SAFE = {TRANSLATABLE("You are safe at the door."), TRANSLATABLE("You were safe at the door.")};
static const Tenses BLIND = {TRANSLATABLE("It cannot see asleep or under the ground."), TRANSLATABLE("It could not see asleep or under the ground.")};
static const Tenses TOO_FAR_TO_SEE = {TRANSLATABLE("You are {distance} away. It sees only {sight}."), TRANSLATABLE("You were {distance} away. It saw only {sight}.")};
static const Tenses TOO_FAR_TO_HEAR = {TRANSLATABLE("You are {distance} away. It hears only {hearing}."), TRANSLATABLE("You were {distance} away. It heard only {hearing}.")};
static const Tenses TOO_FAR_TO_HIT = {TRANSLATABLE("You are {distance} away. It reaches only {reach}."), TRANSLATABLE("You were {distance} away. It reached only {reach}.")};
static const Tenses WALL = {TRANSLATABLE("A wall is in the way."), TRANSLATABLE("A wall was in the way.")};
static const Tenses BEHIND = {TRANSLATABLE("You are behind it or beside it."), TRANSLATABLE("You were behind it or beside it.")};
static const Tenses BARRED = {TRANSLATABLE("A wall or water is in the way."), TRANSLATABLE("A wall or water was in the way.")};
static const Tenses IN_TOUCH = {TRANSLATABLE("It knows just where you are."), TRANSLATABLE("It knew just where you were.")};
static const Tenses NEVER_SCARED = {TRANSLATABLE("Nothing has scared it yet."), TRANSLATABLE("Nothing had scared it yet.")};
// clang-format on

// Not each of these needs both of its arguments.
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)
static const char *const *why_unnoticed(Perception seen) {
    return !seen.is_present ? ABSENT : seen.is_dizzy ? DIZZY : SAFE;
}

static const char *const *why_unseen(const Evidence *evidence, float value) {
    static const char *const *const REASONS[] = {
        [SIGHT_TOO_FAR] = TOO_FAR_TO_SEE, [SIGHT_WALL] = WALL, [SIGHT_BEHIND] = BEHIND};
    const Perception seen = evidence->perception;
    if (!seen.is_hero_up) {
        return why_unnoticed(seen);
    }
    return value == 0 && seen.is_blind ? BLIND : REASONS[seen.sight];
}

static const char *const *why_unheard(const Evidence *evidence, float value) {
    if (!evidence->perception.is_hero_up) {
        return why_unnoticed(evidence->perception);
    }
    return value == 0 ? TOO_FAR_TO_HEAR : NULL;
}

static const char *const *why_out_of_reach(const Evidence *evidence, float value) {
    const Perception seen = evidence->perception;
    if (value != 0) {
        return NULL;
    }
    if (seen.is_hero_up && seen.distance > evidence->reach) {
        return TOO_FAR_TO_HIT;
    }
    return perception_notices(seen) ? BARRED : why_unseen(evidence, 0);
}

static const char *const *unless_absent(const Evidence *evidence, float cells) {
    return evidence->perception.is_present ? NULL : ABSENT;
}

static const char *const *unless_in_touch(const Evidence *evidence, float seconds) {
    return seconds == 0 && perception_notices(evidence->perception) ? IN_TOUCH : NULL;
}

static const char *const *unless_busy(const Evidence *evidence, float seconds) {
    return seconds < 0 ? ACTIONS[evidence->action].done.no : NULL;
}

static const char *const *unless_never_scared(const Evidence *evidence, float seconds) {
    return seconds >= seconds_of(-TICK_LONG_AGO) ? NEVER_SCARED : NULL;
}

// NOLINTEND(misc-unused-parameters)
// clang-format off
const SenseRow SENSES[SENSE_COUNT] = {
    [SENSE_SEES_HERO] = {"sees_hero", sees, .detail = why_unseen,
        .words = {TRANSLATABLE("Does it see you?"),
            {TRANSLATABLE("It sees you."), TRANSLATABLE("It saw you.")},
            {TRANSLATABLE("It does not see you."), TRANSLATABLE("It did not see you.")}}},
    [SENSE_HEALTH_PERCENT] = {"health_percent", health_percent,
        .words = {TRANSLATABLE("Has it {amount} % of its health?"),
            .yes = {TRANSLATABLE("It has {amount} % of its health."), TRANSLATABLE("It had {amount} % of its health.")}},
        .scale = {UNIT_NONE, {0, 100, 5}, TEST_AT_MOST, 75}},
    [SENSE_NOTICES_HERO] = {"notices_hero", notices,
        .words = {TRANSLATABLE("Does it see or hear you?"),
            {TRANSLATABLE("It sees or hears you."), TRANSLATABLE("It saw or heard you.")},
            {TRANSLATABLE("It cannot see or hear you."), TRANSLATABLE("It could not see or hear you.")}}},
    [SENSE_DONE] = {"done", is_done,
        .words = {TRANSLATABLE("Has it finished its job?"),
            {TRANSLATABLE("It has finished its job."), TRANSLATABLE("It had finished its job.")},
            {TRANSLATABLE("It is still busy with its job."), TRANSLATABLE("It was still busy with its job.")}}},
    [SENSE_STATE_TIME] = {"state_time", state_time, .interest = INTEREST_TIMER,
        .words = {TRANSLATABLE("Has it been in this state for {amount}?"),
            .yes = {TRANSLATABLE("It has been in this state for {amount}."), TRANSLATABLE("It had been in **{state}** for {amount}.")}},
        .scale = {UNIT_SECONDS, {0, 20, 0.5f}, TEST_AT_LEAST, 2}},
    [SENSE_DISTANCE] = {"distance", distance, .detail = unless_absent,
        .words = {TRANSLATABLE("Are you {amount} away?"),
            .yes = {TRANSLATABLE("You are {amount} away."), TRANSLATABLE("You were {amount} away.")}},
        .scale = {UNIT_CELLS, {0, 12, 0.5f}, TEST_AT_MOST, 3}},
    [SENSE_WAS_HIT] = {"was_hit", was_hit, .interest = INTEREST_RARE,
        .words = {TRANSLATABLE("Did you just hit it?"),
            {TRANSLATABLE("You have just hit it."), TRANSLATABLE("You hit it.")},
            {TRANSLATABLE("Nothing has just hit it."), TRANSLATABLE("Nothing had just hit it.")}}},
    [SENSE_HEARS_HERO] = {"hears_hero", hears, .detail = why_unheard,
        .words = {TRANSLATABLE("Does it hear you?"),
            {TRANSLATABLE("It hears you."), TRANSLATABLE("It heard you.")},
            {TRANSLATABLE("It does not hear you."), TRANSLATABLE("It did not hear you.")}}},
    [SENSE_IN_REACH] = {"in_reach", in_reach, .detail = why_out_of_reach,
        .words = {TRANSLATABLE("Are you in reach?"),
            {TRANSLATABLE("You are in reach."), TRANSLATABLE("You were in reach.")},
            {TRANSLATABLE("You are out of reach."), TRANSLATABLE("You were out of reach.")}}},
    [SENSE_READY] = {"ready", is_ready,
        .words = {TRANSLATABLE("Is it ready to attack?"),
            {TRANSLATABLE("It is ready to attack."), TRANSLATABLE("It was ready to attack.")},
            {TRANSLATABLE("It needs a break after its last attack."), TRANSLATABLE("It needed a break after its last attack.")}}},
    [SENSE_UNSEEN_TIME] = {"unseen_time", unseen_time, .detail = unless_in_touch, .interest = INTEREST_TIMER,
        .words = {TRANSLATABLE("Has it had no sign of you for {amount}?"),
            .yes = {TRANSLATABLE("It has had no sign of you for {amount}."), TRANSLATABLE("There had been no sign of you for {amount}.")}},
        .scale = {UNIT_SECONDS, {0, 20, 0.5f}, TEST_AT_LEAST, 3}},
    [SENSE_AT_LAST_SEEN] = {"at_last_seen", at_last_seen,
        .words = {TRANSLATABLE("Is it at the yellow square?"),
            {TRANSLATABLE("It is at the yellow square."), TRANSLATABLE("It was at the yellow square.")},
            {TRANSLATABLE("It is not at the yellow square."), TRANSLATABLE("It was not at the yellow square.")}}},
    [SENSE_TIME_THERE] = {"time_there", time_there, .detail = unless_busy,
        .words = {TRANSLATABLE("Did it finish its job {amount} ago?"),
            .yes = {TRANSLATABLE("It finished its job {amount} ago."), TRANSLATABLE("It had finished its job {amount} before.")}},
        .scale = {UNIT_SECONDS, {0, 20, 0.5f}, TEST_AT_LEAST, 2}},
    [SENSE_CALLED] = {"called", was_called, .interest = INTEREST_RARE,
        .words = {TRANSLATABLE("Did another one just call?"),
            {TRANSLATABLE("Another monster has just called it."), TRANSLATABLE("Another monster called it.")},
            {TRANSLATABLE("Nobody is calling it."), TRANSLATABLE("Nobody was calling it.")}}},
    [SENSE_PROVOKED] = {"provoked", is_provoked, .interest = INTEREST_RARE,
        .words = {TRANSLATABLE("Have you hit it in this hunt?"),
            {TRANSLATABLE("You have hit it in this hunt."), TRANSLATABLE("You had hit it in that hunt.")},
            {TRANSLATABLE("You have not hit it in this hunt."), TRANSLATABLE("You had not hit it in that hunt.")}}},
    [SENSE_HEALTH_LEFT] = {"health_left", health_left,
        .words = {TRANSLATABLE("Has it {amount} health left?"),
            .yes = {TRANSLATABLE("It has {amount} health left."), TRANSLATABLE("It had {amount} health left.")}},
        .scale = {UNIT_NONE, {0, 100, 1}, TEST_AT_MOST, 20}},
    [SENSE_PEACEFUL] = {"peaceful", is_peaceful, .interest = INTEREST_RARE,
        .words = {TRANSLATABLE("Have you only just come in?"),
            {TRANSLATABLE("You have only just come in."), TRANSLATABLE("You had only just come in.")},
            {TRANSLATABLE("The peace at the start is over."), TRANSLATABLE("The peace at the start was over.")}}},
    [SENSE_AT_GATE] = {"at_gate", at_gate, .interest = INTEREST_RARE,
        .words = {TRANSLATABLE("Does it feel you near its gate?"),
            {TRANSLATABLE("It feels you near its gate."), TRANSLATABLE("It felt you near its gate.")},
            {TRANSLATABLE("It does not feel you near a gate of its own."), TRANSLATABLE("It did not feel you near a gate of its own.")}}},
    [SENSE_NIGHT] = {"night", is_night, .requirements = REQUIRES_DAYS,
        .words = {TRANSLATABLE("Is it night?"),
            {TRANSLATABLE("It is night."), TRANSLATABLE("It was night.")},
            {TRANSLATABLE("It is day."), TRANSLATABLE("It was day.")}}},
    [SENSE_BAD_WEATHER] = {"bad_weather", bad_weather,
        .words = {TRANSLATABLE("Is the weather bad?"),
            {TRANSLATABLE("The weather is bad."), TRANSLATABLE("The weather was bad.")},
            {TRANSLATABLE("The weather is fine."), TRANSLATABLE("The weather was fine.")}}},
    [SENSE_IN_HIDING] = {"in_hiding", in_hiding,
        .words = {TRANSLATABLE("Is it hidden?"),
            {TRANSLATABLE("It is hidden."), TRANSLATABLE("It was hidden.")},
            {TRANSLATABLE("It is in the open."), TRANSLATABLE("It was in the open.")}}},
    [SENSE_WAS_HURT] = {"was_hurt", was_hurt, .interest = INTEREST_RARE,
        .words = {TRANSLATABLE("Did you just hurt it?"),
            {TRANSLATABLE("You have just hurt it."), TRANSLATABLE("You hurt it.")},
            {TRANSLATABLE("Nobody has just hurt it."), TRANSLATABLE("Nobody had just hurt it.")}}},
    [SENSE_AT_LEISURE] = {"at_leisure", at_leisure,
        .words = {TRANSLATABLE("Is there nothing else to do?"),
            {TRANSLATABLE("There is nothing else to do."), TRANSLATABLE("There was nothing else to do.")},
            {TRANSLATABLE("It is busy."), TRANSLATABLE("It was busy.")}}},
    [SENSE_HUNGER] = {"hunger", hunger, .requirements = REQUIRES_NEEDS,
        .words = {TRANSLATABLE("Is its hunger {amount}?"),
            .yes = {TRANSLATABLE("Its hunger is {amount}."), TRANSLATABLE("Its hunger was {amount}.")}},
        .scale = {UNIT_NONE, {0, 100, 5}, TEST_AT_LEAST, 50}},
    [SENSE_THIRST] = {"thirst", thirst, .requirements = REQUIRES_NEEDS, .interest = INTEREST_RARE,
        .words = {TRANSLATABLE("Is its thirst {amount}?"),
            .yes = {TRANSLATABLE("Its thirst is {amount}."), TRANSLATABLE("Its thirst was {amount}.")}},
        .scale = {UNIT_NONE, {0, 100, 5}, TEST_AT_LEAST, 50}},
    [SENSE_SLEEP] = {"sleep", tiredness, .requirements = REQUIRES_NEEDS, .interest = INTEREST_RARE,
        .words = {TRANSLATABLE("Is its tiredness {amount}?"),
            .yes = {TRANSLATABLE("Its tiredness is {amount}."), TRANSLATABLE("Its tiredness was {amount}.")}},
        .scale = {UNIT_NONE, {0, 100, 5}, TEST_AT_LEAST, 50}},
    [SENSE_SUSPICION] = {"suspicion", suspicion, .requirements = REQUIRES_NEEDS,
        .words = {TRANSLATABLE("Is its suspicion {amount}?"),
            .yes = {TRANSLATABLE("Its suspicion is {amount}."), TRANSLATABLE("Its suspicion was {amount}.")}},
        .scale = {UNIT_NONE, {0, 100, 5}, TEST_AT_LEAST, 50}},
    [SENSE_HUNGRY] = {"hungry", is_hungry, .requirements = REQUIRES_NEEDS,
        .words = {TRANSLATABLE("Is it hungry?"),
            {TRANSLATABLE("It is hungry."), TRANSLATABLE("It was hungry.")},
            {TRANSLATABLE("It is not hungry."), TRANSLATABLE("It was not hungry.")}}},
    [SENSE_THIRSTY] = {"thirsty", is_thirsty, .requirements = REQUIRES_NEEDS,
        .words = {TRANSLATABLE("Is it thirsty?"),
            {TRANSLATABLE("It is thirsty."), TRANSLATABLE("It was thirsty.")},
            {TRANSLATABLE("It is not thirsty."), TRANSLATABLE("It was not thirsty.")}}},
    [SENSE_SLEEPY] = {"sleepy", is_sleepy, .requirements = REQUIRES_NEEDS,
        .words = {TRANSLATABLE("Is it tired?"),
            {TRANSLATABLE("It is tired."), TRANSLATABLE("It was tired.")},
            {TRANSLATABLE("It is not tired."), TRANSLATABLE("It was not tired.")}}},
    [SENSE_STARVING] = {"starving", is_starving, .requirements = REQUIRES_NEEDS, .interest = INTEREST_RARE,
        .words = {TRANSLATABLE("Is it starving?"),
            {TRANSLATABLE("It is too hungry to be shy."), TRANSLATABLE("It was too hungry to be shy.")},
            {TRANSLATABLE("It is not starving."), TRANSLATABLE("It was not starving.")}}},
    [SENSE_TRAPPED] = {"trapped", is_trapped, .requirements = REQUIRES_NEEDS, .interest = INTEREST_RARE,
        .words = {TRANSLATABLE("Is it caught?"),
            {TRANSLATABLE("It is caught."), TRANSLATABLE("It was caught.")},
            {TRANSLATABLE("It is free."), TRANSLATABLE("It was free.")}}},
    [SENSE_CORNERED] = {"cornered", is_cornered, .requirements = REQUIRES_NEEDS,
        .words = {TRANSLATABLE("Is it cornered?"),
            {TRANSLATABLE("It has no way out."), TRANSLATABLE("It had no way out.")},
            {TRANSLATABLE("It does not feel cornered."), TRANSLATABLE("It did not feel cornered.")}}},
    [SENSE_FOLLOWED_TIME] = {"followed_time", followed_time, .requirements = REQUIRES_NEEDS, .interest = INTEREST_TIMER,
        .words = {TRANSLATABLE("Have you been close behind it for {amount}?"),
            .yes = {TRANSLATABLE("You have been close behind it for {amount}."), TRANSLATABLE("You had been close behind it for {amount}.")}},
        .scale = {UNIT_SECONDS, {0, 20, 0.5f}, TEST_AT_LEAST, 3}},
    [SENSE_WATCHED] = {"watched", feels_watched, .requirements = REQUIRES_NEEDS,
        .words = {TRANSLATABLE("Does it feel watched?"),
            {TRANSLATABLE("It feels watched."), TRANSLATABLE("It felt watched.")},
            {TRANSLATABLE("It does not feel watched."), TRANSLATABLE("It did not feel watched.")}}},
    [SENSE_FOUND_OUT] = {"found_out", is_found_out, .requirements = REQUIRES_NEEDS,
        .words = {TRANSLATABLE("Have you just found it?"),
            {TRANSLATABLE("You have just found its hiding place."), TRANSLATABLE("You found its hiding place.")},
            {TRANSLATABLE("You have not just found its hiding place."), TRANSLATABLE("You had not just found its hiding place.")}}},
    [SENSE_AT_TREE] = {"at_tree", wants_up, .requirements = REQUIRES_NEEDS, .interest = INTEREST_RARE,
        .words = {TRANSLATABLE("Does it want to go up a tree?"),
            {TRANSLATABLE("It wants to go up this tree."), TRANSLATABLE("It wanted to go up the tree.")},
            {TRANSLATABLE("It does not want to go up a tree."), TRANSLATABLE("It did not want to go up a tree.")}}},
    [SENSE_HAS_FOOD] = {"has_food", has_food, .requirements = REQUIRES_NEEDS,
        .words = {TRANSLATABLE("Is it holding food?"),
            {TRANSLATABLE("It is holding food."), TRANSLATABLE("It was holding food.")},
            {TRANSLATABLE("It is holding no food."), TRANSLATABLE("It was holding no food.")}}},
    [SENSE_SWIMS] = {"swims", swims, .requirements = REQUIRES_NEEDS, .interest = INTEREST_RARE,
        .words = {TRANSLATABLE("Is it a swimmer?"),
            {TRANSLATABLE("It is a swimmer."), TRANSLATABLE("It was a swimmer.")},
            {TRANSLATABLE("It is no swimmer."), TRANSLATABLE("It was no swimmer.")}}},
    [SENSE_KNOWS_COVER] = {"knows_cover", knows_cover, .requirements = REQUIRES_NEEDS,
        .words = {TRANSLATABLE("Has it found cover nearby?"),
            {TRANSLATABLE("It has found cover nearby."), TRANSLATABLE("It had found cover nearby.")},
            {TRANSLATABLE("It has not found cover nearby."), TRANSLATABLE("It had not found cover nearby.")}}},
    [SENSE_KNOWS_BED] = {"knows_bed", knows_bed, .requirements = REQUIRES_NEEDS,
        .words = {TRANSLATABLE("Has it picked a hidden bed?"),
            {TRANSLATABLE("It has picked a hidden bed."), TRANSLATABLE("It had picked a hidden bed.")},
            {TRANSLATABLE("It has not picked a bed."), TRANSLATABLE("It had not picked a bed.")}}},
    [SENSE_KNOWS_SHELTER] = {"knows_shelter", knows_shelter, .requirements = REQUIRES_NEEDS,
        .words = {TRANSLATABLE("Does it know a shelter?"),
            {TRANSLATABLE("It knows a shelter."), TRANSLATABLE("It knew a shelter.")},
            {TRANSLATABLE("It knows no shelter."), TRANSLATABLE("It knew no shelter.")}}},
    [SENSE_KNOWS_WATER] = {"knows_water", knows_water, .requirements = REQUIRES_NEEDS,
        .words = {TRANSLATABLE("Does it know of water?"),
            {TRANSLATABLE("It knows where there is water."), TRANSLATABLE("It knew where there was water.")},
            {TRANSLATABLE("It knows of no water."), TRANSLATABLE("It knew of no water.")}}},
    [SENSE_KNOWS_FOOD] = {"knows_food", knows_food, .requirements = REQUIRES_NEEDS,
        .words = {TRANSLATABLE("Does it know of safe food?"),
            {TRANSLATABLE("It knows where there is food."), TRANSLATABLE("It knew where there was food.")},
            {TRANSLATABLE("It knows of no safe food."), TRANSLATABLE("It knew of no safe food.")}}},
    [SENSE_KNOWS_BAIT] = {"knows_bait", knows_bait, .requirements = REQUIRES_NEEDS,
        .words = {TRANSLATABLE("Does it smell any bait?"),
            {TRANSLATABLE("It smells the bait."), TRANSLATABLE("It smelt the bait.")},
            {TRANSLATABLE("It smells no bait."), TRANSLATABLE("It smelt no bait.")}}},
    [SENSE_LEFT_SOMETHING] = {"left_something", left_something, .requirements = REQUIRES_NEEDS,
        .words = {TRANSLATABLE("Does it remember food that it left?"),
            {TRANSLATABLE("It remembers the food that it left."), TRANSLATABLE("It remembered the food that it had left.")},
            {TRANSLATABLE("It remembers no food that it left."), TRANSLATABLE("It remembered no food that it had left.")}}},
    [SENSE_ESCAPE_TIME] = {"escape_time", escape_time, .requirements = REQUIRES_NEEDS, .detail = unless_never_scared, .interest = INTEREST_RARE,
        .words = {TRANSLATABLE("Has it been calm for {amount}?"),
            .yes = {TRANSLATABLE("It has been calm for {amount}."), TRANSLATABLE("It had been calm for {amount}.")}},
        .scale = {UNIT_SECONDS, {0, 120, 5}, TEST_AT_LEAST, 20}},
};
// clang-format on
