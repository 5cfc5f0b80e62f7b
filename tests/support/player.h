// A child at the real interface, who follows a plan at a child's pace. All that it does is an SDL
// event. Frames are laid out only when it looks or acts, and are never painted.
#pragma once

#include "plan.h"
#include "playing.h"
#include "ui/ui_state.h"

// Pages are tuned to these, never the other way round.
static const float READING_SECONDS = 20, REACTION_SECONDS = 0.7f;

enum { MOST_ACCOUNT_BYTES = 12000 };

typedef struct Player Player;

// How wishes become input. Places are in cells.
typedef struct {
    const char *name;
    MoveKind own_branch;
    void (*tap)(Player *player, Spot spot);
    void (*tap_cell)(Player *player, Vec2 place);
    void (*drag)(Player *player, Spot from, Spot to); // NULL if these hands cannot
    void (*adjust)(Player *player, Spot spot, Setpoint x, Setpoint y);
    void (*carry)(Player *player, UiId figure, Vec2 to);
    void (*take_hero)(Player *player); // gets ready to move it
    void (*move_hero)(Player *player, Vec2 to, bool waits);
    void (*swing)(Player *player);
} Hands;

extern const Hands CLUMSY_POINTER, CLUMSY_FINGER, KEYBOARD;

struct Player {
    User *user;
    const Hands *hands;
    Scene scene; // the page, with this run's seed
    void *snapshot;
    Random random;
    double began_at, looked_at, moved_at;
    bool is_stale; // the screen may have changed since it looked

    Vec2 pointer, grip; // in pixels; `grip` is from the hero to the pointer
    float drag_speed;   // pixels a second
    Vec2 heading;       // where a drag goes on to, while the player does other things
    bool is_down, holds_hero, is_heading;
    Vec2 arrows; // that are held

    int remark, goals, state, health; // as last noted
    unsigned words_read;              // one bit for each wrong way whose word was on the screen
    bool has_stopped;
    bool has_given_up; // it stopped at a move that it could not make
    char account[MOST_ACCOUNT_BYTES];
};

// Opens the page afresh and reads it. The player lasts until the next call.
Player *player_begin(User *user, const Scene *scene, const Hands *hands, uint32_t seed);
void player_follow(Player *player, Plan plan);
// It has won, lost, fallen, run out of time or given up, and does nothing more.
bool player_is_done(const Player *player);
// Prints all that happened, and saves the screen where PLAYER_SHOT says.
void player_report(Player *player);

// For the hands.
__attribute__((format(printf, 2, 3))) void player_notes(Player *player, const char *format, ...);
void player_gives_up(Player *player, const char *why);
void player_waits(Player *player, float seconds);
void player_looks(Player *player); // one frame, which takes the events that were sent
void player_sends_key(Player *player, SDL_Keycode key, bool is_down, bool repeats, bool shift);
// Waits for a widget to appear, and reacts. False if it never does.
bool player_finds(Player *player, UiId id, Area *area);
float player_off_by(const Player *player, Setpoint setpoint); // 0 if it is near enough

void pointer_heads_on(Player *player); // each tick
void keys_focus(Player *player, UiId id);
void keys_press(Player *player, SDL_Keycode key);

static inline const World *player_world(const Player *player) {
    return user_world(player->user);
}

static inline Lab *player_lab(const Player *player) {
    return &player->user->app.lab;
}

// In a match, the team member that the first player steers.
static inline const Actor *player_hero(const Player *player) {
    return player_figure(player_world(player), 0);
}
