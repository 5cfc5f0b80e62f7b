// A slow child with only a keyboard wins every page, 8 times in 10.
#include "support/trials.h"

int main(int count, char **arguments) {
    return try_pages(keyboard_player_wins, count, arguments);
}
