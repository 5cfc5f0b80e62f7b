// The simple body that a monster has outside the lab.
// Shown: as the name of a variable in Scratch (keep it short).
#include "content/export/body.h"

// clang-format off
#define KEPT {.python = "", .scratch = ""}
#define SAME_AS(other) {.python = "me.@ = me." #other, .scratch = "(set @ " #other ")"}
#define SEES(kind) {"me.@ = \"~\" not in me.load and can_see(me, things[\"~\"])", \
    "(look '~) (set @ (and visible (not (has load '~))))", .thing = &THINGS[kind]}
#define NEAR(kind) {"me.@ = \"~\" not in me.load and cells_to(me, things[\"~\"]) <= 2", \
    "(set @ (and (< (distance_to '~) (* 2 cell)) (not (has load '~))))", .thing = &THINGS[kind]}
#define CARRIES(kind) {"me.@ = \"~\" in me.load", "(set @ (has load '~))", .thing = &THINGS[kind]}
#define KNOCK(key) {.python = "me.@ = \"" key "\" in me.keys", .scratch = ""}

// A sense may use those above it.
const BodyRow BODY_SENSES[SENSE_COUNT] = {
    [SENSE_SEES_HERO] = KEPT,
    [SENSE_HEALTH_PERCENT] = {"me.@ = 100 * me.health_left / me.health", "(set @ (/ (* 100 health_left) health))",
                              .label = TRANSLATABLE("health in percent")},
    [SENSE_NOTICES_HERO] = KEPT,
    [SENSE_DONE] = KEPT,
    [SENSE_STATE_TIME] = {"", "", .label = TRANSLATABLE("time in this state")},
    [SENSE_DISTANCE] = {"", "", .label = TRANSLATABLE("distance to you")},
    [SENSE_WAS_HIT] = KEPT,
    [SENSE_HEARS_HERO] = KEPT,
    [SENSE_IN_REACH] = KEPT,
    [SENSE_READY] = {.python = "me.@ = me.clock >= me.ready_at", .scratch = "(set @ (> clock ready_at))"},
    [SENSE_UNSEEN_TIME] = {"me.@ = me.clock - me.seen_at", "(set @ (- clock seen_at))",
                           .label = TRANSLATABLE("time with no sign of you")},
    [SENSE_AT_LAST_SEEN] = {.python = "me.@ = cells_to(me, me.last_seen) < 0.5",
        .scratch = "(set @ (< (+ (abs (- (x) seen_x)) (abs (- (y) seen_y))) (/ cell 2)))"},
    [SENSE_TIME_THERE] = {"me.@ = me.clock - me.busy_at if me.done else -1",
        "(if_else done [(set @ (- clock busy_at))] [(set @ -1) (set busy_at clock)])",
        .label = TRANSLATABLE("time since done")},
    [SENSE_PROVOKED] = {.python = "me.@ = me.was_hit or (me.@ and me.hunting)",
                        .scratch = "(set @ (or was_hit (and @ hunting)))"},
    [SENSE_HEALTH_LEFT] = {"", "", .label = TRANSLATABLE("health left")},
    [SENSE_PEACEFUL] = {.python = "me.@ = me.clock < me.peace", .scratch = "(set @ (< clock peace))"},
    [SENSE_NIGHT] = {.python = "me.@ = me.clock % me.day_length > me.day_length / 2",
                     .scratch = "(set @ (> (mod clock day_length) (/ day_length 2)))"},
    [SENSE_WAS_HURT] = {.python = "me.@ = me.hit_at > me.decided_at", .scratch = "(set @ (> hit_at decided_at))"},
    [SENSE_AT_LEISURE] = {.python = "me.@ = True", .scratch = "(set @ true)"},
    [SENSE_HURT] = {.python = "me.@ = me.health_left < me.health", .scratch = "(set @ (< health_left health))"},
    [SENSE_SEES_FOE] = SAME_AS(sees_hero),
    [SENSE_NEAR_FOE] = {.python = "me.@ = me.distance <= 2", .scratch = "(set @ (< distance 2))"},
    [SENSE_HEARS_FOE] = SAME_AS(hears_hero),
    [SENSE_FOE_DISTANCE] = {"me.@ = me.distance", "(set @ distance)", .label = TRANSLATABLE("distance to a foe")},
    [SENSE_FOE_IN_REACH] = SAME_AS(in_reach),
    [SENSE_SEES_GEM] = SEES(THING_GEM), [SENSE_NEAR_GEM] = NEAR(THING_GEM), [SENSE_CARRIES_GEM] = CARRIES(THING_GEM),
    [SENSE_SEES_KEY] = SEES(THING_KEY), [SENSE_NEAR_KEY] = NEAR(THING_KEY), [SENSE_CARRIES_KEY] = CARRIES(THING_KEY),
    [SENSE_SEES_FLAG] = SEES(THING_FLAG), [SENSE_NEAR_FLAG] = NEAR(THING_FLAG), [SENSE_CARRIES_FLAG] = CARRIES(THING_FLAG),
    [SENSE_SEES_DOOR] = SEES(THING_DOOR), [SENSE_NEAR_DOOR] = NEAR(THING_DOOR),
    [SENSE_AT_HOME] = {.python = "me.@ = cells_to(me, home) < 0.5", .scratch = "(set @ (< (distance_to 'home) (/ cell 2)))"},
    [SENSE_ON_PLATE] = {"me.@ = cells_to(me, things[\"~\"]) < 0.5", "(set @ (< (distance_to '~) (/ cell 2)))",
                        .thing = &THINGS[THING_PLATE]},
    [SENSE_KNOCK] = {.python = "me.@ = len(me.keys) > 0", .scratch = ""},
    [SENSE_KNOCK_RED] = KNOCK("r"),
    [SENSE_KNOCK_BLUE] = KNOCK("b"),
    [SENSE_OWN_COUNT] = {"", "", .label = TRANSLATABLE("its count")},
    [SENSE_DIE] = {"", "", .label = TRANSLATABLE("die roll")},
    [SENSE_SHIRT] = {"me.@ = 1", "(set @ 1)", .label = TRANSLATABLE("shirt number")},
};

