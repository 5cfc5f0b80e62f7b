// A match: two teams gather gems in their nests until the clock runs out. docs/arena.md has the
// rules, and lessons/arena.yaml the numbers.
#pragma once

#include "base/vec.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct World World;
typedef struct Actor Actor;
typedef struct Stepper Stepper;
typedef struct Turn Turn;

// Side 0 is the first monster's team.
enum { MATCH_SIDES = 2, NO_SIDE = -1, MOST_PLAYERS = 2 };

#define NEST_RADIUS 1.5f // cells

typedef struct {
    int32_t team;      // a Team
    Vec2 nest;         // in the middle of its members' homes
    int32_t gems;      // in its nest, which is its score
    int32_t scored_at; // when it last got one
    int32_t robbed_at; // or lost one
    int32_t stolen;    // gems that it has taken from the other nest
    int32_t bumps;     // carriers that it has hit
} MatchSide;

typedef struct {
    int32_t ticks;                 // how long it lasts; 0 in a scene that is no match
    int32_t regrow_ticks;          // until a gem that was brought home is back in its place
    int32_t dizzy_ticks;           // at least, and until it has got home
    int32_t raid_ticks;            // to get a gem out of a nest
    float carry_share;             // of its speed, with a gem
    float loot_share;              // the same, with one from a nest
    int32_t own_things;            // the scene's; those after them are gems from a nest
    int32_t players[MOST_PLAYERS]; // the monster that each steers, or NOBODY
    MatchSide sides[MATCH_SIDES];
    int32_t unused;
} MatchState;

int32_t match_ticks_left(const World *world);
bool match_is_over(const World *world); // then the winners dance, and nobody else does anything
int match_leader(const World *world);   // the side with more gems, or NO_SIDE
int match_winner(const World *world);   // NO_SIDE until it is over, and after a draw
int match_side(const World *world, const Actor *monster);
int shirt_of(const World *world, const Actor *monster); // its number in its team, from 1
bool is_in_nest(const World *world, const Actor *monster, int side);
float match_speed_share(const World *world, const Actor *actor); // less than 1 with a gem
// Only a carrier can be bumped, so that nobody is kept from playing; and only out of a chase, so
// that a bump is a plan and no stroke of luck.
bool match_allows_bump(const World *world, const Actor *attacker, const Actor *victim);

// The one that a player steers, or NULL. Outside a match, the first player has the hero.
const Actor *player_figure(const World *world, int player);
int player_of(const World *world, const Actor *monster); // or NOBODY, if its brain steers it
// The player takes over that monster, and gives its last one back to its brain. It may be NOBODY.
void match_hand_over(World *world, Stepper *stepper, int player, int monster);

// Once a scene is read: finds the sides. False unless its monsters are on just two teams.
bool match_install(World *world);
void match_swap_ends(World *world); // each side begins where the other did, mirrored
void match_new_round(World *world);
// The turn of one that is dizzy or steered, or of anyone after the end. False if it is its brain's.
bool match_takes_turn(const Turn *turn);

// The action `raid`.
void plan_raid(const Turn *turn);
bool raid(const Turn *turn);
