#include "content/formats/challenge_file.h"

#include "content/formats/scene.h"

static Goal read_goal(Reader *reader, const Node *node, const Scope *scope) {
    Goal goal;
    goal.when = read_conditions(reader, scope, read_required(reader, node, "when"));
    const double hold = read_amount(reader, scope, node_get(node, "hold"), 0, SCENE_MOST_SECONDS);
    goal.hold_ticks = max_int(1, ticks_of(hold));
    return goal;
}

void read_challenge(Source *source, const Node *node, const Scope *scope, Challenge *challenge,
                    Page *page) {
    Reader *reader = &source->reader;
    if (read_map(reader, node, NAMES("text", "goals", "in_order", "lost")) == NULL) {
        return;
    }
    page->challenge = read_sentence(source, scope, read_required(reader, node, "text"),
                                    "the challenge, beside the star (two short lines at most)");
    challenge->in_order = read_flag(reader, node_find(node, "in_order"), false);
    FOR_EACH_NODE (goal, read_list(reader, read_required(reader, node, "goals"), MOST_GOALS)) {
        read_map(reader, goal, NAMES("label", "when", "hold"));
        page->goals[challenge->goal_count] =
            read_sentence(source, scope, read_required(reader, goal, "label"),
                          "a part of the challenge, in a small box (keep it short)");
        challenge->goals[challenge->goal_count++] = read_goal(reader, goal, scope);
    }
    const Node *lost = read_map(reader, node_get(node, "lost"), NAMES("when", "text"));
    if (lost != NULL) {
        challenge->lost_when = read_conditions(reader, scope, read_required(reader, lost, "when"));
        page->lost_text = read_sentence(source, scope, read_required(reader, lost, "text"),
                                        "in place of the challenge, when the attempt has failed");
    }
}