#define GO_TO_THING "(walk (x_of '~) (y_of '~) chase_speed)"
#define GO_HOME(speed) "(walk (x_of 'home) (y_of 'home) " #speed ")"
#define GO_TO(kind) {"return walk(me, things[\"~\"], me.chase_speed)", GO_TO_THING " (set done arrived)", \
    .thing = &THINGS[kind]}
#define FETCH(kind) {"if walk(me, things[\"~\"], me.chase_speed):\n    me.load.add(\"~\")\nreturn \"~\" in me.load", \
    "(if (not (has load '~)) [" GO_TO_THING " (if arrived [(add '~ load)])]) (set done (has load '~))", \
    .thing = &THINGS[kind]}

// In Python each returns whether it is done. `state_time` is 0 in its first frame.
const BodyRow BODY_ACTIONS[ACTION_COUNT] = {
    [ACTION_FLEE] = {
        .python = "if me.distance < me.give_up:\n"
                  "    me.body.setheading(me.body.towards(me.hero) + 180)\n"
                  "    step(me, me.chase_speed)\n"
                  "return me.distance >= me.give_up",
        .scratch = "(set done (> distance give_up))"
                   "(if (not done) [(face 'hero) (turn 180) (move (* chase_speed (* cell frame)))])"},
    [ACTION_REST] = {
        .python = "if me.state_time == 0:\n    me.pause = random.uniform(me.short_rest, me.long_rest)\n"
                  "return me.state_time > me.pause",
        .scratch = "(if (= state_time 0) [(set pause (random short_rest long_rest))]) (set done (> state_time pause))"},
    [ACTION_STROLL] = {
        .python = "if me.state_time == 0:\n    me.goal = spot_near(home, me.stroll)\n"
                  "return walk(me, me.goal, me.wander_speed)",
        .scratch = "(if (= state_time 0) [(set goal_x (+ (x_of 'home) (* stroll (random -25 25))))"
                   " (set goal_y (+ (y_of 'home) (* stroll (random -25 25))))])"
                   "(walk goal_x goal_y wander_speed) (set done arrived)"},
    [ACTION_STARE] = {.python = "me.body.setheading(me.body.towards(me.hero))\nreturn True",
                      .scratch = "(face 'hero) (set done true)"},
    [ACTION_CHASE] = {
        .python = "if me.in_reach:\n    return False\nreturn walk(me, me.last_seen, me.chase_speed)",
        .scratch = "(if_else in_reach [(face 'hero)] [(walk seen_x seen_y chase_speed) (set done arrived)])"},
    [ACTION_ATTACK] = {
        .python = "if me.state_time == 0:\n"
                  "    me.has_bitten = False\n"
                  "    me.ready_at = me.clock + me.wind_up + me.cooldown\n"
                  "if me.state_time > me.wind_up and not me.has_bitten:\n"
                  "    me.has_bitten = True\n"
                  "    if me.distance <= me.reach:\n"
                  "        me.bites += 1\n"
                  "return me.state_time > me.wind_up + me.recover",
        .scratch = "(costume 'attacking)"
                   "(if (= state_time 0) [(set has_bitten false) (set ready_at (+ clock (+ wind_up cooldown)))])"
                   "(if (and (> state_time wind_up) (not has_bitten))"
                   " [(set has_bitten true) (if (< distance reach) [(change bites 1)])])"
                   "(set done (> state_time (+ wind_up recover)))"},
    [ACTION_SEARCH] = {
        .python = "if me.done:\n    me.body.left(120 * me.frame)\n    return True\n"
                  "return walk(me, me.last_seen, me.chase_speed)",
        .scratch = "(if_else done [(turn (* 120 frame))] [(walk seen_x seen_y chase_speed) (set done arrived)])"},
    [ACTION_GO_HOME] = {.python = "return walk(me, home, me.wander_speed)",
                        .scratch = GO_HOME(wander_speed) "(set done arrived)"},
    [ACTION_GUARD] = {.python = "me.body.setheading(0)\nreturn True", .scratch = "(point 90) (set done true)"},
    [ACTION_NAP] = {.python = "me.asleep = True\nreturn False", .scratch = "(costume 'asleep) (set asleep true)"},
    [ACTION_DANCE] = {.python = "me.body.left(480 * me.frame)\nreturn me.state_time > 1.5",
                      .scratch = "(costume 'happy) (turn (* 480 frame)) (set done (> state_time 1.5))"},
    [ACTION_PATROL] = {
        .python = "if me.state_time == 0:\n    me.corners = 0\n"
                  "corner = [(-4, 3), (4, 3), (4, -3), (-4, -3)][me.corner]\n"
                  "if walk(me, (corner[0] * cell, corner[1] * cell), me.wander_speed):\n"
                  "    me.corner = (me.corner + 1) % 4\n"
                  "    me.corners += 1\n"
                  "return me.corners >= 4",
        .scratch = "(if (= state_time 0) [(set corners 0)])"
                   "(walk (* 200 (sin (- corner 45))) (* 150 (cos (- corner 45))) wander_speed)"
                   "(if arrived [(change corner 90) (change corners 1)]) (set done (> corners 3))"},
    [ACTION_FOLLOW] = {
        .python = "if me.distance > 1:\n    walk(me, me.hero, me.chase_speed)\nreturn me.distance <= 1",
        .scratch = "(set done (< distance 1)) (if (not done) [(walk (x_of 'hero) (y_of 'hero) chase_speed)])"},
    [ACTION_FETCH_GEM] = FETCH(THING_GEM), [ACTION_FETCH_KEY] = FETCH(THING_KEY), [ACTION_FETCH_FLAG] = FETCH(THING_FLAG),
    [ACTION_BRING_HOME] = {
        .python = "if walk(me, home, me.chase_speed):\n"
                  "    while me.load:\n"
                  "        things[me.load.pop()] = spot_near((0, 0), 4)\n"
                  "    return True\n"
                  "return False",
        .scratch = GO_HOME(chase_speed) "(if arrived [(clear load)]) (set done arrived)"},
    [ACTION_GO_TO_DOOR] = GO_TO(THING_DOOR),
    [ACTION_GO_TO_PLATE] = GO_TO(THING_PLATE),
    [ACTION_HEAL] = {
        .python = "if walk(me, home, me.chase_speed):\n"
                  "    me.health_left = min(me.health, me.health_left + me.health * me.frame / 4)\n"
                  "return me.health_left == me.health",
        .scratch = GO_HOME(chase_speed) "(if arrived [(change health_left (* health (/ frame 4)))])"
                   "(set done (not (< health_left health))) (if done [(set health_left health)])"},
};
// clang-format on

