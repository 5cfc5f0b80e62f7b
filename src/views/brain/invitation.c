// A hand that shows a beginner's two drags: a state onto the diagram, and an arrow to it.
#include "views/brain/desk.h"

#include "views/instruments/diagram.h"
#include "views/invite.h"

static const float ROUND_SECONDS = 3;

typedef struct {
    Vec2 at;
    bool is_dragging;
    float fade;
} Hand;

static Hand hand_between(const View *view, Vec2 from, Vec2 to) {
    const bool is_still = view->ui->comfort.is_calm || !lab_is_running(view->lab);
    const float rounds = is_still ? 0 : lab_seconds(view->lab) / ROUND_SECONDS;
    const float share = rounds - floorf(rounds);
    return (Hand){vec_mix(from, to, ease((share - 0.25f) / 0.5f)), share > 0.25f && share < 0.9f,
                  ease((share - 0.85f) / 0.15f)};
}

static void invite_state(const Desk *desk) {
    const View *view = desk->view;
    Ui *ui = view->ui;
    Action offers[ACTION_COUNT];
    offered_actions(view, offers);
    Box offer;
    if (desk->carried.touch.held || !ui_find(ui, ID_AT("new state", (int)offers[0]), &offer)) {
        return;
    }
    view->lab->has_moved_hero = true; // one hand at a time
    const Hand hand = hand_between(view, vec(offer.x1 - px(ui, 28), box_centre(offer).y),
                                   vec(box_centre(desk->centres).x + px(ui, 30), desk->centres.y0));
    if (hand.is_dragging) {
        const ActionRow note = ACTIONS[offers[0]];
        const Vec2 centre = vec(hand.at.x - px(ui, 30), hand.at.y);
        diagram_draw_state(ui, box_around(centre, desk->state_size.x, desk->state_size.y),
                           say(view->words, note.label), note.colour, false, GOLD);
    }
    invite_draw_hand(ui, hand.at, hand.fade);
}

static void invite_arrow(const Desk *desk, int to) {
    Ui *ui = desk->view->ui;
    Box group;
    Box state;
    if (!ui_find(ui, ID_AT("group", GROUP_ANY), &group) ||
        !ui_find(ui, ID_AT("brain state", to), &state) ||
        !box_holds(desk->window, box_centre(group)) ||
        !box_holds(desk->window, box_centre(state))) {
        return;
    }
    const Vec2 from = vec(box_centre(group).x, group.y1 - px(ui, 8));
    const Hand hand =
        hand_between(desk->view, from, vec(state.x0 + px(ui, 12), box_centre(state).y));
    if (hand.is_dragging && vec_distance(from, hand.at) > px(ui, 16)) {
        const Vec2 points[] = {from, hand.at};
        draw_arrow(ui->draw, points, 2, (Stroke){.colour = ACTION, .width = px(ui, 4)});
    }
    invite_draw_hand(ui, hand.at, hand.fade);
}

static bool wants_first_arrow(const Desk *desk) {
    const BrainEditing *editing = desk->editing;
    bool is_unreached = false;
    for (int i = 0; i < desk->hints.count; i++) {
        const Hint hint = desk->hints.each[i];
        is_unreached |= hint.kind == HINT_UNREACHED && hint.subject == editing->state;
    }
    return is_unreached && editing->sheet == SHEET_STATE && editing->arrow_from == 0;
}

void invitation_draw(const Desk *desk) {
    if (desk->view->lab->is_showing || has_own_rule(desk->brain)) {
        return;
    }
    if (desk->hints.count == 0) {
        invite_state(desk);
    } else if (wants_first_arrow(desk)) {
        invite_arrow(desk, desk->editing->state);
    }
}
