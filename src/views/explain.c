// Shown: below the state diagram, as the reason why the monster does or does not switch.
#include "views/explain.h"

#include "views/wording.h"

#include <string.h>

static const Wording SENSE_WORDS[SENSES_OF_A_BRAIN] = {
    [SENSE_SEES_HERO] = {TRANSLATABLE("Does it see you?"), NULL, NULL},
    [SENSE_HEARS_HERO] = {TRANSLATABLE("Does it hear you?"), TRANSLATABLE("It hears you."),
                          TRANSLATABLE("Too far to hear: {distance} of {limit} cells.")},
    [SENSE_NOTICES_HERO] = {TRANSLATABLE("Does it see or hear you?"),
                            TRANSLATABLE("It sees or hears you."),
                            TRANSLATABLE("It cannot see or hear you.")},
    [SENSE_DISTANCE] = {TRANSLATABLE("Are you more than {limit} cells away?"),
                        TRANSLATABLE("You are too far away: {value} of {limit} cells."),
                        TRANSLATABLE("You are near: {value} of {limit} cells.")},
    [SENSE_IN_REACH] = {TRANSLATABLE("Are you in reach?"), TRANSLATABLE("You are in reach."),
                        TRANSLATABLE("Out of reach: {distance} of {limit} cells.")},
    [SENSE_READY] = {TRANSLATABLE("Is its cooldown over?"), TRANSLATABLE("It is ready."),
                     TRANSLATABLE("Its cooldown is not over yet.")},
    [SENSE_PEACEFUL] = {TRANSLATABLE("Have you only just come in?"),
                        TRANSLATABLE("You have only just come in."),
                        TRANSLATABLE("The peace at the start is over.")},
    [SENSE_WAS_HIT] = {TRANSLATABLE("Did you just hit it?"), TRANSLATABLE("You hit it."),
                       TRANSLATABLE("Nothing has just hit it.")},
    [SENSE_PROVOKED] = {TRANSLATABLE("Have you hit it in this hunt?"),
                        TRANSLATABLE("You have hit it in this hunt."),
                        TRANSLATABLE("You have not hit it in this hunt.")},
    [SENSE_CALLED] = {TRANSLATABLE("Did another one call?"),
                      TRANSLATABLE("Another monster called it."),
                      TRANSLATABLE("Nobody has called it.")},
    [SENSE_AT_LAST_SEEN] = {TRANSLATABLE("Is it at the yellow square?"),
                            TRANSLATABLE("It is at the yellow square."),
                            TRANSLATABLE("It is not at the yellow square.")},
    [SENSE_UNSEEN_TIME] = {TRANSLATABLE("Out of sight for {limit}\u00a0s?"),
                           TRANSLATABLE("It has not seen you for **{limit}\u00a0s**."),
                           TRANSLATABLE("Out of sight for only {value} of {limit}\u00a0s.")},
    [SENSE_STATE_TIME] = {TRANSLATABLE("Have {limit}\u00a0s passed?"),
                          TRANSLATABLE("**{limit}\u00a0s** have passed."),
                          TRANSLATABLE("Only {value} of {limit}\u00a0s have passed.")},
    [SENSE_TIME_THERE] = {TRANSLATABLE("Has it looked about for {limit}\u00a0s?"),
                          TRANSLATABLE("It has looked about for **{limit}\u00a0s**."),
                          TRANSLATABLE("It has looked for only {value} of {limit}\u00a0s.")},
    [SENSE_AT_GATE] = {TRANSLATABLE("Are you near its gate?"),
                       TRANSLATABLE("It feels you near its gate."),
                       TRANSLATABLE("You are not near its gate.")},
    [SENSE_HEALTH_LEFT] = {TRANSLATABLE("Is its health above {limit}?"),
                           TRANSLATABLE("It still has {value} health."),
                           TRANSLATABLE("It has only {value} health left.")},
    [SENSE_HEALTH_PERCENT] = {TRANSLATABLE("Has it more than {limit} % of its health?"),
                              TRANSLATABLE("It still has {value} % of its health."),
                              TRANSLATABLE("It is hurt: only {value} % of its health is left.")},
};

static const Wording ARRIVING = {TRANSLATABLE("Has it arrived?"), TRANSLATABLE("It has arrived."),
                                 TRANSLATABLE("It is still on its way.")};
static const Wording RESTING = {TRANSLATABLE("Has it rested enough?"),
                                TRANSLATABLE("It has rested enough."),
                                TRANSLATABLE("It is still resting.")};
static const Wording ATTACKING = {TRANSLATABLE("Is its attack over?"),
                                  TRANSLATABLE("Its attack is over."),
                                  TRANSLATABLE("Its attack is not over yet.")};
static const Wording FLEEING = {TRANSLATABLE("Has it run as far as it can?"),
                                TRANSLATABLE("It has run as far as it can."),
                                TRANSLATABLE("It is still running away.")};
