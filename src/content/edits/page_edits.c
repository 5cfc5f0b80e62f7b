// What can be done to a creation's words and to its challenge.
// Shown: where a child makes a challenge, and in the finished challenge.
#include "content/edits/page_edits.h"

#include "base/translatable.h"

static const struct {
    const char *label, *when, *text;
} PROVISOS[PROVISO_OTHER] = {
    // TRANSLATORS: beside "Unnoticed" and "Unhurt": the challenge may be won in any way (short).
    {.label = TRANSLATABLE("Any way")},
    {TRANSLATABLE("Unnoticed"), "alarms > 0", TRANSLATABLE("You were noticed. Try another way!")},
    {TRANSLATABLE("Unhurt"), "hero_hurt", TRANSLATABLE("Ouch! Try again.")},
};

static Node *challenge_of(const Creation *creation) {
    return tree_get(&creation->now->tree, "challenge");
}

// The hints and wrong ways of a copied lesson page were about its own challenge.
static Node *changed_challenge(Creation *creation) {
    Node *challenge =
        tree_ensure(&creation->now->arena, &creation->now->tree, "challenge", NODE_MAP);
    tree_remove(challenge, "hints");
    tree_remove(challenge, "wrong_ways");
    return challenge;
}

static void add_sword(Arena *arena, Node *page) {
    tree_append(tree_ensure(arena, page, "tools", NODE_LIST), tree_text(arena, "sword"));
}

// A scene with no page has the sword, and keeps it.
static Node *page_of(Creation *creation) {
    Version *now = creation->now;
    const bool is_new = tree_get(&now->tree, "page") == NULL;
    Node *page = tree_ensure(&now->arena, &now->tree, "page", NODE_MAP);
    if (is_new) {
        add_sword(&now->arena, page);
    }
    return page;
}

void set_title(Creation *creation, const char *typed) {
    creation_set_typed(creation, page_of(creation), "title", typed);
}

void set_story(Creation *creation, const char *typed) {
    creation_set_typed(creation, page_of(creation), "text", typed);
}

void set_task(Creation *creation, const char *typed) {
    creation_set_typed(creation, challenge_of(creation), "text", typed);
}

void offer_sword(Creation *creation) {
    if (!page_offers(&creation->now->scene.page, TOOL_SWORD)) {
        add_sword(&creation->now->arena, page_of(creation));
    }
}

static bool says(const Node *entry, const char *key, const char *text) {
    return node_get(entry, key) != NULL && same_name(node_get(entry, key)->text, text);
}

int goal_asking(const Creation *creation, const char *when) {
    int index = 0;
    FOR_EACH_NODE (goal, node_get(challenge_of(creation), "goals")) {
        if (says(goal, "when", when)) {
            return index;
        }
        index++;
    }
    return -1;
}

void add_goal(Creation *creation, const char *label, const char *when, int hold_seconds) {
    Arena *arena = &creation->now->arena;
    Node *challenge = changed_challenge(creation);
    if (tree_get(challenge, "text") == NULL) {
        tree_set_text(arena, challenge, "text", USUAL_TASK);
    }
    Node *goals = tree_ensure(arena, challenge, "goals", NODE_LIST);
    Node *goal = tree_append(goals, tree_empty(arena, NODE_MAP));
    tree_set_text(arena, goal, "label", label);
    tree_set_text(arena, goal, "when", when);
    if (hold_seconds > 0) {
        tree_set_number(arena, goal, "hold", hold_seconds);
    }
}

void remove_goal(Creation *creation, int index) {
    Node *challenge = changed_challenge(creation);
    Node *goals = tree_get(challenge, "goals");
    tree_remove_at(goals, index);
    if (goals->count == 0 && says(challenge, "text", USUAL_TASK) &&
        tree_get(challenge, "lost") == NULL) {
        tree_remove(&creation->now->tree, "challenge");
    }
}

Proviso proviso_of(const Scene *scene) {
    const Node *lost = node_get(node_get(scene->tree, "challenge"), "lost");
    Proviso proviso = lost                         ? PROVISO_UNNOTICED
                      : scene->page.wrong_words[0] ? PROVISO_OTHER
                                                   : PROVISO_NONE;
    while (lost != NULL && proviso < PROVISO_OTHER &&
           !(says(lost, "when", PROVISOS[proviso].when) &&
             says(lost, "text", PROVISOS[proviso].text))) {
        proviso++;
    }
    return proviso;
}

Names proviso_labels(void) {
    return NAMES_OF(PROVISOS);
}

void set_proviso(Creation *creation, Proviso proviso) {
    Arena *arena = &creation->now->arena;
    tree_remove(changed_challenge(creation), "lost");
    if (proviso != PROVISO_NONE) {
        Node *lost = tree_ensure(arena, challenge_of(creation), "lost", NODE_MAP);
        tree_set_text(arena, lost, "when", PROVISOS[proviso].when);
        tree_set_text(arena, lost, "text", PROVISOS[proviso].text);
    }
}

bool commit_without_dependants(Creation *creation) {
    static const char *const DEPENDANTS[] = {"plan", "solution", "script", "challenge"};
    Version *draft = creation->now;
    Problem ignored;
    for (int dropped = 1; dropped < 1 << COUNT_OF(DEPENDANTS); dropped++) {
        const Node whole = draft->tree;
        draft->tree = *tree_copy(&draft->arena, &whole);
        for (int i = 0; i < COUNT_OF(DEPENDANTS); i++) {
            tree_remove(dropped >> i & 1 ? &draft->tree : NULL, DEPENDANTS[i]);
        }
        if (draft->tree.count < whole.count && creation_commit(creation, &ignored)) {
            return true;
        }
        draft->tree = whole;
    }
    return false;
}