const char *body_code(const BodyRow *row, ExportKind kind, const char *key, Arena *arena) {
    Buffer code = {0};
    for (const char *at = kind == EXPORT_PYTHON ? row->python : row->scratch; *at != '\0'; at++) {
        if (*at == '@' || *at == '~') {
            buffer_add_text(&code, *at == '@' ? key : row->thing->key);
        } else {
            buffer_add(&code, at, 1);
        }
    }
    return buffer_finish(&code, arena);
}

const char *body_sense_label(Sense sense, Words *words) {
    const SenseRow *row = &SENSES[sense];
    const char *label = row_is_number(row) ? BODY_SENSES[sense].label : row->brief.yes;
    return label != NULL ? say(words, label) : row->key;
}

static void need_term(BodyNeeds *needs, Term term) {
    if (term.kind == TERM_SENSE) {
        needs->senses[term.index] = true;
    }
}

static void need_things(BodyNeeds *needs, const BodyRow *rows, const bool *is_needed, int count) {
    for (int i = 0; i < count; i++) {
        if (is_needed[i] && rows[i].thing != NULL) {
            needs->things[rows[i].thing - THINGS] = true;
        }
    }
}

BodyNeeds body_needs(const BrainFile *brain) {
    const Brain *table = &brain->table;
    BodyNeeds needs = {0};
    for (int i = 0; i < table->state_count; i++) {
        needs.actions[table->actions[i]] = true;
    }
    for (const Rule *rule = table->rules; rule < table->rules + table->rule_count; rule++) {
        needs.has_at_once |= rule->every_tick;
        for (int i = 0; i < rule->when.count; i++) {
            need_term(&needs, rule->when.each[i].left);
            need_term(&needs, rule->when.each[i].right);
        }
    }
    need_things(&needs, BODY_SENSES, needs.senses, SENSE_COUNT);
    need_things(&needs, BODY_ACTIONS, needs.actions, ACTION_COUNT);
    return needs;
}

Vec2 body_thing_place(const ThingRow *thing) {
    static const Vec2 PLACES[THING_KIND_COUNT] = {[THING_GEM] = {-1.5f, 1},
                                                  [THING_KEY] = {-1.5f, -1},
                                                  [THING_FLAG] = {3, 2.5f},
                                                  [THING_DOOR] = {5, 0},
                                                  [THING_PLATE] = {2, -3}};
    return PLACES[thing - THINGS];
}
