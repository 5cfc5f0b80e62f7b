// Times a tournament of 30 entries: each rival, six times over.
#include "content/arena/tournament.h"
#include "timing.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    ENTRIES = 30,
    RIVALS = 5,
    MATCHES = ENTRIES * (ENTRIES - 1),
    MINUTE = 60 * TICKS_PER_SECOND
};

int main(void) {
    Library library;
    open_built_in_library(&library);
    Tournament *tournament = tournament_new(&library);
    Words words = {0};
    for (int i = 0; i < ENTRIES; i++) {
        if (!tournament_invite(tournament, i % RIVALS, &words)) {
            return EXIT_FAILURE;
        }
    }
    static double times[MATCHES];
    double total = 0;
    for (int i = 0; i < MATCHES; i++) {
        const double start = cpu_ms();
        tournament_work(tournament, MINUTE);
        times[i] = cpu_ms() - start;
        total += times[i];
    }
    printf("%-12s %8s %12s %16s %16s\n", "tournament", "in all", "a match", "99th percentile",
           "times real time");
    printf("%2d entries   %6.2f s %9.2f ms %13.2f ms %16.0f\n", ENTRIES, total / 1000,
           total / MATCHES, percentile(times, MATCHES, 0.99), 60000 * MATCHES / total);
    words_forget(&words);
    tournament_free(tournament);
    library_free(&library);
    return EXIT_SUCCESS;
}
