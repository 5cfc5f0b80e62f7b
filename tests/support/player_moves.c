// What each move of a plan means for a player, whichever hands it has.
#include "player.h"

#include "sim/attack.h"
#include "sim/combat.h"
#include "sim/dodge.h"
#include "sim/wild/wilderness.h"

static const float BETWEEN_SWINGS = 0.25f; // seconds, at the least
static const float SLIDER_MARGIN = 15;     // pixels beside the travel of its knob

static Spot middle_of(UiId id) {
    return (Spot){id, vec(0.5f, 0.5f)};
}

static bool holds(const Player *player, const Conditions *conditions) {
    return conditions_hold_for_any(player_world(player), conditions);
}

// There is nothing to wait for in a run that has not begun.
static void start_run(Player *player) {
    if (player_lab(player)->is_waiting) {
        player->hands->tap(player, middle_of(ID("start")));
    }
}

static void wait_until(Player *player, const Conditions *conditions) {
    if (holds(player, conditions)) {
        return;
    }
    start_run(player);
    while (!player_is_done(player) && !holds(player, conditions)) {
        player_waits(player, 0);
    }
    player_waits(player, REACTION_SECONDS);
}

static void choose_tool(Player *player, int tool) {
    if (player_lab(player)->tool != tool) {
        const bool is_prop = tool >= TOOL_BAIT;
        player->hands->tap(player, middle_of(is_prop ? ID_AT("trap tool", tool - TOOL_BAIT)
                                                     : ID_AT("tool", tool)));
    }
}

static void set_control(Player *player, int index, float value) {
    const Control *control = &player->scene.page.controls[index];
    const Range range = control->range;
    Setpoint setpoint = {1, control->knob, value, range.step / 2};
    Area area;
    if (!player_finds(player, ID_AT("control", index), &area)) {
        return;
    }
    const float now = value - player_off_by(player, setpoint);
    if (control->is_switch && (now != 0) != (value != 0)) {
        player->hands->tap(player, middle_of(area.id));
    } else if (!control->is_switch && now != value) {
        const float width = box_width(area.box);
        const float travel = width - 2 * SLIDER_MARGIN;
        const float knob = SLIDER_MARGIN + travel * (now - range.low) / (range.high - range.low);
        setpoint.within = max_float(setpoint.within, (range.high - range.low) / travel * 0.6f);
        player->hands->adjust(player, (Spot){area.id, vec(knob / width, 0.6f)}, setpoint,
                              (Setpoint){0});
    }
}

static void set(Player *player, const Command *command) {
    const Page *page = &player->scene.page;
    for (int i = 0; i < page->control_count; i++) {
        if (same_term(page->controls[i].knob, command->term)) {
            set_control(player, i, (float)command->value);
            return;
        }
    }
    player_gives_up(player, "this is none of the page's controls; name a widget in a plan");
}

static void give_command(Player *player, const Command *command) {
    const bool is_wild = command->kind == COMMAND_WILD;
    if (command->kind == COMMAND_STEER) {
        player->hands->move_hero(player, command->at, false);
    } else if (command->kind == COMMAND_SWING) {
        player->hands->swing(player);
    } else if (command->kind == COMMAND_PAINT) {
        choose_tool(player, command->index == TILE_WALL ? TOOL_WALL : TOOL_WATER);
        player->hands->tap_cell(player, command->at);
    } else if (is_wild && command->index == CHANGE_PROP) {
        choose_tool(player, TOOL_BAIT + (int)command->value);
        player->hands->tap_cell(player, command->at);
    } else if (is_wild && command->index == CHANGE_LAMP) {
        player->hands->carry(player, ID_AT("lamp", (int)command->value), command->at);
    } else {
        player_gives_up(player, "no hand can do this; name a widget in a plan");
    }
}

static void dodge(Player *player) {
    start_run(player);
    player->hands->take_hero(player);
    const Actor *threat = NULL;
    while (!player_is_done(player) && (threat = dodge_threat(player_world(player), 0)) == NULL) {
        player_waits(player, 0);
    }
    if (threat != NULL) {
        const Vec2 spot = dodge_spot(player_world(player), threat);
        player_waits(player, REACTION_SECONDS);
        player->hands->move_hero(player, spot, true);
    }
}

