// `monsterlab simulate`: a scene without a window, as JSON Lines.
#include "app/commands/commands.h"
#include "app/commands/json.h"
#include "content/formats/wild_file.h"
#include "sim/snapshot.h"
#include "sim/wild/needs.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_start(const World *world, const char *event) {
    fputs("{\"t\":", stdout);
    json_print_number((double)world->tick / TICKS_PER_SECOND);
    printf(",\"event\":\"%s\"", event);
}

static void print_named(const char *key, const char *text) {
    fputs(key, stdout);
    json_print_text(text);
}

static const char *why_of(const World *world, const BrainFile *brain, const Event *event) {
    if (event->rule != NO_RULE) {
        return brain->rules[event->rule].why;
    }
    return is_match(world) && event->from == STATE_BEATEN ? "got_up" : "hit";
}

static void print_event(const Scene *scene, const World *world, const Event *event) {
    const BrainFile *brain = brain_file_of(scene, &world->monsters[event->monster]);
    if (event->kind == EVENT_STATE) {
        print_start(world, "state");
        printf(",\"monster\":%d", event->monster);
        print_named(",\"from\":", brain_state_name(brain, event->from));
        print_named(",\"to\":", brain_state_name(brain, event->to));
        print_named(",\"why\":", why_of(world, brain, event));
        puts("}");
    } else if (event->kind == EVENT_STRIKE) {
        print_start(world, "strike");
        printf(",\"monster\":%d,\"hit\":%s,\"damage\":%" PRId32, event->monster,
               event->did_hit ? "true" : "false", event->damage);
        if (event->target == 0) {
            puts(",\"target\":\"hero\"}");
        } else {
            printf(",\"target\":%d}\n", event->target - 1);
        }
    } else if (event->kind == EVENT_NOISE) {
        static const char *const NOISES[NOISE_COUNT] = {
            [NOISE_SCREECH] = "screech", [NOISE_MUNCH] = "munch", [NOISE_DIG] = "dig"};
        print_start(world, "noise");
        printf(",\"monster\":%d,\"noise\":\"%s\",\"at\":", event->monster,
               NOISES[event->noise.kind]);
        json_print_point(cell_centre((Cell){event->noise.x, event->noise.y}));
        printf(",\"heard\":%s}\n", event->noise.is_heard ? "true" : "false");
    }
}

static void print_events(const Scene *scene, const World *world, Stepper *stepper) {
    for (int i = 0; i < stepper->event_count; i++) {
        print_event(scene, world, &stepper->events[i]);
    }
    stepper->event_count = 0;
}

static void print_wildling(const World *world, const Actor *monster) {
    const Wildling *self = wildling_of(world, monster);
    for (int need = 0; need < NEED_COUNT; need++) {
        printf("%s\"%s\":", need == 0 ? ",\"needs\":{" : ",", names_at(need_names(), need));
        json_print_number(self->needs[need]);
    }
    printf("},\"hidden\":%s,\"carries\":%s", is_hidden(world, monster) ? "true" : "false",
           self->carried != FOOD_NONE ? "true" : "false");
}

static void print_monster(const Scene *scene, const World *world, const Actor *monster) {
    fputs("{\"at\":", stdout);
    json_print_point(monster->at);
    fputs(",\"facing\":", stdout);
    json_print_number(monster->facing);
    print_named(",\"state\":", brain_state_name(brain_file_of(scene, monster), monster->state));
    fputs(",\"health\":", stdout);
    json_print_number(monster->health);
    fputs(",\"last_seen\":", stdout);
    if (monster->has_seen) {
        json_print_point(monster->last_seen);
    } else {
        fputs("null", stdout);
    }
    if (has_needs(world, monster)) {
        print_wildling(world, monster);
    }
    putchar('}');
}

static void print_gates(const World *world) {
    fputs(",\"gates\":[", stdout);
    for (int i = 0; i < world->gate_count; i++) {
        fputs(i > 0 ? ",{\"at\":" : "{\"at\":", stdout);
        json_print_point(box_centre(world->gates[i].box));
        printf(",\"open\":%s}", world->gates[i].is_open ? "true" : "false");
    }
    putchar(']');
}

static void print_figures(const Scene *scene, const World *world) {
    if (world->hero.is_present) {
        fputs(",\"hero\":{\"at\":", stdout);
        json_print_point(world->hero.at);
        printf(",\"health\":%" PRId32 "}", world->hero.health);
    } else {
        fputs(",\"hero\":null", stdout);
    }
    fputs(",\"monsters\":[", stdout);
    for (int i = 0; i < world->monster_count; i++) {
        fputs(i > 0 ? "," : "", stdout);
        print_monster(scene, world, &world->monsters[i]);
    }
    putchar(']');
    if (world->gate_count > 0) {
        print_gates(world);
    }
    if (is_match(world)) {
        printf(",\"score\":[%" PRId32 ",%" PRId32 "]", world->match.sides[0].gems,
               world->match.sides[1].gems);
    }
    puts("}");
}

// Nothing is rewound here, so the world runs without a history.
static void run(const Scene *scene, World *world, Stepper *stepper, bool traces) {
    const Script script = scene->script;
    for (int next = 0; !ferror(stdout); world_step(world, stepper)) {
        print_events(scene, world, stepper);
        for (; next < script.count && script.commands[next].tick == world->tick; next++) {
            command_apply(world, stepper, &script.commands[next]);
            print_events(scene, world, stepper);
        }
        if (traces && world->tick > 0) {
            print_start(world, "tick");
            print_figures(scene, world);
        }
        if (world->tick == scene->ticks) {
            break;
        }
    }
    print_start(world, "end");
    printf(",\"hash\":\"%016" PRIx64 "\"", world_hash(world));
    print_figures(scene, world);
}

static int simulate(const Call *call) {
    Problem problem;
    const Scene *scene = open_scene_file(call->library, call->words[0], &problem);
    if (scene == NULL) {
        return bad_file(&problem);
    }
    World *world = world_restored(scene->snapshot);
    Stepper *stepper = stepper_new();
    world_start(world, stepper);
    run(scene, world, stepper, call_option(call, "--trace") != NULL);
    stepper_free(stepper);
    free(world);
    return EXIT_SUCCESS;
}

const Subcommand SUBCOMMAND_SIMULATE = {
    "simulate", "FILE [--trace]", "run a scene without a window, and print JSON Lines", simulate, 1,
    1};
