// No puzzle is won by luck, or with fewer rules than par. An argument narrows it to ids that
// contain it, and a second one multiplies the samples.
#include "support/brain_search.h"
#include "support/check.h"
#include "support/scenes.h"

#include <stdlib.h>

enum { EASY_PUZZLES = 3, LUCKY_PERCENT = 5, RANDOM_BRAINS = 1000, SAMPLES = 3000 };

static int effort = 1;

static bool is_meant_to_be_easy(const Scene *page) {
    const Bookmark place = library_find(test_library(), page->id);
    return place.chapter == library_find(test_library(), "teach/wake").chapter &&
           place.page < EASY_PUZZLES;
}

// They have as many rules as par, or one or two more.
static double percent_of_random_winners(BrainSearch *search, int par) {
    int winners = 0;
    for (int i = 0; i < RANDOM_BRAINS * effort; i++) {
        winners += search_at_random(search, par + i % 3, 1);
    }
    return 100.0 * winners / (RANDOM_BRAINS * effort);
}

static bool finds_winner_under(BrainSearch *search, const Brain *brain) {
    const int most = brain->rule_count - 1;
    return search_without_rules(search) || (most >= 1 && search_one_rule(search)) ||
           (most >= 1 && search_smaller_than(search, brain, SAMPLES * effort)) ||
           (most >= 2 && search_two_rules(search)) ||
           (most >= 2 && search_at_random(search, most, SAMPLES * effort));
}

// A search that could find nothing would prove nothing.
static void search_finds_par(BrainSearch *search) {
    const Brain *solution = &search->judge->solution;
    const Rule *rules = solution->rules;
    if (solution->rule_count == 1) {
        assert_true(search_one_rule(search));
    } else if (solution->rule_count == 2 && rules[0].when.count + rules[1].when.count == 2) {
        assert_true(search_two_rules(search));
    }
    Brain padded = *solution;
    padded.rules[padded.rule_count++] = rules[0];
    assert_true(search_smaller_than(search, &padded, 0));
}

static void needs_thought(void **state) {
    const Scene *page = lesson_page(*state);
    if (scene_is_match(page)) {
        return; // test_rivals.c searches for brains that beat the rivals
    }
    BrainJudge *judge = brain_judge_new(page);
    BrainSearch search = brain_search_of(judge);
    const double lucky = percent_of_random_winners(&search, page->puzzle->par);
    const bool is_par_beaten = finds_winner_under(&search, &judge->solution);
    print_message("# %s: %.1f %% of random brains win; %d brains judged, %d of them played\n",
                  page->id, lucky, judge->judged, judge->played);
    if (is_par_beaten) {
        print_brain(&search.winner);
        fail_msg("this brain wins under par");
    }
    assert_true(lucky < LUCKY_PERCENT || is_meant_to_be_easy(page));
    search_finds_par(&search);
    brain_judge_free(judge);
}

int main(int count, char **arguments) {
    effort = count > 2 ? max_int(1, (int)strtol(arguments[2], NULL, 10)) : 1;
    return run_for_each_puzzle(needs_thought, count > 1 ? arguments[1] : "");
}