static const Wording ANY_NUMBER = {TRANSLATABLE("Is it {limit}?"), TRANSLATABLE("It is {value}."),
                                   TRANSLATABLE("It is {value}.")};

// What "done" means depends on what the monster is doing.
static const Wording *wording_of(const Condition *condition, Action action) {
    if (condition->left.kind != TERM_SENSE || condition->test == TEST_EQUAL) {
        return &ANY_NUMBER;
    }
    if (condition->left.index != SENSE_DONE) {
        const Wording *wild = wild_sense_wording((Sense)condition->left.index);
        return wild != NULL ? wild : &SENSE_WORDS[condition->left.index];
    }
    if (wild_done_wording(action) != NULL) {
        return wild_done_wording(action);
    }
    static const Wording *const DONE_WORDS[ACTION_COUNT] = {
        [ACTION_REST] = &RESTING, [ACTION_ATTACK] = &ATTACKING, [ACTION_FLEE] = &FLEEING};
    return DONE_WORDS[action] != NULL ? DONE_WORDS[action] : &ARRIVING;
}

// "3 of 3 cells" would be no reason, so a near miss gets more places.
static const char *number_beside(Words *words, float value, float limit) {
    const char *text = say_number(words, value, 1);
    const bool looks_equal = strcmp(text, say_number(words, limit, 1)) == 0;
    return looks_equal ? say_number(words, value, fabsf(value - limit) < 0.006f ? 3 : 2) : text;
}

static const char *hero_is_down(Words *words) {
    return say(words, "You are out of the game.");
}

const char *explain_sight(Words *words, Perception perception) {
    static const char *const REASONS[] = {
        [SIGHT_SEEN] = TRANSLATABLE("It sees you."),
        [SIGHT_TOO_FAR] = TRANSLATABLE("Too far: {distance} of {limit} cells."),
        [SIGHT_WALL] = TRANSLATABLE("A wall is in the way."),
        [SIGHT_BEHIND] = TRANSLATABLE("You are behind it or beside it."),
    };
    if (!perception.is_hero_up) {
        return hero_is_down(words);
    }
    const char *distance = number_beside(words, perception.distance, perception.sight_range);
    return say_with(words, REASONS[perception.sight],
                    WITH(TEXT("distance", distance), NUMBER("limit", perception.sight_range)));
}

// A plainer reason than the table's, where there is one.
static const char *special_no(Words *words, const Condition *condition, const Evidence *evidence,
                              float value, float limit) {
    const Perception perception = evidence->perception;
    const bool is_about_distance = condition_is_about(condition, SENSE_HEARS_HERO) ||
                                   condition_is_about(condition, SENSE_IN_REACH);
    if (is_about_distance && (!perception.is_hero_up || perception.distance <= limit)) {
        return explain_sight(words, perception);
    }
    if (condition_is_about(condition, SENSE_UNSEEN_TIME) && value == 0) {
        return say(words, "It knows just where you are.");
    }
    return condition_is_about(condition, SENSE_TIME_THERE) && value < 0 ? say(words, ARRIVING.no)
                                                                        : NULL;
}

Finding explain_condition(const View *view, const Actor *monster, int state,
                          const Condition *condition, const Evidence *evidence, int index) {
    Words *words = view->words;
    const World *world = lab_world(view->lab);
    const float value = evidence->left[index];
    const bool holds = condition_holds_for(condition, value, evidence->right[index]);
    const bool is_yes = holds != condition_wants_no(condition);
    const float limit =
        condition_is_about(condition, SENSE_HEARS_HERO) ? evidence->perception.hearing
        : condition_is_about(condition, SENSE_IN_REACH) ? stat(world, monster, FIELD_REACH)
                                                        : evidence->right[index];
    const Filler *fillers =
        WITH(TEXT("value", number_beside(words, value, limit)), NUMBER("limit", limit),
             TEXT("distance", number_beside(words, evidence->perception.distance, limit)));
    const Wording *wording = wording_of(condition, brain_of(world, monster)->actions[state]);

    Finding finding = {.question = say_with(words, wording->question, fillers), .holds = holds};
    finding.fact = is_yes ? NULL : special_no(words, condition, evidence, value, limit);
    if (wording->yes == NULL) {
        finding.fact = explain_sight(words, evidence->perception);
    } else if (finding.fact == NULL) {
        finding.fact = say_with(words, is_yes ? wording->yes : wording->no, fillers);
    }
    finding.answer = is_yes && !condition_compares(condition) ? say(words, "Yes.") : finding.fact;
    finding.is_worth_saying = is_yes || !(condition_is_about(condition, SENSE_PROVOKED) ||
                                          condition_is_about(condition, SENSE_PEACEFUL) ||
                                          condition_is_about(condition, SENSE_AT_GATE) ||
                                          condition_is_about(condition, SENSE_WAS_HURT) ||
                                          condition_is_about(condition, SENSE_STARVING));
    return finding;
}

