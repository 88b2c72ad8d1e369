"""Standard environments: `goingup.envs.gymnasium`, `.pettingzoo` and `.openspiel`.

docs/environments.md gives the encoding of actions and observations that they share.
"""
