// A slow and clumsy child with one pointer wins the pages, 8 times in 10.
#include "support/trials.h"

int main(int count, char **arguments) {
    return try_pages(clumsy_player_wins, count, arguments);
}
