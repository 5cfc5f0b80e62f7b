#include "content/formats/challenge_file.h"

#include "content/formats/scene.h"

static Goal read_goal(Reader *reader, const Node *node, const Scope *scope) {
    Goal goal;
    goal.when = read_conditions(reader, scope, read_required(reader, node, "when"));
    const double hold = read_amount(reader, scope, node_get(node, "hold"), 0, SCENE_MOST_SECONDS);
    goal.hold_ticks = max_int(1, ticks_of(hold));
    return goal;
}

// Its `steps`, like a scene's `plan`, are for the players in the tests, who read them from the
// tree.
static void read_wrong_way(Source *source, const Node *node, const Scope *scope,
                           Challenge *challenge, Page *page) {
    Reader *reader = &source->reader;
    read_map(reader, node, NAMES("when", "hold", "at_goal", "then", "say", "steps"));
    page->wrong_words[challenge->wrong_way_count] =
        read_sentence(source, scope, read_required(reader, node, "say"),
                      "a helpful word after a wrong try (two short lines at most)");
    WrongWay *way = &challenge->wrong_ways[challenge->wrong_way_count++];
    way->when = read_conditions(reader, scope, read_required(reader, node, "when"));
    way->hold_ticks =
        ticks_of(read_amount(reader, scope, node_get(node, "hold"), 0, SCENE_MOST_SECONDS));
    way->at_goal = read_whole(reader, node_find(node, "at_goal"), 1, challenge->goal_count, 0);
    way->then = (Consequence)read_choice(reader, node_find(node, "then"), "consequence",
                                         NAMES("go_on", "untick", "end"), THEN_GO_ON);
}

void read_challenge(Source *source, const Node *node, const Scope *scope, Challenge *challenge,
                    Page *page) {
    Reader *reader = &source->reader;
    if (read_map(reader, node, NAMES("text", "goals", "in_order", "lost", "wrong_ways", "hints")) ==
        NULL) {
        return;
    }
    page->challenge = read_sentence(source, scope, read_required(reader, node, "text"),
                                    "the challenge, beside the star (two short lines at most)");
    challenge->in_order = (int16_t)read_flag(reader, node_find(node, "in_order"), false);
    FOR_EACH_NODE (goal, read_list(reader, read_required(reader, node, "goals"), MOST_GOALS)) {
        read_map(reader, goal, NAMES("label", "when", "hold"));
        page->goals[challenge->goal_count] =
            read_sentence(source, scope, read_required(reader, goal, "label"),
                          "a part of the challenge, in a small box (keep it short)");
        challenge->goals[challenge->goal_count++] = read_goal(reader, goal, scope);
    }
    FOR_EACH_NODE (way, read_list(reader, node_get(node, "wrong_ways"), MOST_WRONG_WAYS)) {
        read_wrong_way(source, way, scope, challenge, page);
    }
    FOR_EACH_NODE (hint, read_list(reader, node_get(node, "hints"), MOST_HINTS)) {
        page->hints[page->hint_count++] =
            read_sentence(source, scope, hint, "a hint, below the challenge (two short lines)");
    }
    const Node *lost = read_map(reader, node_get(node, "lost"), NAMES("when", "text"));
    if (lost != NULL) {
        challenge->lost_when = read_conditions(reader, scope, read_required(reader, lost, "when"));
        page->lost_text = read_sentence(source, scope, read_required(reader, lost, "text"),
                                        "in place of the challenge, when the attempt has failed");
    }
}
