// What the shy monster can be heard doing.
#pragma once

typedef enum { NOISE_NONE, NOISE_SCREECH, NOISE_MUNCH, NOISE_DIG, NOISE_COUNT } Noise;
