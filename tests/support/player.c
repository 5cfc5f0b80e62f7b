// The player's clock, eyes and account of a run. player_moves.c follows the plan.
#include "player.h"

#include "check.h"
#include "scenes.h"
#include "sim/knobs.h"
#include "sim/snapshot.h"
#include "stage_user.h"
#include "views/page/challenge_note.h"

#include <stdio.h>
#include <stdlib.h>

static const float PATIENCE = 240;          // seconds for one page, after the reading
static const float WIDGET_PATIENCE = 40;    // seconds
static const float BETWEEN_GLANCES = 3;     // seconds, while it only waits
static const float BETWEEN_SEARCHES = 0.5f; // seconds, while it waits for a widget

static Player the_player;

void player_notes(Player *player, const char *format, ...) {
    char what[240];
    va_list values;
    va_start(values, format);
    vsnprintf(what, sizeof what, format, values);
    va_end(values);
    const World *world = player_world(player);
    const size_t used = strlen(player->account);
    snprintf(player->account + used, sizeof player->account - used,
             "# %6.1f s  hero %4.1f %4.1f  monster %4.1f %4.1f  %s\n",
             player->user->seconds - player->began_at, player_hero(player)->at.x,
             player_hero(player)->at.y, world->monsters[0].at.x, world->monsters[0].at.y, what);
}

static void stop(Player *player, const char *why) {
    if (!player_is_done(player)) {
        player_notes(player, "STOPS: %s", why);
        player->has_stopped = true;
    }
}

void player_gives_up(Player *player, const char *why) {
    player->has_given_up |= !player_is_done(player);
    stop(player, why);
}

bool player_is_done(const Player *player) {
    return player->has_stopped || player_world(player)->progress.outcome != OUTCOME_OPEN;
}

void player_looks(Player *player) {
    App *app = &player->user->app;
    player->is_stale = false;
    for (Input input; screen_next_input(app->screen, &input); player->is_stale = true) {
        ui_input(&app->ui, &input);
    }
    do {
        app_describe(app, screen_size(app->screen), player->user->seconds, 0);
    } while (app->ui.state->queued > 0);
    player->looked_at = player->user->seconds;
}

// Lines may break anywhere, and the screen loses the stars that mark bold words.
static const char *bare(const Player *player, const char *text) {
    char *letters = arena_zeroed(&player->user->app.words.sentences, strlen(text) + 1);
    for (char *to = letters; *text != '\0'; text++) {
        if (strchr(" *\n", *text) == NULL) {
            *to++ = *text;
        }
    }
    return letters;
}

static bool is_on_screen(const Player *player, const char *text) {
    return strstr(bare(player, user_screen_text(player->user)), bare(player, text)) != NULL;
}

static void read_remark(Player *player) {
    player_looks(player);
    const View view = app_view(&player->user->app);
    const char *text = say_remark(&view);
    const int way = player_world(player)->progress.remark - REMARK_WRONG_WAY;
    if (text != NULL && is_on_screen(player, text)) {
        player_notes(player, "reads: %s", text);
        player->words_read |= way >= 0 ? 1U << way : 0;
    }
}

static bool has_changed(int *noted, int now) {
    const bool differs = *noted != now;
    *noted = now;
    return differs;
}

static void watch(Player *player) {
    const World *world = player_world(player);
    if (world->monster_count > 0 && has_changed(&player->state, world->monsters[0].state)) {
        player_notes(player, "it is in %s", user_state(player->user));
    }
    if (world->hero.is_present && has_changed(&player->health, world->hero.health)) {
        player_notes(player, "health %d", player->health);
    }
    if (has_changed(&player->goals, goals_met(world))) {
        player_notes(player, "%d of %d goals", player->goals, world->challenge.goal_count);
    }
    if (has_changed(&player->remark, world->progress.remark) && player->remark != REMARK_NONE) {
        read_remark(player);
    }
    if (world->hero.is_present && !is_up(&world->hero)) {
        stop(player, "the hero has fallen");
    }
    if (player->user->seconds - player->began_at > READING_SECONDS + PATIENCE) {
        stop(player, "it takes too long");
    }
}

static void pass_tick(Player *player) {
    player->user->seconds += 1.0 / TICKS_PER_SECOND;
    player->is_stale = true;
    lab_advance(player_lab(player), TICK_SECONDS);
    watch(player);
}