// It heads for where it saw the monster, and looks again when it has reacted.
static void approach(Player *player, const Actor *monster) {
    const Vec2 way = vec_unit(vec_sub(player_hero(player)->at, monster->at));
    const double since = player->user->seconds;
    player->hands->move_hero(player, vec_add(monster->at, way), true);
    player_waits(player, REACTION_SECONDS - (float)(player->user->seconds - since));
}

static void follow(Player *player, int index) {
    while (!player_is_done(player) &&
           !is_attacking(player_world(player), &player_world(player)->monsters[index])) {
        approach(player, &player_world(player)->monsters[index]);
    }
}

static void fight(Player *player, int index) {
    while (!player_is_done(player) && !is_beaten(&player_world(player)->monsters[index])) {
        if (combat_sword_target(player_world(player)) != NULL) {
            player->hands->swing(player);
            player_waits(player, BETWEEN_SWINGS);
        } else {
            approach(player, &player_world(player)->monsters[index]);
        }
    }
}

static void take_step(Player *player, const Step *step) {
    const Command *command = &step->command;
    switch (step->kind) {
    case STEP_COMMAND:
        give_command(player, command);
        break;
    case STEP_GO:
        player->hands->move_hero(player, command->at, true);
        break;
    case STEP_SLIDE:
        set(player, command);
        break;
    case STEP_CARRY:
        player->hands->carry(player, ID_AT("monster", command->index), command->at);
        break;
    case STEP_WAIT:
        player_waits(player, seconds_of(step->ticks) / SPEEDS[player_lab(player)->speed]);
        break;
    case STEP_UNTIL:
        wait_until(player, &step->until);
        break;
    case STEP_FOLLOW:
        follow(player, command->index);
        break;
    case STEP_FIGHT:
        fight(player, command->index);
        break;
    case STEP_DODGE:
        dodge(player);
        break;
    default:
        player_gives_up(player, "no hand can do this; name a widget in a plan");
    }
}

static void hold_key(Player *player, const Move *move) {
    player_sends_key(player, move->key, true, false, false);
    while (!player_is_done(player) && !holds(player, &move->when)) {
        player_looks(player);
        player_waits(player, 0.1f);
    }
    player_sends_key(player, move->key, false, false, false);
    player_looks(player);
}

static void use_keys(Player *player, const Move *move) {
    if (player->hands != &KEYBOARD) {
        player_gives_up(player, "it has no keys; put this under 'keys:'");
    } else if (move->kind == MOVE_FOCUS) {
        keys_focus(player, move->spot.widget);
    } else if (move->kind == MOVE_HOLD) {
        hold_key(player, move);
    } else {
        for (int i = 0; i < move->times; i++) {
            keys_press(player, move->key);
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion): plans nest no deeper than a YAML file may
static void make_move(Player *player, const Move *move) {
    const Hands *hands = player->hands;
    switch (move->kind) {
    case MOVE_STEP:
        take_step(player, &move->step);
        break;
    case MOVE_TAP:
        hands->tap(player, move->spot);
        break;
    case MOVE_TAP_CELL:
        hands->tap_cell(player, move->cell);
        break;
    case MOVE_DRAG:
        if (hands->drag == NULL) {
            player_gives_up(player, "it has no pointer; put this under 'pointer:'");
        } else {
            hands->drag(player, move->spot, move->onto);
        }
        break;
    case MOVE_ADJUST:
        hands->adjust(player, move->spot, move->x, move->y);
        break;
    case MOVE_FOCUS:
    case MOVE_PRESS:
    case MOVE_HOLD:
        use_keys(player, move);
        break;
    case MOVE_IF:
        player_follow(player, holds(player, &move->when) ? move->inner : (Plan){0});
        break;
    case MOVE_REPEAT:
        while (!player_is_done(player) && !holds(player, &move->when)) {
            player_follow(player, move->inner);
            player_waits(player, 0);
        }
        break;
    case MOVE_POINTER_ONLY:
    case MOVE_KEYS_ONLY:
        player_follow(player, move->kind == hands->own_branch ? move->inner : (Plan){0});
        break;
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
void player_follow(Player *player, Plan plan) {
    for (int i = 0; i < plan.count && !player_is_done(player); i++) {
        if (plan.moves[i].inner.count == 0) {
            player_notes(player, "line %d: %s", plan.moves[i].line, plan.moves[i].verb);
        }
        make_move(player, &plan.moves[i]);
    }
}
