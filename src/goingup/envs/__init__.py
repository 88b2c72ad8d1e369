"""Standard environments: `goingup.envs.pettingzoo` and `goingup.envs.openspiel`.

docs/environments.md gives the encoding of actions and observations that they share.
"""
