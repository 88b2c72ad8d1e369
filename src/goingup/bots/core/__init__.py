"""The bots' inner loops, which mypyc compiles together with the rules."""
