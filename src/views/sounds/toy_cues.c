#include "views/sounds/toy_cues.h"

#include "base/names.h"
#include "sim/toys/arrows.h"
#include "sim/toys/door.h"
#include "sim/toys/friendship.h"
#include "sim/toys/party.h"
#include "sim/toys/stomp.h"

static CueSet on_rise(const Toy *before, const Toy *now, int value, Cue cue) {
    return now->values[value] > before->values[value] ? cue_only(cue) : 0;
}

static CueSet stomp_cues(const Toy *before, const Toy *now) {
    return on_rise(before, now, STOMP_BOUNCES, CUE_BOUNCE) |
           on_rise(before, now, STOMP_DIZZY, CUE_BITE);
}

static CueSet arrows_cues(const Toy *before, const Toy *now) {
    return before->values[ARROWS_STUCK] == 0 ? on_rise(before, now, ARROWS_STUCK, CUE_HIT) : 0;
}

static CueSet door_cues(const Toy *before, const Toy *now) {
    return on_rise(before, now, DOOR_HAS_KEY, CUE_BEATEN) |
           on_rise(before, now, DOOR_IS_OPEN, CUE_NOTICE);
}

static CueSet pet_cues(const Toy *before, const Toy *now) {
    const float drum = now->values[PET_STRUCK_DRUM];
    const bool is_struck =
        drum > 0 && (drum != before->values[PET_STRUCK_DRUM] ||
                     now->values[PET_STRUCK_AT] != before->values[PET_STRUCK_AT]);
    CueSet cues = is_struck ? cue_only(drum == 1 ? CUE_LOW_DRUM : CUE_HIGH_DRUM) : 0;
    if (now->values[PET_IS_SNACK_FLYING] < before->values[PET_IS_SNACK_FLYING]) {
        cues |=
            cue_only(pet_likes(now, (int)before->values[PET_OFFERED] - 1) ? CUE_MUNCH : CUE_MISS);
    }
    return cues;
}

static CueSet party_cues(const Toy *before, const Toy *now) {
    const Turn turn = (Turn)now->values[PARTY_TURN];
    if (turn == TURN_WAITING || turn == (Turn)before->values[PARTY_TURN]) {
        return 0;
    }
    if (turn == TURN_SPLASHING) {
        return cue_only(CUE_BITE);
    }
    const Call call = (Call)now->values[PARTY_CALL];
    return cue_only(call == CALL_ATTACK ? CUE_HIT : call == CALL_BARRIER ? CUE_NOTICE : CUE_MISS);
}

CueSet toy_cues(const Toy *before, const Toy *now) {
    static const struct {
        const char *name;
        CueSet (*cues)(const Toy *before, const Toy *now);
    } TOYS[] = {{"stomp", stomp_cues},
                {"arrows", arrows_cues},
                {"door", door_cues},
                {"friendship", pet_cues},
                {"party", party_cues}};
    const int index = names_find(NAMES_OF(TOYS), toy_kind(now)->name);
    return index >= 0 && before->kind == now->kind ? TOYS[index].cues(before, now) : 0;
}
