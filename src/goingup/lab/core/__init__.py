"""The lab's inner loops, which mypyc compiles together with the rules."""
