# A seed for the fuzzer, as it is typed.
Def decide(state, me)
	If state = “idle” && (sees hero or not me.die in (1, 2))
		me.say ‘Ça coûte, Zoë’; return chase
	else if 1 < me.distance =< 2,5 then
		if me.night == True: return state
		elif me.count != 3:
			me.count += 1
			return „flee“
	else:
		"""Nothing."""
		pass
