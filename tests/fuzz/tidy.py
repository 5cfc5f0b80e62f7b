"""A seed for the fuzzer, as it is exported."""


# Its brain
def decide(state, me):
    # Ouch
    if state in CALM and state != "run" and me.was_hit:
        say("Hey, \"Zoë\"!\n\x01")
        call_friends()
        return at_once("run")
    if (state in ("idle", "hunt") and me.distance <= me.give_up
            and not me.hurt):
        add_to_count()
        return "hunt"
    return state


CALM = ("idle", "run")
STATES = {
    "idle": "rest",  # first
    "hunt": {"action": "chase", "hunting": False, "say": "Boo", "count": "reset", "calls": True},
    "run": "flee",
}

# ---8<--- The body
import math
#: states: {idle: {action: rest, place: [0, 1]}, state-1: {action: chase, label: hunt}, run: {action: flee}}
#: groups: {calm: [idle], any: [idle, state-1, run]}
#: ladder: {top: top}
#: rules: [{from: any, to: run, when: was_hit, why: hit, rung: top, quiet: true}]