void player_waits(Player *player, float seconds) {
    for (int32_t i = 0; i < max_int(1, ticks_of(seconds)) && !player_is_done(player); i++) {
        pass_tick(player);
        if (player->is_heading) {
            pointer_heads_on(player);
        }
        if (player->user->seconds - player->looked_at > BETWEEN_GLANCES) {
            player_looks(player);
        }
    }
}

void player_sends_key(Player *player, SDL_Keycode key, bool is_down, bool repeats, bool shift) {
    user_sends(player->user,
               (SDL_Event){.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
                                   .state = is_down ? SDL_PRESSED : SDL_RELEASED,
                                   .repeat = repeats,
                                   .keysym = {.sym = key, .mod = shift ? KMOD_LSHIFT : 0}}});
}

static const Area *area_now(Player *player, UiId id) {
    if (player->is_stale) {
        player_looks(player);
    }
    return areas_find(&player->user->app.ui.state->last, id);
}

static void miss_widget(Player *player, UiId id) {
    const Areas *areas = &player->user->app.ui.state->last;
    player_notes(player, "looks for '%s %d', and sees:", id.name, id.index);
    for (int i = 0; i < areas->count; i++) {
        const Area *area = &areas->items[i];
        player_notes(player, "  %s %d%s", area->id.name, area->id.index,
                     area->flags & AREA_FOCUS ? "" : " (not by Tab)");
    }
    player_gives_up(player, "the widget is not there");
}

bool player_finds(Player *player, UiId id, Area *area) {
    const double since = player->user->seconds;
    while (!player_is_done(player) && area_now(player, id) == NULL) {
        if (player->user->seconds - since > WIDGET_PATIENCE) {
            miss_widget(player, id);
        }
        player_waits(player, BETWEEN_SEARCHES);
    }
    if (player->user->seconds > since) {
        player_waits(player, REACTION_SECONDS);
    }
    const Area *found = player_is_done(player) ? NULL : area_now(player, id);
    if (found == NULL) {
        player_gives_up(player, "the widget has gone");
        return false;
    }
    *area = *found;
    return true;
}

float player_off_by(const Player *player, Setpoint setpoint) {
    const Lab *lab = player_lab(player);
    const float off =
        setpoint.value - (float)knob_value(lab_world(lab), lab_monster(lab), setpoint.term);
    return fabsf(off) > setpoint.within ? off * setpoint.way : 0;
}

// A page that names its `seed` counts on it. Seed 1 is what every child gets.
static void *reseeded(const Scene *scene, uint32_t seed) {
    World *world = world_restored(scene->snapshot);
    world->seed = node_get(scene->tree, "seed") != NULL ? world->seed : seed;
    void *snapshot = memory_zeroed(snapshot_size(world));
    snapshot_take(world, snapshot);
    free(world);
    return snapshot;
}

Player *player_begin(User *user, const Scene *scene, const Hands *hands, uint32_t seed) {
    Player *player = &the_player;
    recall_clear_marks(&user->app.pupil); // and with them the brain that the last player left
    app_show(&user->app, (Showing){.scene = scene});
    free(player->snapshot);
    *player = (Player){.user = user,
                       .hands = hands,
                       .scene = *scene,
                       .snapshot = reseeded(scene, seed),
                       .random = random_seeded(seed, 0),
                       .began_at = user->seconds,
                       .pointer = vec_scale(screen_size(user->app.screen), 0.7f),
                       .state = -1};
    player->scene.snapshot = player->snapshot;
    app_show(&user->app, (Showing){.scene = &player->scene});
    ui_let_go(&user->app.ui, true);
    ui_drop_keys(&user->app.ui);
    player_notes(player, "%s, seed %u, %s", scene->id, seed, hands->name);
    player_looks(player);
    const float reading = READING_SECONDS + random_between(&player->random, 0, 4);
    for (int32_t i = 0; i < ticks_of(reading); i++) {
        pass_tick(player);
    }
    return player;
}

void player_report(Player *player) {
    static const char *const OUTCOMES[] = {"still open", "won", "lost", "voided by a pause"};
    const World *world = player_world(player);
    player_notes(player, "the challenge is %s", OUTCOMES[world->progress.outcome]);
    for (int i = 0; i < world->challenge.goal_count; i++) {
        player_notes(player, "[%c] %s", goal_is_met(world, i) ? 'x' : ' ',
                     player->scene.page.goals[i]);
    }
    fputs(player->account, stdout);
    fflush(stdout);
    if (getenv("PLAYER_SHOT") != NULL) {
        Problem problem;
        user_waits(player->user, 0);
        assert_true(screen_save_png(player->user->app.screen, getenv("PLAYER_SHOT"), &problem));
    }
}