const char *explain_why(const View *view, const Actor *monster) {
    const Switch *change = &monster->last_switch;
    if (is_beaten(monster)) {
        return say(view->words, "It has no health left.");
    }
    if (change->rule == NO_RULE) {
        return say(view->words, "That is how it starts.");
    }
    const Conditions *when = &brain_of(lab_world(view->lab), monster)->rules[change->rule].when;
    const char *reasons = NULL;
    for (int i = 0; i < when->count; i++) {
        const Finding finding =
            explain_condition(view, monster, change->from, &when->each[i], &change->evidence, i);
        if (finding.is_worth_saying || when->count == 1) {
            reasons = reasons ? words_join(view->words, reasons, " ", finding.fact) : finding.fact;
        }
    }
    return reasons ? reasons : say(view->words, "Nothing kept it from switching.");
}

// How much a false condition is worth talking about. A timer that is running beats all, and
// "nobody has called it" is the dullest.
static int interest(const Condition *condition, float value) {
    const bool is_timer = condition_is_about(condition, SENSE_FOLLOWED_TIME) ||
                          condition_is_about(condition, SENSE_UNSEEN_TIME) ||
                          condition_is_about(condition, SENSE_STATE_TIME);
    if (is_timer && value > 0) {
        return 0;
    }
    const bool is_dull = condition_is_about(condition, SENSE_WAS_HIT) ||
                         condition_is_about(condition, SENSE_CALLED) ||
                         condition_is_about(condition, SENSE_WAS_HURT) ||
                         condition_is_about(condition, SENSE_TRAPPED) ||
                         condition_is_about(condition, SENSE_AT_TREE) ||
                         condition_is_about(condition, SENSE_THIRST) ||
                         condition_is_about(condition, SENSE_SLEEP);
    return is_dull ? -8 : -1;
}

static int likeliest_rule(const World *world, const Actor *monster, int to, int rung) {
    const Brain *brain = brain_of(world, monster);
    int best = NO_RULE;
    int best_score = 0;
    for (int index = 0; index < brain->rule_count; index++) {
        const Rule *rule = &brain->rules[index];
        if (!state_in(monster->state, rule->from) || rule->to == monster->state ||
            (rung != NO_RUNG && rule->rung != rung) || (to != ANY_STATE && rule->to != to)) {
            continue;
        }
        const Evidence evidence = brain_evidence(world, monster, rule);
        int score = 0;
        for (int i = 0; i < rule->when.count; i++) {
            const Condition *condition = &rule->when.each[i];
            if (!condition_holds_for(condition, evidence.left[i], evidence.right[i])) {
                score += interest(condition, evidence.left[i]);
            }
        }
        // That resting has to wait goes without saying.
        score -= rule->when.count > 0 && condition_is_about(&rule->when.each[0], SENSE_AT_LEISURE)
                     ? 8
                     : 0;
        if (best == NO_RULE || score > best_score) {
            best = index;
            best_score = score;
        }
    }
    return best;
}

int explain_likeliest_rule(const World *world, const Actor *monster, int to) {
    return likeliest_rule(world, monster, to, NO_RUNG);
}

int explain_likeliest_on_rung(const World *world, const Actor *monster, int rung) {
    return likeliest_rule(world, monster, ANY_STATE, rung);
}

static const char *obstacle(const View *view, const Actor *monster, int rule_index) {
    const World *world = lab_world(view->lab);
    const Rule *rule = &brain_of(world, monster)->rules[rule_index];
    const Evidence evidence = brain_evidence(world, monster, rule);
    if (rule->is_off) {
        return say(view->words, "That rule is switched off.");
    }
    for (int i = 0; i < rule->when.count; i++) {
        const Finding finding =
            explain_condition(view, monster, monster->state, &rule->when.each[i], &evidence, i);
        if (!finding.holds) {
            return finding.fact;
        }
    }
    if (has_needs(world, monster)) {
        return say(view->words, "Something else comes first.");
    }
    return say(view->words, "Just wait for its next thought!");
}

static const char *why_not(const View *view, const Actor *monster, int state, const char *reason) {
    return say_with(view->words, "Why not **{state}**? {reason}",
                    WITH(TEXT("state", state_label(view, monster, state)), TEXT("reason", reason)));
}

const char *explain_why_not(const View *view, const Actor *monster, int rule_index) {
    const int to = brain_of(lab_world(view->lab), monster)->rules[rule_index].to;
    return why_not(view, monster, to, obstacle(view, monster, rule_index));
}

const char *explain_no_arrow(const View *view, const Actor *monster, int to) {
    const char *now = state_label(view, monster, monster->state);
    return why_not(
        view, monster, to,
        say_with(view->words, "No arrow leads there from **{state}**.", WITH(TEXT("state", now))));
}

const char *explain_job(const View *view, const Actor *monster, int state) {
    const char *job = say_lesson(view, brain_file_of(view->lab->scene, monster)->states[state].job);
    return say_with(view->words, "**{state}**: {job}",
                    WITH(TEXT("state", state_label(view, monster, state)), TEXT("job", job)));
}
