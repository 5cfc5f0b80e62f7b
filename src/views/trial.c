#include "views/trial.h"

#include "views/lab_edits.h"

enum {
    IDLE_TICKS = 20 * TICKS_PER_SECOND,
    LONGEST_SOLUTION = 10 * 60 * TICKS_PER_SECOND,
    MONSTER_TICKS_A_FRAME = 1000,
};

// One run in a lab of its own.
typedef struct {
    Lab lab;
    int32_t ticks;
    bool is_over, has_won;
} Attempt;

typedef struct {
    uint64_t version;
    Attempt solving, idling;
} Trial;

static void release(void *data) {
    Trial *trial = data;
    lab_close(&trial->solving.lab);
    lab_close(&trial->idling.lab);
    *trial = (Trial){0};
}

static const ScratchKind TRIAL = {sizeof(Trial), .outlasts_restart = true, .release = release};

// On a lesson page, "Show me" leaves the child's edits aside.
static const Scene *scene_to_try(const Lab *lab) {
    return lab_is_in_workshop(lab) ? &lab->editing->creation.now->scene
           : lab->editing          ? lab->editing->host
                                   : lab->scene;
}

static Trial *trial_for(Lab *lab) {
    Trial *trial = lab_scratch(lab, &TRIAL);
    const uint64_t version = lab_is_in_workshop(lab) ? lab->editing->creation.now->number : 0;
    if (version != trial->version) {
        release(trial);
        trial->version = version;
    }
    return trial;
}

static void go_on(Attempt *attempt, const Scene *scene, bool plays_solution) {
    Lab *lab = &attempt->lab;
    if (attempt->ticks == 0) {
        lab_open(lab, scene);
        (plays_solution ? lab_show_me : lab_play)(lab);
    }
    for (int work = 0; !attempt->is_over && work < MONSTER_TICKS_A_FRAME;) {
        lab->speed = USUAL_SPEED;
        lab_advance(lab, TICK_SECONDS);
        work += 1 + lab_world(lab)->monster_count;
        attempt->has_won = lab_world(lab)->progress.outcome == OUTCOME_WON;
        attempt->is_over = ++attempt->ticks == (plays_solution ? LONGEST_SOLUTION : IDLE_TICKS) ||
                           attempt->has_won || lab->is_showing != plays_solution;
    }
    if (attempt->is_over) {
        lab_close(lab);
    }
}

Verdict trial_of_solution(Lab *lab) {
    const Scene *scene = scene_to_try(lab);
    if (scene->solution.count == 0) {
        return TRIAL_NO_SOLUTION;
    }
    Attempt *solving = &trial_for(lab)->solving;
    go_on(solving, scene, true);
    return !solving->is_over  ? TRIAL_RUNNING
           : solving->has_won ? TRIAL_SOLUTION_WINS
                              : TRIAL_SOLUTION_FAILS;
}

Verdict trial_of_challenge(Lab *lab) {
    Attempt *idling = &trial_for(lab)->idling;
    go_on(idling, scene_to_try(lab), false);
    return !idling->is_over  ? TRIAL_RUNNING
           : idling->has_won ? TRIAL_WON_BY_IDLING
                             : trial_of_solution(lab);
}
