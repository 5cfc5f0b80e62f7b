// Each wrong way that a page lists gets its helpful word, no star, and a way to go on.
#include "support/trials.h"

int main(int count, char **arguments) {
    return try_pages(wrong_ways_get_their_words, count, arguments);
}
