"""`expert` of whichever Going Up this Python has, as a service: a line of JSON in, a move out."""

import json
import random
import sys
import time

from goingup import Game, bots

time.perf_counter = time.process_time  # as in `rivals`

for line in sys.stdin:
    order = json.loads(line)
    if "game" in order:
        game, rng = Game(order["game"], order["players"], seed=order["seed"]), random.Random(0)
        bot = bots.get("expert", seconds=order["seconds"], simulations=10**9)
        continue
    for move in order["moves"]:
        game.play(move)
    start = time.process_time()
    move = bot(game.view(game.to_move), rng)
    print(json.dumps([str(move), time.process_time() - start]), flush=True)
